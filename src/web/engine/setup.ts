// What starts a game: all that a command line would give, and the scripts that are not shipped.
import type { Files } from "./protocol";

/** By their paths in a folder of mods. */
export type Scripts = Record<string, string>;

export interface Setup {
  game: string;
  mods?: string[];
  /** KEY=VALUE */
  set?: string[];
  seed?: string;
  /** A date, or "" for today. */
  daily?: string;
  classic?: boolean;
  files?: Scripts;
}

/** A map or a sheet, which a setting or a script names as in "@cave.txt". */
export const isData = (path: string) => /\.(txt|dot|gv|csv|tsv)$/i.test(path);

/** Those of `files` that lie beside the scripts, and that one of `texts` names. */
export const dataNamedIn = (texts: string[], files: Scripts) =>
  Object.entries(files).filter(
    ([path]) =>
      isData(path) &&
      texts.some((text) => text.includes(`@${path}`) || text.includes(`@./${path}`)),
  );

export function setupWords({ game, mods = [], set = [], seed, daily, classic }: Setup): string[] {
  return [
    game,
    ...mods.map((mod) => `--mod=${mod}`),
    ...set,
    ...(seed === undefined ? [] : [`--seed=${seed}`]),
    ...(daily === undefined ? [] : [`--daily=${daily}`]),
    ...(classic ? ["--classic"] : []),
  ];
}

export function inMods(scripts: Scripts = {}): Files {
  return Object.fromEntries(Object.entries(scripts).map(([path, text]) => [`mods/${path}`, text]));
}
