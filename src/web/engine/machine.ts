// libtypein as a function from a request to its events. It blocks, so the page runs it in a Worker.
import create from "typein-wasm";
import { dayOf, SCORES_PATH, type Asker, type Event, type Files, type Request } from "./protocol";

export type Machine = (request: Request, files: Files, asker: Asker) => Event[];

/** `onTick` is called several times a second while a script is running. */
export async function newMachine(
  wasm: WebAssembly.Module,
  scripts: Record<string, string>,
  onTick: () => void,
): Promise<Machine> {
  const runtime = await create({
    print: onTick,
    instantiateWasm: (imports, done) => void WebAssembly.instantiate(wasm, imports).then(done),
  });
  const read = (path: string) =>
    new TextDecoder().decode(runtime.FS.readFile(path, { encoding: "binary" }));

  // Each Worker writes every shipped script, and Emscripten is slow to encode and to find a folder.
  const [encoder, folders] = [new TextEncoder(), new Set<string>()];
  function write(folder: string, files: Files) {
    for (const [name, data] of Object.entries(files)) {
      const path = `${folder}/${name}`;
      const parent = path.slice(0, path.lastIndexOf("/"));
      if (!folders.has(parent)) runtime.FS.mkdirTree(parent);
      folders.add(parent);
      runtime.FS.writeFile(path, typeof data === "string" ? encoder.encode(data) : data);
    }
  }
  write("/typein", scripts);

  return (request, files, { name, now }) => {
    const time = now.toISOString().replace(/\.\d+/, "");
    const words = [dayOf(now), time, name, ...request].map(
      (word) => word.replaceAll("\0", "?") + "\0",
    );
    write("", { ...files, request: words.join("") });
    runtime._serve();
    const parts = read("/reply").split("\0");
    const events: Event[] = [];
    for (let at = 0; at + 1 < parts.length; at += 2)
      events.push({ ...(JSON.parse(parts[at] ?? "") as Event), text: parts[at + 1] ?? "" });
    const added = SCORES_PATH in files && read(SCORES_PATH).slice(files[SCORES_PATH]?.length);
    if (added) events.push({ type: "scored", text: added });
    return events;
  };
}
