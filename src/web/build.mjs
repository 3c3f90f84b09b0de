// Makes the one file: build.mjs FOLDER LUA_SOURCE SCRIPT... FOLDER has typein.js and typein.wasm.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { readTutorial } from "./read-tutorial.mjs";

const [folder, lua, ...scripts] = process.argv.slice(2);
const here = fileURLToPath(new URL(".", import.meta.url)); // Debian 12 has Node 18
const read = (path) => readFileSync(path, "utf8");
const packed = (data) => gzipSync(data, { level: 9 }).toString("base64");
const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const bundle = (entry) =>
  build({
    entryPoints: [join(here, entry)],
    alias: { "typein-wasm": resolve(folder, "typein.js") },
    loader: { ".woff2": "dataurl" },
    target: ["chrome123", "firefox121", "safari17.5"],
    legalComments: "none",
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });

/** Those of the npm packages that went into these bundles, with like texts together. */
function packageLicences(bundles) {
  const inputs = bundles.flatMap((each) => Object.keys(each.metafile.inputs));
  const names = inputs.flatMap((path) => /node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
  const byText = new Map();
  for (const name of [...new Set(names)].sort()) {
    const home = join(here, "node_modules", name);
    const file = readdirSync(home).find((each) => /^licen[cs]e/i.test(each));
    const text = read(join(home, file)).trim();
    byText.set(text, [...(byText.get(text) ?? []), name]);
  }
  return [...byText].map(([text, owners]) => ({ name: owners.join(", "), text }));
}

const [script, style, worker] = await Promise.all(
  ["app/main.tsx", "app/style.css", "engine/worker.ts"].map(bundle),
);
const textOf = (bundled) => bundled.outputFiles[0].text;

const library = {
  worker: textOf(worker),
  scripts: Object.fromEntries(scripts.map((path) => [path, read(path)])),
  tutorial: readTutorial(read(join(here, "../../docs/modding.md"))),
  licences: [
    { name: "typein", text: read(join(here, "../../LICENSE")) },
    {
      name: "Lua",
      text: /\* (Copyright \(C\)[^]*?)\n\*{9}/
        .exec(read(join(lua, "lua.h")))[1]
        .replace(/^\* ?/gm, ""),
    },
    { name: "Emscripten, musl", text: read(join(here, "runtime-licence.txt")) },
    ...packageLicences([script, style]),
  ],
};

const parts = {
  policy: [
    "default-src 'none'",
    `script-src ${hash(textOf(script))} 'wasm-unsafe-eval'`,
    `style-src ${hash(textOf(style))}`,
    "worker-src blob:",
    "font-src data:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; "),
  icon: encodeURIComponent(read(join(here, "app/icon.svg"))),
  style: `<style>${textOf(style)}</style>`,
  wasm: packed(readFileSync(join(folder, "typein.wasm"))),
  library: packed(JSON.stringify(library)),
  script: `<script>${textOf(script)}</script>`,
};
const page = read(join(here, "index.html")).replace(
  /(?:<!-- )?\$(\w+)(?: -->)?/g,
  (_, name) => parts[name],
);
writeFileSync(join(folder, "index.html"), page);
