// The drafts as one folder of mods, in which each can name the others.
import { shippedFiles } from "../engine/cargo";
import { Refusal } from "../engine/protocol";
import type { Scripts } from "../engine/setup";
import { listDrafts, ownerOf, type Draft } from "../store/drafts";

type Source = Pick<Draft, "name" | "files">;

/** What a path is part of: a game or a mod, as "mine"; a library, as "lib/dice"; or a data file. */
const unitOf = (path: string) =>
  path.startsWith("lib/") ? `lib/${ownerOf(path.slice("lib/".length))}` : ownerOf(path);

export const filesOf = (files: Scripts, wanted: (unit: string) => boolean): Scripts =>
  Object.fromEntries(Object.entries(files).filter(([path]) => wanted(unitOf(path))));

/** The units that these scripts name. It goes by their text, since they may not load. */
function named(files: Scripts): string[] {
  const scripts = Object.entries(files).filter(([path]) => path.endsWith(".lua"));
  const code = scripts.map(([, text]) => text.replace(/(^|\s)--.*/g, "")).join("\n");
  const all = (pattern: RegExp, text = code) =>
    [...text.matchAll(pattern)].map(([, part = ""]) => part);
  return [
    ...all(/["']([^"']+)["']/g, all(/\b(?:game|needs)\s*=\s*(["'].*?["']|\{[^{}]*)/g).join()),
    ...all(/\brequire[\s(]*["']([\w-]+)/g).map((library) => `lib/${library}`),
    ...all(/["'[]@(?:\.\/)?([^"'\]\n]+)/g),
  ];
}

function byUnit(files: Scripts): Map<string, Scripts> {
  const units = new Map<string, Scripts>();
  for (const [path, text] of Object.entries(files))
    units.set(unitOf(path), Object.assign(units.get(unitOf(path)) ?? {}, { [path]: text }));
  return units;
}

/** These files, and all that `find` has of what they name, and of what that names. */
function withNamed(start: Scripts, find: (unit: string) => Scripts | undefined): Scripts {
  const [all, held] = [{} as Scripts, new Set<string>()];
  // Scripts come first, since they may bring the libraries and the data with them.
  const [scripts, rest] = [[] as string[], [] as string[]];
  function take(files: Scripts = {}) {
    for (const [path, text] of Object.entries(files)) {
      all[path] ??= text;
      held.add(unitOf(path));
    }
    for (const unit of named(files)) (/[./]/.test(unit) ? rest : scripts).push(unit);
  }
  take(start);
  for (let unit; (unit = scripts.pop() ?? rest.pop()); held.add(unit))
    if (!held.has(unit)) take(find(unit));
  return all;
}

/** Of `files`, the units that are wanted, and all that those name. */
export function picked(files: Scripts, wanted: (unit: string) => boolean): Scripts {
  const units = byUnit(files);
  return withNamed(filesOf(files, wanted), (unit) => units.get(unit));
}

export class Folder {
  /** Every draft's files, but for its changes to what is shipped, which are for itself alone. */
  private readonly shared: Scripts;

  private constructor(
    readonly drafts: Draft[],
    readonly shipped: Set<string>,
  ) {
    const all = drafts.flatMap((draft) => Object.entries(draft.files));
    this.shared = filesOf(Object.fromEntries(all), (unit) => !shipped.has(unit));
  }

  static async read(): Promise<Folder> {
    return new Folder(await listDrafts(), new Set([...(await shippedFiles()).keys()].map(unitOf)));
  }

  /** A draft's files, and those of the others that must go wherever it goes. */
  parcel(draft: Source, onMeeting?: (other: Draft) => void): Scripts {
    const units = byUnit(this.shared);
    return withNamed(draft.files, (unit) => {
      const other = this.drafts.find(({ name }) => name === unit);
      if (!other) return units.get(unit);
      onMeeting?.(other);
      return other.files;
    });
  }

  /** All that a draft may name. One folder can't hold two files of one name. */
  seenBy(draft: Source): Scripts {
    const met = [draft];
    const parcel = this.parcel(draft, (other) => met.push(other));
    for (const { name, files } of met) {
      const path = Object.keys(files).find((path) => files[path] !== parcel[path]);
      if (!path) continue;
      const first = met.find((each) => path in each.files)?.name;
      throw new Refusal(
        `The drafts ${first} and ${name} are played together, and each has its own ${path}. ` +
          "Under Files, remove one of the two, or add it by another name.",
      );
    }
    const held = new Set(Object.keys(parcel).map(unitOf));
    return { ...filesOf(this.shared, (unit) => !held.has(unit)), ...parcel };
  }
}

/** The drafts that these scripts are, to the letter. A friend's script may have a draft's name. */
export async function draftsAmong(files: Scripts = {}): Promise<string[]> {
  const isThere = ({ name, files: own }: Draft) =>
    Object.keys(own).every((path) => ownerOf(path) !== name || own[path] === files[path]);
  const drafts = Object.keys(files).length > 0 ? await listDrafts() : [];
  return drafts.filter(isThere).map(({ name }) => name);
}

/** For /reload: the scripts that came with a game, and over them those drafts as they now are. */
export async function reloaded(brought: Scripts = {}, names: string[] = []): Promise<Scripts> {
  const folder = await Folder.read();
  const drafts = folder.drafts.filter(({ name }) => names.includes(name));
  const theirs = filesOf(brought, (unit) => !names.includes(unit) && !folder.shipped.has(unit));
  const layers = [
    ...drafts.map((draft) => folder.parcel(draft)),
    theirs,
    ...drafts.map(({ files }) => files),
  ];
  return Object.fromEntries(layers.flatMap((files) => Object.entries(files)));
}
