// The parts of the page that run in Node: the WebAssembly build, and the reader of links.
import { readdirSync, readFileSync } from "node:fs";
import { BUILD, require, ROOT } from "./browser.mjs";
import { write } from "./terminal.mjs";

const { outputFiles } = await require("esbuild").build({
  stdin: {
    contents: ["engine/machine", "engine/protocol", "engine/setup", "share/link", "ui/notices"]
      .map((module) => `export * from "./${module}";`)
      .join(""),
    resolveDir: `${ROOT}/src/web`,
  },
  alias: { "typein-wasm": `${BUILD}/web/typein.js` },
  format: "esm",
  bundle: true,
  write: false,
});
const page = await import(write("page.mjs", outputFiles[0].text));
export const { inMods, notices, readLink, Refusal, setupWords, writeLink } = page;

const wasm = await WebAssembly.compile(readFileSync(`${BUILD}/web/typein.wasm`));
const scripts = Object.fromEntries(
  ["scripts", "mods"]
    .flatMap((folder) =>
      readdirSync(`${ROOT}/${folder}`, { recursive: true }).map((path) => `${folder}/${path}`),
    )
    .filter((path) => path.endsWith(".lua"))
    .map((path) => [path, readFileSync(`${ROOT}/${path}`, "utf8")]),
);

export async function machine() {
  const ask = await page.newMachine(wasm, scripts, () => {});
  return (request, files = {}, asker = { name: "", now: new Date() }) => ask(request, files, asker);
}
