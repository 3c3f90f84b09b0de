// The saves that a teacher has brought. They are held in memory alone, and src/player/ ranks them.
import { signal } from "@preact/signals";
import { Engine } from "../engine/engine";
import { expect, expectOne, ofType, Refusal, type Event } from "../engine/protocol";
import { MOST_BYTES, pathOf, refuseTooMany } from "../share/files";

export const handedIn = signal<File[]>([]);

const PLACE = "files/handed-in";

/** A file that is there already, unchanged, is not added again. */
export function handIn(files: File[]) {
  const key = (file: File) => `${file.size} ${file.lastModified} ${pathOf(file)}`;
  const known = new Set(handedIn.value.map(key));
  const all = [...handedIn.value, ...files.filter((file) => !known.has(key(file)))];
  refuseTooMany(all);
  handedIn.value = all;
}

export interface Ranking {
  tables: Event<"class-table">[];
  passedOver: string[];
  csv: string;
}

/** One byte too many is enough for a file to be refused. */
const bytesOf = async (file: File) =>
  new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer());

/** Returns false if a file has taken the Worker down, and so has been added to `failed`. */
async function addAll(
  engine: Engine,
  files: File[],
  failed: Map<File, string>,
  signal: AbortSignal,
) {
  for (const file of files.filter((each) => !failed.has(each))) {
    const name = pathOf(file);
    const bytes = await bytesOf(file).catch(() => undefined);
    if (signal.aborted) throw new Refusal("Stopped.");
    if (!bytes) {
      failed.set(file, `${name} can't be read. If it has moved or changed, add it again.`);
      continue;
    }
    const [error] = ofType(
      await engine.ask(["class-add", PLACE, name], { [PLACE]: bytes }),
      "error",
    );
    if (error) failed.set(file, `${name} does not play as recorded: ${error.text}`);
    if (error) return false;
  }
  return true;
}

export async function rank(files: File[], signal: AbortSignal): Promise<Ranking> {
  const failed = new Map<File, string>();
  for (;;) {
    const engine = new Engine();
    try {
      expect(await engine.ask(["class-rank"]), "class-csv"); // an unfit browser is no file's fault
      if (!(await addAll(engine, files, failed, signal))) continue;
      const events = await engine.ask(["class-rank"]);
      return {
        tables: expect(events, "class-table"),
        passedOver: [...ofType(events, "passed-over").map(({ text }) => text), ...failed.values()],
        csv: expectOne(events, "class-csv").text,
      };
    } finally {
      engine.close();
    }
  }
}
