// The files that a player chooses or drops.
import { Refusal } from "../engine/protocol";

export const MOST_BYTES = 64 * 1024 * 1024; // of a save, which is the largest that there is
const MOST_FILES = 10_000;

/** With the folders that it came in. */
export const pathOf = (file: File) => file.webkitRelativePath || file.name;

export function refuseTooMany(files: File[]) {
  if (files.length > MOST_FILES)
    throw new Refusal(
      "That is over the limit of 10,000 files. Put the saves in a folder of their own.",
    );
}

/** Each file gets the path that it would have if its folder had been chosen. */
async function addEntry(entry: FileSystemEntry, files: File[]) {
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) =>
      (entry as FileSystemFileEntry).file(...settle),
    );
    const value = entry.fullPath.slice(1);
    files.push(Object.defineProperty(file, "webkitRelativePath", { value }));
    return refuseTooMany(files);
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const read = () => new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
  for (let some = await read(); some.length > 0; some = await read())
    for (const each of some) await addEntry(each, files);
}

/** All that was dropped, and all that is in its folders. Call it while the event lasts. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const dropped = [...items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
  const files: File[] = [];
  for (const [entry, file] of dropped) {
    if (entry?.isDirectory) {
      await addEntry(entry, files).catch((error: unknown) => {
        if (error instanceof Refusal) throw error;
        throw new Refusal(
          `This browser can't read the folder ${entry.name} when it is dropped. Choose it with ` +
            "the button, or drop the files that are in it.",
        );
      });
    } else if (file) files.push(file);
  }
  return files;
}
