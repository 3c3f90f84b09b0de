// A set-up as the fragment of a link, and back. This is a released format: see docs/web.md.
import * as v from "valibot";
import { pack, unpack } from "../engine/packing";
import { Refusal } from "../engine/protocol";
import { isData, type Scripts, type Setup } from "../engine/setup";
import { warn } from "../ui/notices";

const FIELDS = ["link", "game", "seed", "daily", "set", "mod", "classic", "files", "end"];
const VERSION = "2"; // of `link`, which says that `end` will follow. A link may have neither
const MOST_BYTES = 1024 * 1024; // of the files, unpacked
const MOST_FILES = 1000;

// Nothing that could pass for a flag, a setting or a way out of the folder.
const NAME = /^[^-./=\p{Cc}][^/=\p{Cc}]*$/u;
const SETTING = /^[^-=][^=]*=/;

const isPath = (path: string) =>
  path.split("/").every((part) => NAME.test(part) && part.length < 200);

const isFolder = (path: string, paths: string[]) =>
  paths.some((other) => other.startsWith(`${path}/`));

const FILES = v.pipe(
  v.record(v.pipe(v.string(), v.check(isPath)), v.string()),
  v.minEntries(1),
  v.maxEntries(MOST_FILES),
  v.check((files) => !Object.keys(files).some((path, _, paths) => isFolder(path, paths))),
);

const TOO_LARGE = "over the limit of 1 MiB for a link. Share them as files.";
const DAMAGED =
  "This link is cut off or damaged: its scripts can't be unpacked. Ask for the whole of it, " +
  "or for the game as a file.";

const CUT = "This link is cut off: its end is missing. Ask for the whole of it.";

/** For a set-up with no files, or with them `packed`. */
export function plainLink(setup: Setup, packed?: string): string {
  const { game, seed, daily, set = [], mods = [], classic } = setup;
  const fields = new URLSearchParams({ link: VERSION, game });
  if (seed !== undefined) fields.append("seed", seed);
  if (daily !== undefined) fields.append("daily", daily);
  for (const word of set) fields.append("set", word);
  for (const mod of mods) fields.append("mod", mod);
  if (classic) fields.append("classic", "1");
  if (packed) fields.append("files", packed);
  return `#${fields.toString()}&end`;
}

export async function writeLink(setup: Setup): Promise<string> {
  const files = JSON.stringify(setup.files ?? {});
  if (new Blob([files]).size > MOST_BYTES) throw new Refusal(`These scripts are ${TOO_LARGE}`);
  return plainLink(setup, files === "{}" ? undefined : await pack(files));
}

// An ordinary program's text files may have any name.
const SCRIPTS_AND_DATA = v.pipe(
  FILES,
  v.check((files) => Object.keys(files).every((path) => path.endsWith(".lua") || isData(path))),
);

async function readFiles(packed: string, classic: boolean): Promise<Scripts> {
  try {
    return v.parse(
      classic ? FILES : SCRIPTS_AND_DATA,
      JSON.parse(await (await unpack(packed, MOST_BYTES)).text()),
      {
        abortEarly: true,
      },
    );
  } catch (error) {
    throw new Refusal(
      error instanceof RangeError ? `This link's scripts are ${TOO_LARGE}` : DAMAGED,
    );
  }
}

function refuse(what: string, word: string, advice: string): never {
  throw new Refusal(`This link ${what} "${word.slice(0, 60)}". ${advice}`);
}

/** A seed that is no number, or a setting of several words, may end in a mark of its own. */
const isProse = ([field, value]: [string, string]) =>
  field === "seed" ? /[^\d ]/.test(value) : field === "set" && / \p{L}+$/u.test(value.slice(-99));

/** Without the marks that a sentence, or its brackets, have left at its end. */
function withoutMarks(link: string): string {
  const unmatched = link.split(")").length > link.split("(").length;
  const inside = unmatched ? link.replace(/\){1,3}[.,;:!?]{0,3}$/, "") : link;
  const bare = inside.replace(/[.,;:!?]{1,3}$/, "");
  const last = [...new URLSearchParams(bare)].at(-1);
  if (bare === inside || !last || !isProse(last)) return bare;
  warn(
    `The "${inside.slice(bare.length)}" that ends this link is taken as part of its ` +
      `${last[0] === "seed" ? "seed" : "last setting"}. If it only ended a sentence, take it off.`,
  );
  return inside;
}

export async function readLink(fragment: string): Promise<Setup> {
  const fields = new URLSearchParams(withoutMarks(fragment.replace(/^#/, "")));
  const version = fields.get("link");
  if (version && version !== VERSION && fields.has("game"))
    refuse("is of the kind", version, "It is from a newer typein.");
  if (version !== null && !fields.has("end")) throw new Refusal(CUT);
  for (const field of fields.keys()) {
    if (!FIELDS.includes(field))
      refuse("has an unknown field,", field, "It may be cut off, or from a newer typein.");
  }
  const [game, mods, set, files] = [
    fields.get("game"),
    fields.getAll("mod"),
    fields.getAll("set"),
    fields.get("files"),
  ];
  if (!game) throw new Refusal("This link names no game. It should start like #game=taxman.");
  for (const name of [game, ...mods]) {
    if (!NAME.test(name)) refuse("names a script", name, "That is no name of a game or a mod.");
  }
  for (const word of set) {
    if (!SETTING.test(word)) refuse("has the setting", word, "One is written like set=size%3D6.");
  }
  const classic = fields.get("classic") === "1";
  return {
    game,
    mods,
    set,
    seed: fields.get("seed") ?? undefined,
    daily: fields.get("daily") ?? undefined,
    classic,
    files: files === null ? undefined : await readFiles(files, classic),
  };
}
