// The record on the page: the terminal's answers, and the cards, tickets and saves that show them.
import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { asked, button, DESKTOP, go, goPlay, ROOT, type } from "./browser.mjs";
import { HOME, typedAt, typein } from "./terminal.mjs";
import { choose, downloaded, editor, sees, story, visit, withMod } from "./visitor.mjs";

const IN_UTC = { ...DESKTOP, timezoneId: "UTC" };
const DAILY = "#game=furtrader&daily=";
const OPEN = /^Open a save/;
const noonOf = (day) => new Date(Date.UTC(2040, 0, day, 12)); // past the end of a 32-bit clock

const ticket = (page) => page.getByRole("link", { name: /^Fur Trader (Not|Begun|Won|Lost)/ });
const cards = (page) => page.locator(".shelf button:first-child");

async function goHome(page) {
  await page.getByRole("link", { name: "typein" }).click();
  await ticket(page).waitFor();
}

/** The day, the name, what is typed, and whether the game is then thrown away. */
const DAYS = [
  [1, "", ["/state"]],
  [1, "", ["retire"]],
  [2, "", ["status"], true],
  [2, "", ["retire"]],
  [3, "Ann", ["status", "/undo"]],
  [3, "", ["status", "/restart", "retire"]],
  [3, "", ["retire"]],
  [20, "", ["retire"]],
  [4, "Ann", ["retire"]],
  [4, "", ["retire"]],
];

