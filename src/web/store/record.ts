// The record, as the lines of the terminal's scores file, and the player's name. Only src/player/
// reads those lines.
import { signal } from "@preact/signals";
import { askOnce } from "../engine/engine";
import { SCORES_PATH, type Files, type Request } from "../engine/protocol";
import { change, read } from "./keep";

const HEAD = "typein-scores 1\n";

export const LONGEST_NAME = 40; // UTF-16 units, of up to three bytes each

/** Counts the changes of name, for whatever shows one player's standing. */
export const renamings = signal(0);

export const playerName = async () => (await read<string>("name")) ?? "";
export const setPlayerName = (name: string) => change("name", () => name.trim());

/** What a request needs if it is to read the record, or add to it. */
export async function theRecord() {
  const [lines = "", name] = await Promise.all([read<string>("scores"), playerName()]);
  return { files: { [SCORES_PATH]: HEAD + lines }, name };
}

export async function askRecord(request: Request, more?: Files) {
  const { files, name } = await theRecord();
  return askOnce(request, { ...files, ...more }, name);
}

/** After whatever other tabs have added meanwhile. */
export const addToRecord = (added: string) =>
  change<string>("scores", (lines = "") => lines + added);
