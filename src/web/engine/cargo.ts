// What build.mjs has packed into the page.
import { unpack } from "./packing";

/** Text, an element and its children, or a link: to a step of the tutorial, or to a shipped mod. */
export type Prose =
  | string
  | { tag: string; children: Prose[] }
  | { step: string; children: Prose[] }
  | { shipped: string }
  | { example: string; files: Record<string, string> };

interface Library {
  worker: string;
  /** By their paths in the repository. */
  scripts: Record<string, string>;
  tutorial: { title: string; anchor: string; body: Prose[] }[];
  licences: { name: string; text: string }[];
}

const part = (id: string) => unpack(document.getElementById(id)?.dataset.packed ?? "");

async function unload() {
  const [wasm, library] = await Promise.all([
    part("wasm").then(async (blob) => WebAssembly.compile(await blob.arrayBuffer())),
    part("library").then(async (blob) => JSON.parse(await blob.text()) as Library),
  ]);
  const workerUrl = URL.createObjectURL(new Blob([library.worker], { type: "text/javascript" }));
  return { ...library, wasm, workerUrl };
}

export const cargo = unload();

/** The shipped games, mods and libraries, by the path that each would have in a folder of mods. */
export async function shippedFiles(): Promise<Map<string, string>> {
  const entries = Object.entries((await cargo).scripts);
  return new Map(entries.map(([path, text]) => [path.replace(/^\w+\//, ""), text]));
}
