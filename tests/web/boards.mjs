// The boards under Node: what a game says of them, and the page's own checks and geometry.
import assert from "node:assert/strict";
import { require, ROOT } from "./browser.mjs";
import { machine } from "./engine.mjs";
import { write } from "./terminal.mjs";

const { outputFiles } = await require("esbuild").build({
  stdin: {
    contents: `export { parse } from "valibot";
      export * from "./shapes"; export * from "./layout"; export * from "./routes";`,
    resolveDir: `${ROOT}/src/web/boards`,
  },
  format: "esm",
  bundle: true,
  write: false,
});
export const { BOARD, layOut, parse, pointOn } = await import(
  write("boards.mjs", outputFiles[0].text)
);

const ask = await machine();

/** The board after a request, which the page must be able to read. */
export function boardAfter(request, files) {
  const events = ask(request, files);
  assert.deepEqual(
    events.filter(({ type }) => type === "error"),
    [],
  );
  const scene = events.findLast(({ type }) => type === "scene");
  return scene && parse(BOARD, scene.board);
}

export const start = (words, files) => boardAfter(["start", ...words], files);
export const send = (...lines) => lines.map((line) => boardAfter(["send", line])).at(-1);
