// The record, as the lines of the terminal's scores file, and the player's name. Only src/player/
// reads those lines.
import { askOnce } from "../engine/engine";
import { SCORES_PATH, type Files, type Request } from "../engine/protocol";
import { change, read } from "./keep";
import { askToLast } from "./lasting";

const HEAD = "typein-scores 1\n";

export const LONGEST_NAME = 40; // UTF-16 units, of up to three bytes each

export const playerName = async () => (await read<string>("name")) ?? "";
export const setPlayerName = (name: string) => change("name", () => name.trim());

export const recordLines = async () => (await read<string>("scores")) ?? "";

/** What a request needs if it is to read the record, or add to it. */
export async function theRecord() {
  const [lines, name] = await Promise.all([recordLines(), playerName()]);
  return { files: { [SCORES_PATH]: HEAD + lines }, name };
}

export async function askRecord(request: Request, more?: Files) {
  const { files, name } = await theRecord();
  return askOnce(request, { ...files, ...more }, name);
}

const linesOf = (text: string) => text.split("\n").filter(Boolean);

/** All that this tab has added, since any of it may not be stored yet. */
const added = new Set<string>();

/** Those that are not there yet, after whatever other tabs have added meanwhile. */
export function addToRecord(lines: string) {
  askToLast();
  for (const line of linesOf(lines)) added.add(line);
  return change<string>("scores", (stored = "") => {
    const there = new Set(linesOf(stored));
    return stored + [...added].map((line) => (there.has(line) ? "" : `${line}\n`)).join("");
  });
}