function onTerminal([day, name, lines, discard]) {
  const run = (words, typed) =>
    typedAt(noonOf(day), [...words, ...(name ? ["--name", name] : [])], typed, join(HOME, "days"));
  const shown = run(["furtrader", "--daily"], lines);
  if (discard) rmSync(/typein resume (.*)/.exec(shown)[1]);
  const standing = /furtrader +((?:not played|begun|played).*)/
    .exec(run([]))[1]
    .replace(/ \(a streak of (\d+).*/, " · streak $1")
    .replace(" * ", " · ")
    .replace("played: win,", "won, with");
  return [/^Fur Trader \d.*/m.exec(shown)?.[0], standing];
}

async function onPage(page, [day, name, lines, discard]) {
  await page.clock.setFixedTime(noonOf(day));
  await page.getByLabel("Your name").fill(name);
  await goPlay(page, DAILY);
  await type(page, ...lines.flatMap((line) => (line === "/restart" ? [line, "yes"] : line)));
  const shared = lines.includes("retire")
    ? await page.getByLabel("Your result").inputValue()
    : undefined;
  await goHome(page);
  if (discard) {
    await button(page, "Throw away Fur Trader").click();
    await button(page, "Throw it away").click();
    await cards(page).waitFor({ state: "detached" });
  }
  const standing = (await ticket(page).locator("b + span").innerText()).toLowerCase();
  if (day === 1 && shared) assert.match(standing, / · hint\b/);
  return [shared, standing.replaceAll(/(?<=· .*), /g, ",")];
}

visit(
  "the page gives the terminal's answers, over days of peeking, discarding and wrong clocks",
  async ({ open }) => {
    const page = await open();
    let expected;
    for (const step of DAYS) {
      expected = onTerminal(step);
      assert.deepEqual(await onPage(page, step), expected, String(step));
    }
    assert.match(expected[0], /^Fur Trader 2040-01-04: .*streak 4$/);
  },
  IN_UTC,
);

visit(
  "the home screen moves on at midnight",
  async ({ open, profile }) => {
    await profile.clock.setFixedTime(new Date("2040-01-01T23:59:00Z"));
    const page = await open();
    assert.match(await ticket(page).getAttribute("href"), /daily=2040-01-01/);
    await profile.clock.setFixedTime(new Date("2040-01-02T00:01:00Z"));
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await page.locator('a[href$="furtrader&daily=2040-01-02&end"]').waitFor();
    await sees(page, "Monday 2 January");
  },
  IN_UTC,
);

visit("a friend's daily stays theirs, and has one card however it is opened", async ({ open }) => {
  const [early, late] = ["early.save", "late.save"].map((name) => join(HOME, name));
  typein(["furtrader", "--daily", "--name=Ann", `--save=${early}`], ["status"]);
  typein(["resume", early, `--save=${late}`], ["sleep"]);
  const page = await open();
  for (const [file, turns] of [
    [early, 1],
    [early, 1],
    [late, 2],
    [early, 2],
  ]) {
    await choose(page, OPEN, file);
    await sees(page, "begun elsewhere");
    await goHome(page);
    await cards(page).first().waitFor();
    assert.equal(await cards(page).count(), 1);
    assert.match(await cards(page).innerText(), new RegExp(`from Ann · daily · ${turns} turn`));
  }
  assert.match(await ticket(page).innerText(), /Not played yet/);
});

visit("a best score opens its game, whose save is named when it is handed in", async ({ open }) => {
  const page = await open();
  await page.getByLabel("Your name").fill("Ann");
  await goPlay(page, "#game=taxman");
  await type(page, "no", "6", "5");
  await goHome(page);
  await button(page, /^Taxman Ann · size 6 · 3 turns in/).click();
  await asked(page);
  await type(page, "4 6");
  const scores = await go(page, "#/scores");
  await button(scores, /15 of 15 Won Ann/).click();
  await button(scores, "Hand it in").click();
  await scores.getByLabel("Name on the save").fill("Zoé B.");
  const path = join(HOME, "in.save");
  assert.equal(await downloaded(scores, "Download the save", path), "Zoé-B-taxman.save");
  assert.deepEqual(
    typein(["scores", path]).map(({ name, score }) => [name, score]),
    [["Zoé B.", 15]],
  );
});

const STORED = JSON.parse(readFileSync(`${ROOT}/tests/saves/1/page-storage.json`, "utf8"));

function store(all) {
  return new Promise((done) => {
    const opening = indexedDB.open("typein");
    opening.onsuccess = () => {
      const writing = opening.result.transaction("kept", "readwrite");
      for (const [key, value] of Object.entries(all)) writing.objectStore("kept").put(value, key);
      writing.oncomplete = done;
    };
  });
}

visit(
  "the games, scores and drafts that version 1.1 stored open whole",
  async ({ open, profile }) => {
    await profile.clock.setFixedTime(new Date(2026, 11, 29, 12));
    const first = await open();
    await ticket(first).waitFor();
    await first.evaluate(store, STORED);

    const page = await open();
    for (const game of ["Taxman", "Fur Trader"])
      await page.getByRole("link", { name: `${game} Begun` }).waitFor();
    await button(page, /^Taxman 2 turns in/).click();
    await asked(page);
    assert.equal(String(await page.locator(".line-answer").allInnerTexts()), "11,9");
    await type(page, "6 8 10 12");
    await goHome(page);
    await button(page, /^Fur Trader daily · 1 turn in/).click();
    await asked(page);
    assert.doesNotMatch(await story(page), /begun elsewhere/);
    await goHome(page);
    await button(page, /ladder · level 2 · on to the next level/).waitFor();
    await button(page, /^my-/).click();
    await sees(editor(page), "Zoé’s tax");
    await sees(page.getByRole("log"), "You take 7");

    const scores = await go(page, "#/scores");
    await sees(scores, "size 12");
    await button(scores, /15 of 15 Won/).click();
    await sees(scores, "15 of a possible 15");
  },
);

visit("a link of version 1.1 is played, though its set-up is refused today", async ({ play }) => {
  const ladder = await play("#game=taxman&mod=ladder&set=size%3D30");
  assert.match(await story(ladder), /^Rung 1 of 12[^]*as it used to be[^]*size=30 would have no/);
  const mod = `return { game = "wumpus", declare = { rules = { fly = function() return "Bzz" end } },
    rules = { setup = function(base, game) base(game) game:say(game.rules.fly(game)) end } }`;
  assert.match(
    await story(await goPlay(ladder, withMod("wumpus", mod))),
    /Bzz[^]*rules.fly exists already/,
  );
});
