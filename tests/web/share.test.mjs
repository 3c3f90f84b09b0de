import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { answerBox, asked, button, go, goPlay, ROOT, type } from "./browser.mjs";
import { HOME, typein, write } from "./terminal.mjs";
import {
  choose,
  downloaded,
  draft,
  editor,
  filesField,
  linkOf,
  rewrite,
  sees,
  story,
  visit,
  withMod,
} from "./visitor.mjs";

const OPEN = "Open a save or a script";
const GREETER =
  'return { game = "taxman", settings = { size = 9 }, text = { greeting = "Ça va, 你好?" } }';

visit("the frozen links open", async ({ open }) => {
  const page = await open("#/about");
  const frozen = JSON.parse(readFileSync(`${ROOT}/tests/web/links.json`, "utf8"));
  for (const { link, answers, says } of frozen) {
    await type(await goPlay(page, link), ...answers);
    for (const text of says) assert.ok((await story(page)).includes(text), `${link}: ${text}`);
  }
});

visit(
  "a link starts the same game, with its set-up answers and none of its moves",
  async ({ play }) => {
    const page = await play("#game=taxman&set=missing%3D5&mod=factor-monster");
    await type(page, "no 40");
    const numbers = await page.locator(".tiles").innerText();
    await type(page, await page.locator(".tiles .open").first().innerText());
    const link = await linkOf(page);
    assert.match(
      link,
      /^#link=2&game=taxman&seed=\d+&set=missing%3D5&set=size%3D40&mod=factor-monster&end$/,
    );
    const friend = await goPlay(page, `${link}).`); // as in a sentence
    assert.equal(await friend.locator(".tiles").innerText(), numbers);
    assert.equal(await friend.locator(".line-answer").count(), 0);
  },
);

visit("a link carries a draft, and opening one never replaces a draft", async ({ open, play }) => {
  const page = await draft(open, /^Taxman/);
  await rewrite(page, GREETER);
  const link = await linkOf(page);
  await rewrite(page, GREETER.replace("Ça va", "Mine"));

  const friend = await play(link);
  assert.match(await story(friend), /Ça va, 你好\?/);
  await button(friend, "Mod").click();
  await friend.getByRole("heading", { name: "my-taxman-2" }).waitFor();
  assert.equal(await editor(friend).innerText(), GREETER);
  await sees(await go(friend, "#/workshop/my-taxman"), "Mine, 你好?");
});

visit("a game is exported as a page of its own", async ({ play }) => {
  const page = await play(withMod("taxman", GREETER));
  await button(page, "Share").click();
  const path = join(HOME, "own.html");
  assert.equal(await downloaded(page, "Export a page", path), "gift.html");
  const own = await play("", pathToFileURL(path).href);
  await type(own, "7");
  await own.reload();
  await asked(own);
  assert.match(await story(own), /Ça va[^]*You take 7/);
  const first = await linkOf(own);
  await own.getByRole("link", { name: "typein" }).click();
  await own.getByRole("link", { name: "Play a new game" }).click();
  await sees(own, "Ça va");
  const seeds = [first, await linkOf(own)].map((link) => new URLSearchParams(link).get("seed"));
  assert.equal(new Set(["3", ...seeds]).size, 3);
});

visit("saves go to the terminal and come back, as Windows saves them too", async ({ play }) => {
  const page = await play(withMod("taxman", GREETER));
  await type(page, "7", "9", "/undo");
  await button(page, "Share").click();
  await downloaded(page, "Download the save", join(HOME, "a.save"));
  assert.equal(typein(["resume", "a.save"], ["4"]).at(-1).view.player, 11);

  const text = readFileSync(join(HOME, "a.save"), "utf8").replaceAll("\n", "\r\n");
  const back = await go(page, "#/");
  await choose(back, OPEN, write("windows.save", `\ufeff${text}`));
  await sees(back, "You have 11");
  assert.match(await linkOf(back), /&mod=gift&files=/);
});

visit("scripts come from files and folders, and go to the terminal", async ({ open }) => {
  const page = await open();
  await choose(page, OPEN, write("My Mod.lua", `\ufeff${GREETER}\r\n`));
  await sees(page.getByRole("log"), "Ça va, 你好?");
  assert.equal(await downloaded(page, "Download", join(HOME, "mods/back.lua")), "My-Mod.lua");
  assert.ok(typein(["taxman", "--mod", "back"]).some((event) => event.text === "Ça va, 你好?"));

  write("two/init.lua", 'return require("part")');
  write("two/part.lua", GREETER);
  const folder = await go(page, "#/");
  await choose(folder, "Open a folder", join(HOME, "two"));
  await sees(folder.getByRole("log"), "Ça va, 你好?");
  assert.equal(await downloaded(folder, "Download", join(HOME, "two.zip")), "two.zip");
  assert.match(readFileSync(join(HOME, "two.zip"), "utf8"), /^PK[^]*two\/part\.lua[^]*Ça va/);
});

