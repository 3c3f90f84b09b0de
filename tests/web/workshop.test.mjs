// Drafts among other drafts and among friends. mod.test.mjs has the editor and one draft.
import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { asked, button, go, PHONE, turn, type } from "./browser.mjs";
import { typein, write } from "./terminal.mjs";
import { draft, editor, linkOf, rewrite, sees, story, visit, withMod } from "./visitor.mjs";

const run = (page) => turn(page, () => button(page, "Run").click());
const marked = (page, hasText) =>
  page.locator(".cm-line:has(.cm-lintRange-error)", { hasText }).waitFor();
const named = (page, name) => page.getByRole("heading", { name: `${name} in the` }).waitFor();
const asking = (words, more = "") =>
  `return { game = "taxman", settings = { size = 9 }, text = { ask_take = ${words} },\n${more} }`;

/** As from the desktop, onto the editor. */
async function dropScript(page, name, text, opened = name) {
  const session = await page.context().newCDPSession(page);
  const { x, y } = await page.locator(".cm-content, .stage").first().boundingBox();
  const data = { items: [], files: [write(`dropped/${name}.lua`, text)], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: x + 20, y: y + 10, data });
  await named(page, opened);
}

async function addFile(page, name) {
  await button(page, "Files").click();
  await page.getByLabel("Name of the new file").fill(name);
  await button(page, "Add").click();
}

