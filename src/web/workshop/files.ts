// Where a file goes when a draft gains it.
import { Refusal } from "../engine/protocol";
import { isData, type Scripts } from "../engine/setup";
import type { Draft } from "../store/drafts";
import { filesOf, picked } from "./folder";

export const mainOf = ({ name, files }: Draft) =>
  [`${name}.lua`, `${name}/init.lua`].find((path) => path in files) ?? `${name}/main.lua`;

/** As a folder, with its script as init.lua, and with the files beside it that are its own. */
function asFolder({ name, files, classic }: Draft): Scripts {
  const single = `${name}.lua`;
  if (!(single in files)) return files;
  const others = filesOf(files, (unit) => !classic && unit !== name);
  const own = Object.entries(files).filter(([path]) => !(path in others) || isData(path));
  const moved = own.map(([path, text]) => [`${name}/${path === single ? "init.lua" : path}`, text]);
  return { ...(Object.fromEntries(moved) as Scripts), ...picked(others, (unit) => !isData(unit)) };
}

/** A second script makes the draft a folder, where `require` looks. So does any file of a program. */
export function withFile(draft: Draft, file: string, text: string) {
  const isLibrary = file.startsWith("lib/") && !draft.classic;
  const mayLieBeside = isLibrary || (isData(file) && !draft.classic);
  const files = mayLieBeside ? draft.files : asFolder(draft);
  const path = isLibrary || `${draft.name}.lua` in files ? file : `${draft.name}/${file}`;
  return { path, files: { ...files, [path]: text }, replaces: path in files };
}

/** Throws the reason if no file can have that name. */
export function vetName(file: string) {
  const plain = /^(lib\/)?[\p{L}\p{N}_][\p{L}\p{N}_-]{0,59}\.\w+$/u.test(file);
  if (!plain || !(file.endsWith(".lua") || (isData(file) && !file.includes("/"))))
    throw new Refusal(
      "A file's name has letters, digits, - and _, and ends in .lua, .txt, .csv, .tsv, .dot or .gv.",
    );
}
