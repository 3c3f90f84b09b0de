// This page as it was loaded, so that it can be written out again with a game of its own.
import type { Setup } from "../engine/setup";
import { writeLink } from "./link";

const SLOT = 'meta[name="typein-link"]';

// Taken before anything is drawn. Its script and style are unchanged, so the policy still holds.
const pristine = document.documentElement.cloneNode(true) as HTMLElement;

/** The game that this page opens on, or "". */
export const ownLink = pristine.querySelector(SLOT)?.getAttribute("content") ?? "";
export const ownTitle = pristine.querySelector("title")?.textContent;

/** One that deals a fresh game each time that it is opened. */
export async function pageOf(title: string, setup: Setup): Promise<Blob> {
  const link = await writeLink({ ...setup, seed: undefined, daily: undefined });
  const page = pristine.cloneNode(true) as HTMLElement;
  page.querySelector(SLOT)?.setAttribute("content", link);
  page.querySelector("title")?.replaceChildren(title);
  return new Blob(["<!doctype html>\n", page.outerHTML], { type: "text/html" });
}
