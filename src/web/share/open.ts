// Files from the player's machine. src/player/ reads them, and judges them.
import { goToDraft, goToSave } from "../app/route";
import { Engine } from "../engine/engine";
import { expectOne, ofType, Refusal } from "../engine/protocol";
import { dataNamedIn, isData, type Scripts } from "../engine/setup";
import { Table } from "../play/table";
import { offerData, type DataFile } from "../setup/data";
import { isBackup, restore } from "../store/backup";
import { addDraft, ownerOf } from "../store/drafts";
import { mergeCopies } from "../store/saves";
import { warn } from "../ui/notices";
import { MOST_BYTES } from "./files";

const MOST_FILES = 1000;

export const isScript = (file: File) => /\.lua(\.txt)?$/i.test(file.name);
const plainName = (name: string) =>
  name.replace(/[^\p{L}\p{N}_-]+/gu, "-").replace(/^-+/, "") || "mod";

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > MOST_BYTES)
    throw new Refusal(
      `${file.name} is over the limit of 64 MiB, so it is neither a save nor a script.`,
    );
  return new Uint8Array(await file.arrayBuffer());
}

async function decode(files: File[], pathOf: (file: File) => string): Promise<Scripts> {
  const engine = new Engine();
  const scripts: Scripts = {};
  try {
    for (const file of files) {
      const path = `files/${pathOf(file)}`;
      const events = await engine.ask(["decode", path], { [path]: await bytesOf(file) });
      const [error] = ofType(events, "error");
      if (error) throw new Refusal(error.text.replace(path, () => file.name));
      scripts[pathOf(file)] = expectOne(events, "decoded").text;
    }
  } finally {
    engine.close();
  }
  return scripts;
}

async function openScripts(files: Scripts) {
  const name = ownerOf(Object.keys(files)[0] ?? "");
  goToDraft((await addDraft({ name, files, classic: false })).name);
}

async function openSave(file: File) {
  const table = new Table();
  await table.resumeFile(file.name, await bytesOf(file));
  table.close();
  if (!table.saver.save) throw new Refusal(table.failure.value?.replace("files/", ""));
  for (const line of table.story.lines.value) if (line.kind === "warning") warn(line.text);
  goToSave((await mergeCopies(table.saver.save)).key);
}

export async function readData(file: File): Promise<DataFile> {
  const name = file.name.replace(/.*(?=\.)/s, plainName);
  return { name, text: (await decode([file], () => name))[name] ?? "" };
}

/** A save, a script, a map or a sheet, or all that a page has kept. */
export async function openFile(file: File) {
  if (/\.zip$/i.test(file.name))
    throw new Refusal(`${file.name} is an archive. Unpack it, and open the mod's folder.`);
  const start = await file.slice(0, 100).text();
  if (isBackup(start)) return warn(await restore(file));
  const isSave = start.trimStart().startsWith("typein-save ");
  if (!isScript(file) && isData(file.name) && !isSave) return offerData(await readData(file));
  if (/\.(xlsx?|ods|numbers)$/i.test(file.name))
    throw new Refusal(`Save ${file.name} as CSV, in UTF-8, and drop that.`);
  if (isSave || !isScript(file)) return openSave(file);
  const path = `${plainName(file.name.replace(/\.lua.*$/i, ""))}.lua`;
  return openScripts(await decode([file], () => path));
}

/** The files of a folder with an init.lua. */
export async function openFolder(files: File[]) {
  const scripts = files.filter((file) => /^(?!.*\/\.).*\.lua$/.test(file.webkitRelativePath));
  const pathOf = (file: File) => file.webkitRelativePath.replace(/^[^/]*/, plainName);
  if (!scripts.some((file) => /^[^/]*\/init\.lua$/.test(pathOf(file))))
    throw new Refusal("That folder has no init.lua, so it is not a mod or a game.");
  if (scripts.length > MOST_FILES)
    throw new Refusal("That folder is over the limit of 1,000 scripts.");
  const decoded = await decode(scripts, pathOf);
  const within = (file: File) => file.webkitRelativePath.replace(/^[^/]*\//, "");
  const all = Object.fromEntries(files.map((file) => [within(file), ""]));
  const named = new Map(dataNamedIn(Object.values(decoded), all));
  const data = files.filter((file) => named.has(within(file)));
  return openScripts({ ...decoded, ...(await decode(data, pathOf)) });
}
