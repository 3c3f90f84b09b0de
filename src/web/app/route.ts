// Where the player is. A fragment that starts with a slash is the page's own, and any other a link.
import { signal } from "@preact/signals";

export interface Route {
  fragment: string;
  /** The game that this step of the history is playing, so that a reload goes on with it. */
  save?: string;
  /** Differs for each arrival, even at the same place. */
  visit: number;
}

let visits = 0;

function current(): Route {
  const state = history.state as { save?: string } | null;
  return { fragment: location.hash, save: state?.save, visit: ++visits };
}

export const route = signal(current());
addEventListener("popstate", () => (route.value = current()));

export function go(fragment: string, save?: string) {
  history.pushState({ save }, "", fragment);
  route.value = current();
}

/** Back then leads past the place that this one replaces. */
export function goInstead(fragment: string) {
  history.replaceState(null, "", fragment);
  route.value = current();
}

export const HOME = "#/";
export const CLASS = "#/class";
export const DRAFT = "#/workshop/";
export const draftLink = (name: string) => DRAFT + encodeURIComponent(name);
export const goToDraft = (name: string) => go(draftLink(name));
export const goToSave = (key: string) => go("#/saved", key);

export const rememberSave = (save: string) => history.replaceState({ save }, "");
