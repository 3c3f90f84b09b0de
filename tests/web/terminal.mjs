// The terminal program, in a home of its own, to hold the page against.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { BUILD, ROOT } from "./browser.mjs";

export const HOME = mkdtempSync(join(tmpdir(), "typein-web-"));
process.on("exit", () => rmSync(HOME, { recursive: true }));

/** Returns its whole path. */
export function write(name, data) {
  const path = join(HOME, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, data);
  return path;
}

/** The events of `typein WORDS --json`, with those lines typed. */
export function typein(words, lines = []) {
  const input = lines.map((line) => `${line}\n`).join("");
  const options = { cwd: HOME, env: { HOME }, input, encoding: "utf8", maxBuffer: Infinity };
  const { stdout } = spawnSync(`${BUILD}/typein`, [...words, "--json"], options);
  return stdout.split("\n").flatMap((line) => (line ? JSON.parse(line) : []));
}

const CLOCK = `#include <stdlib.h>
long time(long *out) { long now = atol(getenv("NOW")); return out ? (*out = now) : now; }`;
const TYPIST = `import sys
from harness import run_typed
run_typed(sys.argv[1:], sys.stdin.buffer.read())`;

/** What `typein WORDS` shows a person who types those lines, at that moment. */
export function typedAt(now, words, lines = [], home = HOME) {
  const clock = join(HOME, "clock.so");
  if (!existsSync(clock))
    execFileSync("cc", ["-shared", "-fPIC", "-o", clock, write("clock.c", CLOCK)]);
  const variables = [
    `HOME=${home}`,
    `LD_PRELOAD=${clock}`,
    `NOW=${now.getTime() / 1000}`,
    "TZ=UTC",
  ];
  const command = ["-c", TYPIST, "env", "-i", ...variables, `${BUILD}/typein`, ...words];
  const env = { ...process.env, PYTHONPATH: `${ROOT}/tests` };
  const input = lines.map((line) => `${line}\n`).join("");
  return execFileSync("python3", command, { cwd: HOME, env, input, encoding: "utf8" });
}
