// The mods that a game can be set up with.
import { catalog } from "../engine/catalog";
import { dataNamedIn, type Scripts, type Setup } from "../engine/setup";
import { listDrafts, ownerOf } from "../store/drafts";

export interface Variant {
  name: string;
  summary: string;
  files?: Scripts;
}

/** The shipped mods that suit the game, the player's own, and those that came with it. */
export async function variantsOf({ game, mods = [], files = {} }: Setup): Promise<Variant[]> {
  const suits = (mod: { game?: string }) => mod.game === game || mod.game === "*";
  const drafts = (await listDrafts()).filter(suits);
  const brought = mods.filter((mod) => Object.keys(files).some((path) => ownerOf(path) === mod));
  const all = [
    ...(await catalog()).filter(suits),
    ...drafts.map((draft) => ({ ...draft, summary: "From your workshop" })),
    ...brought.map((name) => ({ name, summary: "Came with this game" })),
  ];
  return [...new Map(all.map((variant) => [variant.name, variant])).values()];
}

/** With no settings or seed, and only the files that it needs. */
export function withMods(from: Setup, mods: string[], variants: Variant[]): Setup {
  const wanted = (path: string) =>
    from.classic === true || ["lib", from.game, ...mods].includes(ownerOf(path));
  const chosen = variants.filter((variant) => mods.includes(variant.name));
  const files = [from, ...chosen].flatMap((each) => Object.entries(each.files ?? {}));
  const scripts = Object.fromEntries(files.filter(([path]) => wanted(path)));
  const data = dataNamedIn(Object.values(scripts), Object.fromEntries(files));
  const { game, classic } = from;
  return { game, classic, mods, files: { ...scripts, ...Object.fromEntries(data) } };
}
