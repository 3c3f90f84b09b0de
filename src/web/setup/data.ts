// Maps and sheets that the player brings, for settings such as map=@cave.txt.
import { useEffect } from "preact/hooks";
import { askOnce } from "../engine/engine";
import { expect, expectOne, Refusal } from "../engine/protocol";
import { inMods, setupWords, type Setup } from "../engine/setup";

export interface DataFile {
  name: string;
  text: string;
}

type Taker = (file: DataFile) => Promise<unknown>;
let taker: Taker | undefined;

/** While this screen is up, it gets the files that are dropped on the page. */
export function useDataDrop(take: Taker) {
  useEffect(() => {
    taker = take;
    return () => void (taker === take && (taker = undefined));
  }, []);
}

export function offerData(file: DataFile) {
  if (taker) return taker(file);
  throw new Refusal(`${file.name} may be a map or a sheet. Start its game, and drop it there.`);
}

export const rootOf = (word: string) => word.split(/[.=]/)[0];

/** Throws the reason if that set-up can't be played. */
export async function vet(setup: Setup) {
  expect(await askOnce(["vet", ...setupWords(setup)], inMods(setup.files)), "error");
}

/** A new game with that file: for the setting that it is named after, or else the first it suits. */
export async function withData(from: Setup, { name, text }: DataFile): Promise<Setup> {
  const [stem, ending = ""] = name.toLowerCase().split(/(?=\.\w+$)/);
  const form = await askOnce(["form", ...setupWords(from)], inMods(from.files));
  const fields = expectOne(form, "form").value.filter((field) => field.endings?.includes(ending));
  const named = fields.filter((field) => field.key === stem);
  const likely = fields.filter((field) => field.drop).sort((a, b) => (a.drop ?? 0) - (b.drop ?? 0));
  let first: Error | undefined;
  for (const { key } of named.length > 0 ? named : likely) {
    const set = [...(from.set ?? []).filter((word) => rootOf(word) !== key), `${key}=@${name}`];
    const files = { ...from.files, [name]: text };
    const setup = { ...from, set, files, seed: undefined, daily: undefined };
    try {
      await vet(setup);
      return setup;
    } catch (trouble) {
      first ??= trouble as Error;
    }
  }
  throw first ?? new Refusal(`This game has no setting that takes ${name}.`);
}
