// The mods and games in the workshop. Nothing here ever writes over another draft.
import { shippedFiles } from "../engine/cargo";
import type { Scripts } from "../engine/setup";
import { warn } from "../ui/notices";
import { forget, newRevision, read, readAll, revise, type Revised } from "./keep";
import { askToLast } from "./lasting";

export interface Draft extends Revised {
  name: string;
  /** NAME.lua, or those in NAME/; any libraries of its own in lib/; and its maps and sheets. */
  files: Scripts;
  classic: boolean;
  /** That it was a mod of when it last ran. */
  game?: string;
  /** The key of the game that it is being tried in. */
  save?: string;
}

type Unkept = Omit<Draft, "revision">;

export const readDraft = (name: string) => read<Draft>(`draft:${name}`);
export const listDrafts = () => readAll<Draft>("draft:");
export const forgetDraft = (name: string) => forget(`draft:${name}`);

/** The name of the script or folder that a path is of. */
export const ownerOf = (path: string) => path.replace(/\/.*|\.lua$/, "");

export function renamed<Script extends Pick<Draft, "name" | "files">>(
  script: Script,
  name: string,
): Script {
  // A game's mods know it by its `name`, and find it by its file's, so the two must stay alike.
  const field = (value: string) => `\n  name = "${value}",`;
  const files = Object.entries(script.files).map(([path, text]): [string, string] => {
    const rest = path.slice(script.name.length);
    if (ownerOf(path) !== script.name) return [path, text];
    const isMain = rest === ".lua" || rest === "/init.lua";
    return [name + rest, isMain ? text.replace(field(script.name), () => field(name)) : text];
  });
  return { ...script, name, files: Object.fromEntries(files) };
}

/** The first of NAME, NAME-2 and so on that is neither a draft nor shipped. */
export async function freeName(wanted: string): Promise<string> {
  const drafts = (await listDrafts()).map((draft) => draft.name);
  const taken = [...drafts, ...[...(await shippedFiles()).keys()].map(ownerOf)];
  const isTaken = (name: string) => taken.some((each) => each.toLowerCase() === name.toLowerCase());
  let name = wanted;
  for (let n = 2; isTaken(name); n++) name = `${wanted}-${n}`;
  return name;
}

export async function addDraft(wanted: Unkept): Promise<Draft> {
  askToLast();
  const draft = { ...renamed(wanted, await freeName(wanted.name)), revision: newRevision() };
  return (await revise(`draft:${draft.name}`, 0, draft, () => addDraft(wanted))) ?? draft;
}

async function keepCopy(edited: Draft): Promise<Draft> {
  const copy = await addDraft({ ...edited, save: undefined });
  warn(`${edited.name} was changed in another tab, so your changes here are kept as ${copy.name}.`);
  return copy;
}

/** Returns the draft as it is kept, which is under a new name if another tab has changed it. */
export async function keepDraft(edited: Draft): Promise<Draft> {
  const draft = { ...edited, revision: newRevision() };
  const copy = await revise(`draft:${draft.name}`, edited.revision, draft, () => keepCopy(edited));
  return copy ?? draft;
}
