// The WebAssembly build, in Node, against the terminal program.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT } from "./browser.mjs";
import { machine } from "./engine.mjs";
import { typein, write } from "./terminal.mjs";

const ofType = (events, ...types) => events.filter((event) => types.includes(event.type));
const lineOf = ({ answer }) => [answer].flat().join(" ");

const MOST_LINES = 60;
const COMMANDS = ["/rules", "?", "no such answer", "/undo"];

/** What --json has, without what is the terminal's or the page's own. */
function comparable(events) {
  return ofType(events, "start", "say", "ask", "refused", "hint", "info", "end", "warning", "error")
    .filter((event) => event.outcome !== "quit" && event.command !== "review")
    .map(({ text, command, ...rest }) => ({
      ...rest,
      ...(rest.type === "info" && { command }),
      // eslint-disable-next-line no-control-regex -- the page keeps the style markers
      ...(["say", "info"].includes(rest.type) && { text: text.replace(/[\x10-\x16]/g, "") }),
    }));
}

const listings = ofType((await machine())(["catalog"]), "listing");
const setupOf = ({ name, game }) =>
  game ? [game === "*" ? "wumpus" : game, `--mod=${name}`] : [name];

test("the catalog is the terminal's", () => {
  const names = (all) => all.map((each) => each.name).sort();
  assert.deepEqual(names(listings), names(typein(["list"])));
});

for (const listing of listings) {
  test(`${listing.name} gives the terminal's events`, async () => {
    const ask = await machine();
    for (const [seed, bot] of [
      [1, "best"],
      [2, "random"],
      ["18446744073709551615", "random"],
    ]) {
      const setup = [...setupOf(listing), `--seed=${seed}`];
      const answers = ofType(typein([...setup, `--bot=${bot}`]), "answer").map(lineOf);
      const words = [...setup, "--effort=1"]; // a mod's hints have a second opinion
      const hints = bot === "best" || !listing.game ? ["/hint"] : []; // which are most of the cost
      const lines = [...hints, ...COMMANDS, ...answers.slice(0, MOST_LINES)];
      lines.splice(-1, 0, ...hints);
      const expected = comparable(typein(words, lines));
      const events = [
        ["start", ...words, "--json"],
        ...lines.map((line) => ["send", line]),
      ].flatMap((each) => ask(each));
      assert.ok(ofType(expected, "ask").length > COMMANDS.length);
      assert.deepEqual(comparable(events), expected);

      // A board that fails gives way to the picture, which would hide the failure.
      const boarded = ["wumpus", "taxman", "furtrader"].includes(words[0]);
      const scenes = ofType(events, "scene");
      const first = scenes.findIndex((scene) => scene.board);
      assert.equal(first >= 0 && scenes.slice(first).every((scene) => scene.board), boarded);
    }
  });
}

// A save holds the plain answers, and the story tells them as the player knew them.
const AS_KNOWN = {
  "wumpus-named": "move, Great Hall, move, Kitchen, shoot, Cellar",
  "furtrader-french": "chercher, manger",
};
const frozen = JSON.parse(readFileSync(`${ROOT}/tests/saves/1/expected.json`, "utf8"));
for (const [name, expected] of Object.entries(frozen)) {
  test(`the frozen save ${name} opens`, async () => {
    const save = readFileSync(`${ROOT}/tests/saves/1/${name}.save`);
    const events = (await machine())(["resume", "a.save"], { "a.save": save });
    const troubles = (all) => comparable(ofType(all, "warning", "error"));
    assert.deepEqual(
      troubles(events),
      troubles(typein(["replay", `${ROOT}/tests/saves/1/${name}.save`])),
    );
    const retold = ofType(events, "retold").map((event) => event.line);
    const answers = AS_KNOWN[name] ?? expected.answers;
    assert.ok(retold.length > 0 && answers.endsWith(retold.join(", ")), retold.join(", "));
    const [{ outcome = "quit", score = 0 } = {}] = ofType(events, "end");
    assert.deepEqual([outcome, score], [expected.outcome, expected.score]);
  });
}

/** The events of a game whose `play` is `body`, in the page and in the terminal. */
async function playedInBoth(body) {
  const game = `return { play = function(game) ${body} return { outcome = "win" } end }`;
  const page = (await machine())(["start", "./g.lua", "--seed=1", "--json"], { "g.lua": game });
  write("g.lua", game);
  return [page, typein(["./g.lua", "--seed=1"])].map(comparable);
}

test("a gsub that recurs without end gives Lua's own error", async () => {
  const recurs = `local function f() return (("x"):gsub(".", f)) end`;
  const [caught] = await playedInBoth(`${recurs} game:say(select(2, pcall(f)))`);
  assert.match(ofType(caught, "say")[0].text, /C stack overflow/);
  const [page, terminal] = await playedInBoth(`${recurs} f()`);
  assert.match(JSON.stringify(ofType(page, "error")), /call itself without end/);
  assert.deepEqual(ofType(page, "error"), ofType(terminal, "error"));
});

test("every character is as wide as in the terminal", async () => {
  const [page, terminal] = await playedInBoth(`local width, last = require("typein.style").width
    game:say(width("⭕➕⛔⚓⏳🃏"))
    for code = 0, 0x20000 do
      local columns = width(utf8.char(code))
      if columns ~= last then game:say(code .. ": " .. columns) end
      last = columns
    end`);
  assert.equal(ofType(page, "say")[0].text, "12");
  assert.deepEqual(ofType(page, "say"), ofType(terminal, "say"));
});

test("of a flood of lines the last are kept", async () => {
  const [page, terminal] = await playedInBoth("for n = 1, 30000 do game:say(tostring(n)) end");
  assert.deepEqual(page, terminal.toSpliced(1, 28000));
});

test("a simulation gives the terminal's figures", async () => {
  const ask = await machine();
  ask(["add-trial", "wumpus", "--bot=random"]);
  ask(["add-trial", "wumpus", "--mod=yob", "--bot=random"]);
  const seeds = Array.from({ length: 100 }, (_, n) => String(n + 1));
  const results = seeds.flatMap((seed) => ask(["play-trials", seed]));
  const words = results.flatMap(({ outcome, score, text, guessed }) => [
    outcome,
    String(score),
    text,
    String(guessed),
  ]);
  const [{ value }] = ask(["report", "2", ...words]);
  const [expected] = typein(
    "sim wumpus --games 100 --seed 1 --bot random".split(" ").concat("--vs=--mod yob"),
  );
  const figures = (report) =>
    [report, report.vs].map((trial) => [
      trial.win_rate,
      trial.score,
      trial.reasons,
      trial.difference?.score,
    ]);
  assert.deepEqual(figures(value), figures(expected));
});

test("a script is UTF-8 with any line ending, or is refused at its line", async () => {
  const ask = await machine();
  const read = (bytes) => ask(["decode", "a.lua"], { "a.lua": bytes })[0];
  const text = "-- Zoé 🐻\n-- Привет\n";
  assert.equal(read(Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)).text, text);
  for (const [bytes, line] of [
    [Buffer.from(`\ufeff${text}`, "utf16le"), 1],
    [Buffer.from("--\n-- \xcf\xf0\xe8", "latin1"), 2],
  ]) {
    assert.equal(read(bytes).type, "error");
    assert.match(read(bytes).text, new RegExp(`a.lua .* line ${line}: save it as UTF-8`));
  }
});
