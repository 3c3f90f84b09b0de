// The mods that a game can be set up with.
import { catalog } from "../engine/catalog";
import type { Scripts, Setup } from "../engine/setup";
import { ownerOf } from "../store/drafts";
import { filesOf, Folder, picked } from "../workshop/folder";

export interface Variant {
  name: string;
  summary: string;
  files?: Scripts;
}

/** The shipped mods that suit the game, the player's own, and those that came with it. */
export async function variantsOf({ game, mods = [], files = {} }: Setup): Promise<Variant[]> {
  const suits = (mod: { game?: string }) => mod.game === game || mod.game === "*";
  const folder = await Folder.read();
  const drafts = folder.drafts.filter(suits).map((draft) => ({
    name: draft.name,
    summary: "From your workshop",
    files: filesOf(folder.parcel(draft), (unit) => unit !== game),
  }));
  const brought = mods.filter((mod) => Object.keys(files).some((path) => ownerOf(path) === mod));
  const all = [
    ...(await catalog()).filter(suits),
    ...drafts,
    ...brought.map((name) => ({ name, summary: "Came with this game" })),
  ];
  return [...new Map(all.map((variant) => [variant.name, variant])).values()];
}

/** With no settings or seed, and only the files that it needs. */
export function withMods(from: Setup, mods: string[], variants: Variant[]): Setup {
  const wanted = (unit: string) =>
    from.classic === true || ["lib", from.game, ...mods].includes(ownerOf(unit));
  const chosen = variants.filter((variant) => mods.includes(variant.name));
  const files = [from, ...chosen].flatMap((each) => Object.entries(each.files ?? {}));
  const { game, classic } = from;
  return { game, classic, mods, files: picked(Object.fromEntries(files), wanted) };
}
