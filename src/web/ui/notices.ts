// What the page itself has to tell the player, whatever screen they are on.
import { signal } from "@preact/signals";
import { Refusal } from "../engine/protocol";

export const notices = signal<string[]>([]);

/** While one is open it shows the notices, since all that is behind it is out of reach. */
export const openDialogs = signal(0);

export function dismiss(text: string) {
  notices.value = notices.value.filter((each) => each !== text);
}

export function warn(text: string) {
  notices.value = [...new Set([...notices.value, text])].slice(-3);
}

export function explain(error: unknown): string {
  return error instanceof Refusal ? error.message : `Something went wrong: ${String(error)}`;
}

export const report = (error: unknown) => warn(explain(error));
