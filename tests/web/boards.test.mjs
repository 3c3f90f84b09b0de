// What the games put on their boards.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { boardAfter, send, start } from "./boards.mjs";
import { ROOT } from "./browser.mjs";
import { machine } from "./engine.mjs";

const clicks = (board) => board.caves.flatMap((cave) => cave.line ?? []);
const withMod = (game, text, ...words) =>
  start([game, "--mod=./m.lua", "--seed=1", ...words], { "m.lua": text });

test("any question for a cave takes a click on the board, and no other does", () => {
  const quiet = ["start=1", "wumpus_at=20", "pits=0", "bats=0"];
  start(["wumpus", "--mod=canary", "--seed=3", ...quiet]);
  assert.deepEqual(clicks(send("canary")), ["2", "5", "8"]);
  for (const [question, lines] of [
    ['prompt = "Where?", choices = { 2, 8, "no" }', ["2", "8"]],
    ['prompt = "Dig to which cave?", choices = { 3, 19 }', ["3", "19"]],
    ['prompt = "Which cave?", min = 1, max = 20', Array.from({ length: 20 }, (_, n) => `${n + 1}`)],
    ['prompt = "How many coins?", choices = { 1, 2, 3 }', []],
  ]) {
    const turn = `function(base, game) game:ask { id = "q", ${question} } base(game) end`;
    const board = withMod(
      "wumpus",
      `return { game = "wumpus", rules = { turn = ${turn} } }`,
      ...quiet,
    );
    assert.deepEqual(clicks(board), lines);
  }
});

test("no two marks on the board have one letter", () => {
  start(["wumpus", "--mod=deep-caves", "--seed=9", "arrows=1"]);
  const signs = send("shoot 1 stop").caves.flatMap((cave) => cave.hazards);
  const letters = new Map(signs.map(({ name, letter }) => [name, letter]));
  assert.ok(letters.has("gold") && letters.has("goblin"));
  assert.equal(new Set(letters.values()).size, letters.size);
});

test("every number has a place on Taxman's board, and keeps it", () => {
  const numbers = (board) => board.tiles.map((tile) => tile.n);
  const upTo = (count) => Array.from({ length: count }, (_, n) => n + 1);
  assert.deepEqual(numbers(start(["taxman", "size=300"])), upTo(300));
  assert.deepEqual(numbers(send("293", "300")), upTo(300));

  for (const missing of [0, 40]) {
    const { pages } = start(["taxman", "size=1000", `missing=${missing}`, "--seed=1"]);
    const leaf = () => pages.map(({ last }) => numbers(boardAfter(["seek", String(last)])));
    const before = leaf();
    assert.equal(new Set(before.flat()).size, 1000 - missing);
    assert.deepEqual(numbers(send(String(before.flat().at(-1)))), before.at(-1));
    assert.deepEqual(leaf(), before);
  }
  start(["taxman", "size=100000"]);
  assert.deepEqual(boardAfter(["seek", "100000"]).tiles.at(-1).n, 100000);
});

test("the market board's figures are exact and current", () => {
  const quiet = ["furtrader", "--seed=1", "post_chance=1", "rob_chance=0"];
  const opening = start(quiet);
  assert.deepEqual([opening.worth, opening.chart], ["$5,750", undefined]);
  const amount = (shown) => Number(shown.replace(/\D/g, ""));
  for (const line of ["search rates", "deal", "5", "20"]) {
    const { cash, worth, furs, chart } = send(line);
    const sum = furs.reduce((all, fur) => all + amount(fur.held) * fur.offer.price, amount(cash));
    assert.deepEqual([amount(worth), chart.points.at(-1)], [sum, sum]);
  }
  assert.equal(start([...quiet, "cash=900000000000001"]).worth, "$900,000,000,005,651");

  start([...quiet, "rest=2"]);
  const { gauges, ended } = send("status", "status");
  assert.deepEqual([gauges[1].value, gauges[1].state, ended], [0, "danger", "dead"]);
});

test("the market board does not tell what robbers took", () => {
  const { robbed, worth } = start(["furtrader", "--seed=1", "rob_chance=1"]);
  assert.deepEqual([robbed, worth], [true, "$5,750"]);
});

test("each text that is only for a board is on it", async () => {
  const ask = await machine();
  for (const [game, words, line] of [
    ["wumpus", [], "shoot"],
    ["taxman", ["size=6"], "5"],
    ["furtrader", ["post_chance=1"], "search rates deal"],
  ]) {
    const [{ value }] = ask(["declarations", game]);
    const names = value.text.map(({ name }) => name).filter((name) => name.startsWith("board_"));
    const text = names.map((name) => `${name} = "<${name}>"`).join(", ");
    const first = withMod(game, `return { game = "${game}", text = { ${text} } }`, ...words);
    const shown = JSON.stringify([first, send(line)]);
    assert.ok(names.length > 0);
    assert.deepEqual(
      names.filter((name) => !shown.includes(`<${name}>`)),
      [],
    );
  }
});

test("the release's saves still have their boards", () => {
  const folder = `${ROOT}/tests/saves/1`;
  const kinds = readdirSync(folder)
    .filter((name) => name.endsWith(".save"))
    .map((name) => readFileSync(`${folder}/${name}`))
    .filter((save) => save.includes("_board ="))
    .map((save) => boardAfter(["resume", "a.save"], { "a.save": save }).kind);
  assert.deepEqual(new Set(kinds), new Set(["caves", "numbers", "market"]));

  boardAfter(["resume", "a.save"], { "a.save": readFileSync(`${folder}/furtrader-french.save`) });
  let board = boardAfter(["again", "same"]);
  for (let tries = 0; tries < 4 && !board.post; tries++) board = send("chercher");
  assert.equal(send("prix", "négocier").furs[0].trade.some, "sell {count} for ${sum}");
});
