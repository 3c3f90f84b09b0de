import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { dayOf } from "../engine/protocol";
import { explain } from "./notices";

/** What `load` gives, or why it failed. An earlier value stays until the next has come. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]) {
  const [state, setState] = useState<{ value?: T; trouble?: string }>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error) => wanted && setState({ trouble: explain(error) }),
    );
    return () => void (wanted = false);
  }, inputs);
  return state;
}

/** One thing for the life of the component, which is then closed. */
export function useOwned<T extends { close(): void }>(make: () => T): T {
  const [owned] = useState(make);
  useLayoutEffect(() => () => owned.close(), [owned]);
  return owned;
}

export function useTitle(title?: string) {
  useEffect(() => void (document.title = title ? `${title} · typein` : "typein"), [title]);
}

/** Gives an element the focus when its screen appears, as a new page would have it. */
export function useArrival<Element extends HTMLElement>() {
  const ref = useRef<Element>(null);
  useEffect(() => ref.current?.focus({ preventScroll: true }), []);
  return ref;
}

const CLOCK_MS = 15_000;

/** The player's date, which moves on at midnight, and when a machine wakes. */
export function useToday(): string {
  const [today, setToday] = useState(() => dayOf(new Date()));
  useEffect(() => {
    const look = () => setToday(dayOf(new Date()));
    const timer = setInterval(look, CLOCK_MS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return today;
}