visit("a bad link is refused, by its cause", async ({ open }) => {
  const page = await open("#/about");
  const whole = withMod("taxman", GREETER);
  for (const [link, cause] of [
    [whole.slice(0, -3), "cut off or damaged"],
    [whole.replace(/files=.*/, "files="), "cut off or damaged"],
    [whole.replace(/&files=.*/, ""), 'There is no mod "gift"'],
    [whole.replace(/les=.*/, ""), "may be cut off"],
    ["#link=2&game=taxman&seed=12", "cut off"],
    [withMod("taxman", " ".repeat(2 ** 21)), "over the limit of 1 MiB"],
    [`#game=taxman&${filesField({ "../typein/scripts/lib/boot.lua": "" })}`, "cut off or damaged"],
    ["#game=wumpsu", 'Did you mean "wumpus"?'],
    ["#game=--help", "no name of a game"],
    ["#game=taxman&set=--bot%3Dbest", "set=size%3D6"],
    ["#game=taxman&set=size%3D0", /size must be an integer from 1/i],
    ["#game=taxman&daily=2026-02-30", /^daily needs a date/i],
    ["#seed=7", "names no game"],
  ]) {
    await go(page, link);
    await sees(page.getByRole("main").getByRole("alert"), cause);
  }
});

visit(
  "a bad file is refused, and a damaged save goes on from before the damage",
  async ({ open }) => {
    typein(["taxman", "size=12", "--save", "good.save"], ["11", "9", "6"]);
    const good = readFileSync(join(HOME, "good.save"), "utf8");
    const page = await open();
    for (const [name, data, cause] of [
      ["notes.md", "hello", "notes.md is not a typein save"],
      ["notes.txt", "hello", "notes.txt may be a map or a sheet"],
      ["cut.save", good.slice(0, 2000), "cut.save"],
      ["new.save", "typein-save 9\n", "newer typein"],
      ["code.lua", Buffer.from("\x1bLuaT\0\0\0"), "code.lua"],
      ["a$$.lua", Buffer.from("-- été", "latin1"), "a$$.lua"],
      ["huge.lua", "-".repeat(5 * 2 ** 20), "over the limit"],
      ["hurt.save", good.replace("take? 9", "take? 8"), "goes on from before that"],
    ]) {
      await choose(page, OPEN, write(name, data));
      await sees(page.getByRole("alert"), cause);
    }
    await asked(page);
    assert.deepEqual(await page.locator(".line-answer").allInnerTexts(), ["11"]);
  },
);

visit("a stranger's words are only text, and the policy forbids the rest", async ({ play }) => {
  const markup = "<img src=x onerror=alert(1)></script>";
  const game = `return { title = "${markup}", draw = function() return { "${markup}" } end,
    _board = function() return { kind = "caves", caves = 7 } end,
    play = function(game) game:say("${markup}") game:ask { id = "a", prompt = "${markup}", choices = { "<b>" } } end }`;
  const page = await play(`#game=gift&${filesField({ "gift.lua": game })}`);
  assert.equal(await page.getByRole("heading", { level: 1 }).innerText(), markup);
  assert.ok((await story(page)).includes(markup));
  await button(page, "<b>").waitFor();
  assert.equal(await page.locator("img").count(), 0);
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  assert.match(policy, /^default-src 'none'; script-src 'sha256-[^']+' 'wasm-unsafe-eval';/);
  assert.doesNotMatch(policy, /'unsafe-|\*|https?:/);
});

for (const [name, code, message] of [
  [
    "an endless loop",
    "while true do pcall(function() while true do end end) end",
    /gift\.lua:1: .*limit of 2 s/,
  ],
  ["an endless pattern", '(("a"):rep(99)):find(("a*"):rep(20) .. "b")', "was stuck"],
  ["endless recursion", "local function f() return 1 + f() end f()", /gift\.lua:1/],
  ["endless talk", 'while true do game:say("more") end', /gift\.lua:1/],
]) {
  visit(`${name} is stopped, and the game goes on from before it`, async ({ play }) => {
    const turn = `turn = function(base, game) base(game) if game.state.player == 5 then ${code} end end`;
    const page = await play(
      withMod("taxman", `return { game = "taxman", settings = { size = 9 }, rules = { ${turn} } }`),
    );
    await answerBox(page).fill("5");
    await answerBox(page).press("Enter");
    await sees(page.getByRole("alert"), message);
    await button(page, "Go back to the last question").click();
    await asked(page);
    await type(page, "7");
    assert.match(await story(page), /You take 7/);
  });
}
