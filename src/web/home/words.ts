// What the record and a set-up hold, as a player would say it.
import type { Outcome, Variety } from "../engine/protocol";

const OUTCOMES: Record<Outcome, string> = { win: "Won", draw: "Drawn", loss: "Lost" };

export const outcomeOf = (outcome: Outcome, verdict?: string) =>
  OUTCOMES[outcome] + (verdict ? ` (${verdict})` : "");

export const joined = (...parts: (string | false | undefined)[]) =>
  parts.filter(Boolean).join(" · ");

export const marksInWords = (marks = "") => marks.replaceAll(",", ", ");

/** "post_chance=1" is "post chance 1", and "map=@cave.txt" is "map cave.txt". */
const settingInWords = (word: string) =>
  word.replace(/^([^=]*)=@?/, (_, key: string) => `${key.replace(/[_.]/g, " ")} `);

/** "daily · ladder · level 2" */
export const varietyInWords = ({ isDaily, mods = [], set = [] }: Partial<Variety>) =>
  joined(isDaily && "daily", ...mods, ...set.map(settingInWords));