visit(
  "a draft with an error is shared, and opens at its line beside one's own",
  async ({ open }) => {
    const page = await open(withMod("taxman", asking('"Old?"', "oops oops")));
    await marked(page, "oops oops");
    await named(page, "gift");
    for (const tool of ["Is it fair?", "Test"]) {
      await button(page, tool).click();
      await sees(page, `Mend this error first: “${tool}”`);
    }
    await rewrite(page, asking('"Mine?"', "rules = { setup = function() error('jam') end }"));
    const link = await linkOf(page);
    await rewrite(page, asking('"Mine?"'));
    await button(page, "Run").click();
    await asked(page);
    const own = await linkOf(page);

    await go(page, link);
    await named(page, "gift-2");
    await marked(page, "error('jam')");
    await page.goBack();
    await named(page, "gift");
    await sees(page.getByRole("log"), "Mine?");
    await go(page, link);
    await named(page, "gift-2"); // and no third

    await go(page, withMod("taxman", asking('"A friend\'s?"')));
    await sees(page.getByRole("log"), "A friend's?");
    await type(page, "7");
    await page.reload(); // so that the script is only in the save
    await asked(page);
    await type(page, "/reload");
    await sees(page, "1 of 1 answers kept");
    assert.match(await story(page), /answers kept[^]*A friend's\?$/);

    // One's own draft, played as a variant, is read again.
    await go(page, own);
    await sees(page.getByRole("log"), "Mine?");
    await go(page, "#/workshop/gift");
    await rewrite(page, asking('"Newer?"'));
    await type(page, "/reload");
    await sees(page.getByRole("log"), "Newer?");
    await page.goBack();
    await sees(page.getByRole("log"), "Mine?");
    await type(page, "/reload");
    await sees(page.getByRole("log"), "Newer?");
  },
);

visit("drafts see each other, gain files, and travel together", async ({ open }) => {
  const page = await draft(open, /^A new game/);
  await button(page, "Test").click();
  await sees(page, "1 test passed.");
  await dropScript(page, "rude", 'return { game = "my-game", text = { higher = require("cry") } }');
  await addFile(page, "cry me.lua");
  await sees(page.getByRole("dialog"), "letters, digits");
  await page.getByLabel("Name of the new file").fill("cry");
  await button(page, "Add").click();
  assert.equal(await page.getByLabel("File", { exact: true }).inputValue(), "rude/cry.lua");
  await rewrite(page, 'return "Up, fool."');

  await go(page, "#/");
  await button(page, "Start a mod").click();
  await button(page, /^my-game A mod of your own game/).click();
  await asked(page);
  const tests = `tests = { { answers = { 1 }, expect = function(_, said)
    assert(said:find("Up, sir")) end } }`;
  await dropScript(
    page,
    "both",
    `return { game = "my-game", needs = { "rude" }, -- needs = { "my-game-mod" }\n${tests} }`,
  );
  await asked(page);
  await button(page, "Test").click();
  await sees(page, "0 of 1 test passed.");
  await sees(page.getByLabel("Editor"), /The game went[^]*Up, fool/);
  await marked(page, "Up, sir");

  const link = await linkOf(page);
  const files = JSON.parse(
    gunzipSync(Buffer.from(new URLSearchParams(link).get("files"), "base64url")),
  );
  assert.deepEqual(Object.keys(files).sort(), [
    "both.lua",
    "my-game.lua",
    "rude/cry.lua",
    "rude/init.lua",
  ]);

  await go(page, link);
  await asked(page);
  await button(page, "Set up").click();
  await button(page, "Start this game").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await asked(page);
  await type(page, "1");
  await sees(page, /Up, fool|it was 1!/);

  // A game that is given another name answers to it.
  await dropScript(page, "my-game", 'return {\n  name = "my-game",\n}', "my-game-2");
  await sees(editor(page), '"my-game-2"');
  await go(page, "#/workshop/both");
  await named(page, "both");

  // Two files of one name are refused, and a file that is removed is gone from the game.
  await addFile(page, "lib/one.lua");
  await go(page, "#/workshop/rude");
  await named(page, "rude");
  await addFile(page, "lib/one.lua");
  await rewrite(page, "return 2");
  await run(page);
  await button(page, "Files").click();
  await button(page, "Remove rude/cry.lua").click();
  await button(page, "Remove it for good").click();
  await button(page, "Close").click();
  await button(page, "Run").click();
  await marked(page, 'require("cry")');
  await go(page, "#/workshop/both");
  await sees(page, "each has its own lib/one.lua");

  // An error with no line leaves the choice to the player.
  await go(page, withMod("taxman", 'return { game = "taxman", needs = { "rude" } }'));
  await button(page, "Open its script in the workshop").click();
  await named(page, "gift");
});

visit(
  "a phone learns from an example, and is told which games failed",
  async ({ open }) => {
    const page = await open();
    await button(page, "Learn how").tap();
    await button(page, "Next step").tap();
    await button(page, "Open north").tap();
    await named(page, "north");
    await button(page, "Run").tap();
    await sees(page, /Arctic fox/i);
    await button(page, "Learn").tap();
    await sees(page, "Save a spreadsheet");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);

    const text = `return { game = "wumpus", rules = { startle = function()\nerror("boo") end } }`;
    write("mods/north.lua", text);
    const [{ vs }] = typein(
      "sim wumpus --games 200 --bot random".split(" ").concat("--vs=--mod north"),
    );
    assert.ok(vs.errors > 1 && vs.errors < 200);
    await button(page, "Code").tap();
    await rewrite(page, text);
    await button(page, "Is it fair?").tap();
    await page.getByLabel("Bot").selectOption("random");
    await sees(page, `${vs.errors} games failed, and the figures leave them out`);
    await sees(page, `${vs.wins} of ${200 - vs.errors}`);
    await button(page, "Show the line").tap();
    await marked(page, "boo");

    await go(page, "#/");
    await button(page, "Start a mod").tap();
    await page.getByLabel("Its name").fill("Zoë's Game");
    await button(page, /^An ordinary Lua program/).tap();
    await named(page, "zoes-game");
    await button(page, "Game").tap();
    await asked(page);
    await type(page, "abc");
    assert.match(await story(page), /not a number\.\s+Your guess/);
  },
  PHONE,
);

visit("a double click starts one draft", async ({ open }) => {
  const page = await open();
  /** Both clicks come before the first has been kept, however fast the machine is. */
  async function startBy(label, name) {
    await button(page, label).evaluate((it) => [it.click(), it.click()]);
    await named(page, name);
    await page.locator("[role=log] .line-ask").first().waitFor({ state: "attached" });
  }
  await button(page, "Start a mod").click();
  await startBy(/^An ordinary Lua program/, "my-program");
  await asked(await go(page, "#game=hurkle"));
  await startBy("Mod", "my-hurkle");
  await go(page, "#/");
  await startBy("Learn how", "");
  await go(page, "#/");
  await sees(page, "my-hurkle");
  const drafts = await page.locator("section:has(.invitation) .shelf b").allTextContents();
  assert.equal(drafts.length, 3, String(drafts));
});
