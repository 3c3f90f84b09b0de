import assert from "node:assert/strict";
import { asked, button, go, turn, type } from "./browser.mjs";
import { typein, write } from "./terminal.mjs";
import { draft, editor, rewrite, sees, story, visit } from "./visitor.mjs";

const taxman = (fields) =>
  `return {\n  game = "taxman",\n  settings = { size = 12 },\n  ${fields}\n}`;
const run = (page) => turn(page, () => button(page, "Run").click());

async function mod(open, text) {
  const page = await draft(open, /^Taxman/);
  await rewrite(page, text);
  await run(page);
  return page;
}

visit("running a mod again keeps the answers that still fit", async ({ open }) => {
  const page = await mod(open, taxman(""));
  await type(page, "7", "12");
  await rewrite(page, taxman('text = { ask_take = "Pick one!" },'));
  await turn(page, () => editor(page).press("ControlOrMeta+Enter"));
  assert.match(await story(page), /2 of 2 answers kept[^]*Pick one!$/);
  await rewrite(page, taxman("").replace("12", "10"));
  await run(page);
  assert.match(await story(page), /1 of 2 answers kept/);
});

const MISTAKES = {
  "a misspelt name": ['text = { ask_tkae = "?" },', 4],
  "a missing comma": ["text = {}\n  rules = {}", 5],
  "an error in play": [
    "rules = {\n    turn = function(base, game)\n      return game.state.nothing.here\n    end,\n  },",
    6,
  ],
};
visit(
  "an error is shown at its line, in the terminal's words, until it is mended",
  async ({ open }) => {
    const page = await mod(open, taxman(""));
    for (const [fields, line] of Object.values(MISTAKES)) {
      write("mods/my-taxman.lua", taxman(fields));
      const [advice] = typein(["taxman", "--mod", "my-taxman"]).at(-1).message.split("\n");
      await rewrite(page, taxman(fields));
      await button(page, "Run").click();
      await sees(page.getByLabel("Editor").getByRole("alert"), advice);
      const marked = page.locator(".cm-line:has(.cm-lintRange-error)");
      assert.equal(await marked.innerText(), taxman(fields).split("\n")[line - 1]);
    }
    await rewrite(page, taxman(""));
    await run(page);
    await page.locator(".cm-lintRange-error").waitFor({ state: "detached" });
  },
);

visit("settings, rules and texts complete", async ({ open }) => {
  const page = await mod(open, taxman(""));
  for (const [before, typed, expected] of [
    ["return { settings = { ", "miss", "missing = ,"],
    ["return { rules = { ", "taxe", "taxes = function(base, game, n)"],
    ["return { text = { ", "ask_ta", 'ask_take = "Which will you take?",'],
    [
      "return { rules = { turn = function() if x then end game.settings.",
      "siz",
      "game.settings.size",
    ],
  ]) {
    await rewrite(page, before);
    await page.keyboard.type(typed);
    await page
      .getByRole("option", { name: new RegExp(`^${typed}`) })
      .first()
      .click();
    assert.ok((await editor(page).innerText()).includes(expected), expected);
  }
});

visit("a draft and its game survive a reload, and an edit in another tab", async ({ open }) => {
  const page = await mod(open, taxman("-- first"));
  await type(page, "11");
  await page.reload();
  await sees(page, "1 of 1 answers kept");
  const other = await open("#/workshop/my-taxman");
  await sees(other, "1 of 1 answers kept");
  await rewrite(page, taxman("-- second"));
  await run(page);
  await rewrite(other, taxman("-- third"));
  await sees(other, "your changes here are kept as my-taxman-2");
  await sees(await go(other, "#/workshop/my-taxman"), "-- second");
  await sees(await go(page, "#/workshop/my-taxman-2"), "-- third");
});

visit("a warning is shown, but does not stand in the way of sharing", async ({ open }) => {
  const page = await mod(open, taxman('draw = function() error("no ink") end,'));
  await button(page, "Share").click();
  await page.getByLabel("Link").waitFor();
  await sees(page.getByLabel("Editor"), "my-taxman.lua:4: no ink");
});

visit("each template runs, and so does a copy of a mod with many files", async ({ open }) => {
  const page = await draft(open, /^An ordinary/);
  await sees(page, "Your guess?");
  for (const from of [/^A new game/, /^deep-caves/]) await draft(() => go(page, "#/"), from);
  await page.getByLabel("File").selectOption("my-deep-caves/goblin.lua");
  await rewrite(page, "\nreturn return");
  await page.getByLabel("File").selectOption("my-deep-caves/init.lua");
  await button(page, "Run").click();
  await page.locator(".cm-line:has(.cm-lintRange-error)", { hasText: "return return" }).waitFor();
});

visit("is it fair? compares the mod with the game, and can be stopped", async ({ open }) => {
  const page = await draft(open, /^Hunt the Wumpus/);
  const text = 'return { game = "wumpus", settings = { pits = 8, range = 1 } }';
  await rewrite(page, text);
  await button(page, "Is it fair?").click();
  await page.getByLabel("Bot").selectOption("random");
  await sees(page, "Your mod makes it harder to win.");
  write("mods/pitted.lua", text);
  const [report] = typein(
    "sim wumpus --games 200 --seed 1 --bot random".split(" ").concat("--vs=--mod pitted"),
  );
  const rates = [report, report.vs].map((trial) => `${trial.wins / 2}%`);
  assert.deepEqual(await page.locator("figure:first-of-type .plot b").allInnerTexts(), rates);

  await page.getByLabel("Bot").selectOption("best");
  await page.getByLabel("Games", { exact: true }).selectOption("10000");
  await sees(page, /^[1-9]\d+ of 10,000/);
  await sees(page, "Games won"); // as they come
  await button(page, "Stop").click();
  await sees(page, /^of (\d,)?\d+ games/);
});

visit("a draft that hangs is stopped, and mended with its answers kept", async ({ open }) => {
  const page = await mod(open, taxman(""));
  await type(page, "11");
  await rewrite(
    page,
    taxman('rules = { turn = function() (("a"):rep(99)):find(("a*"):rep(20) .. "b") end },'),
  );
  await button(page, "Run").click();
  await sees(page, "was stuck");
  await rewrite(page, taxman(""));
  await button(page, "Run").click();
  await sees(page, "1 of 1 answers kept");
  await asked(page);
});
