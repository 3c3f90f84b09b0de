// What the page tells somebody who has no terminal. None of this needs a browser.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { readTutorial } from "../../src/web/read-tutorial.mjs";
import { BUILD, ROOT } from "./browser.mjs";
import { inMods, machine } from "./engine.mjs";
import { HOME, typein, write } from "./terminal.mjs";

const SHELL =
  /\btypein (help|check|sim|list|new|resume|replay|map|wumpus|taxman|furtrader|hurkle|mugwump|NAME)\b|(?<![-\w])--(mod|classic|seed|daily|bot|vs)\b/;

const read = (path) => readFileSync(`${ROOT}/${path}`, "utf8");
const errorsOf = (events) => events.filter(({ type }) => type === "error");

test("the tutorial has every step and example of the manual, and no command", async () => {
  const manual = read("docs/modding.md");
  const steps = readTutorial(manual);
  const all = (pattern) => [...manual.matchAll(pattern)].map(([, part]) => part);
  const examples = steps.flatMap(({ body }) => body.filter((part) => part.example));
  assert.deepEqual(
    steps.map(({ title }) => title),
    all(/^## (.*)/gm),
  );
  assert.deepEqual(
    examples.map(({ example }) => example),
    all(/^-- mods\/([\w-]+)/gm),
  );
  assert.match(manual, SHELL);
  assert.doesNotMatch(JSON.stringify(steps), SHELL);
  assert.throws(() => readTutorial("## Step\n\nRun `typein list`."), /typein list/);
  const ask = await machine();
  for (const { example, files } of examples) {
    const [{ game }] = ask(["identify", example], inMods(files));
    const errors = errorsOf(ask(["vet", game, `--mod=${example}`]));
    assert.equal(errors.length, example === "typo" ? 1 : 0, example);
  }
});

test("no template or advice on the page is a shell command", async () => {
  const ask = await machine();
  const mods = readdirSync(`${ROOT}/mods`, { recursive: true }).filter((path) =>
    path.endsWith(".lua"),
  );
  for (const path of ["scripts/templates/game.lua", ...mods.map((mod) => `mods/${mod}`)])
    assert.doesNotMatch(read(path), SHELL, path);
  assert.doesNotMatch(ask(["scaffold", "wumpus", "mine"])[0].value, SHELL);

  const files = {
    "mods/plain.lua": 'print("Name?") io.read()',
    "mods/needy.lua": 'return { game = "taxman", needs = { "absent" } }',
    "mods/seeded.lua": "return { play = function() math.randomseed(1) end }",
  };
  for (const [path, text] of Object.entries(files)) write(path, text);
  for (const words of [
    "wumpsu",
    "plain",
    "seeded",
    "flat-tax",
    "taxman --mod=needy",
    "taxman --mod=hurkle",
    "taxman --daily=2026-02-30",
    "taxman --daily=2026-02-03 --seed=1",
  ].map((line) => line.split(" "))) {
    assert.match(errorsOf(typein(words))[0].message, SHELL);
    assert.doesNotMatch(errorsOf(ask(["vet", ...words], files))[0].text, SHELL);
  }
});

test("a script's tests pass and fail in the page as under typein check", async () => {
  const text = `return { game = "taxman", settings = { size = 12 }, tests = {
    { answers = { 11 }, expect = function(game) assert(game.state.taxman == 1) end },
    { name = "greed", answers = { 12 }, expect = function(game) assert(game.state.taxman == 1) end },
  } }`;
  write("mods/tried.lua", text);
  const ask = await machine();
  const [failure, ...rest] = ask(["test", "taxman", "--mod=tried"], inMods({ "tried.lua": text }));
  assert.match(failure.message, /"greed" failed: mods\/tried.lua:3[^]*The game went/);
  assert.deepEqual(rest, [{ type: "tested", passed: 1, text: "" }]);
  assert.ok(
    spawnSync(`${BUILD}/typein`, ["check", "tried"], { cwd: HOME, env: { HOME } }).stderr.includes(
      failure.message.split("\n")[0],
    ),
  );
  assert.deepEqual(
    ask(["test", "taxman", "--mod=factor-monster"]).map(({ type }) => type),
    ["tested"],
  );
});
