// The fields that a set-up has, and what the player's entries in them come to.
import { askOnce } from "../engine/engine";
import { expectOne, type Field } from "../engine/protocol";
import { inMods, setupWords, type Setup } from "../engine/setup";
import { rootOf } from "./data";

/** By key, as each would be typed after KEY=. */
export type Values = Map<string, string>;

export const valuesOf = (set: string[] = []): Values =>
  new Map(set.map((word) => word.split(/=(.*)/s, 2) as [string, string]));

export const wordsOf = (keys: string[], values: Values) =>
  keys.flatMap((key) => (values.get(key)?.trim() ? `${key}=${values.get(key)?.trim()}` : []));

async function ask(setup: Setup): Promise<Field[]> {
  return expectOne(await askOnce(["form", ...setupWords(setup)], inMods(setup.files)), "form")
    .value;
}

/** A sheet brings fields of its own. One that is refused still needs a form, to be changed in. */
export const fieldsOf = (setup: Setup) => ask(setup).catch(() => ask({ ...setup, set: [] }));

/**
 * Those with a default come first. A part of one that was set, as in furs.rabbit, comes last,
 * unless it has `had` a field: then a variant or a sheet has taken it out of the game.
 */
export function arranged(fields: Field[], set: string[], had: Set<string>) {
  const parts = set.filter(
    (key) => !had.has(key) && fields.some((field) => rootOf(field.key) === rootOf(key)),
  );
  return [
    ...fields.filter((field) => field.value),
    ...fields.filter((field) => !field.value),
    ...parts.map((key) => ({ key })),
  ];
}
