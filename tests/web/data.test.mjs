// Maps and sheets on the page.
import assert from "node:assert/strict";
import { join } from "node:path";
import { asked, button, goPlay, turn, type } from "./browser.mjs";
import { HOME, typein, write } from "./terminal.mjs";
import { choose, draft, linkOf, rewrite, sees, story, visit } from "./visitor.mjs";

const CAVE = "Hall --- 2 --- 3 --- 4\n|                    |\nWell --- 5 --- 6 --- 7\n";
const PRICES = "Prices\nName;Low;High;Start\nRenard argenté;90;1.500;3\n";

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

async function placeOf(page, name) {
  const cave = page.locator(".cave", { has: page.locator(`.name:text-is("${name}")`) });
  return cave.evaluate(({ style }) =>
    [style.left, style.top].map(parseFloat).map((n) => Math.abs(Math.round(n))),
  );
}

visit(
  "a dropped drawing is played where it was drawn, and its link carries it",
  async ({ play }) => {
    const page = await play("#game=wumpus&seed=1");
    await drop(page, "bad.txt", "1 --- 2 ---");
    await sees(page, /bad.txt, line 1, column 11/);
    await drop(page, "my cave.txt", CAVE);
    const [hall, well, four] = [
      await placeOf(page, "Hall"),
      await placeOf(page, "Well"),
      await placeOf(page, "4"),
    ];
    assert.deepEqual([hall[0], well[0], four], [0, 0, [100, hall[1]]]);
    assert.ok(well[1] > hall[1]);
    await asked(page);
    const told = await story(page);
    assert.equal(await story(await goPlay(page, await linkOf(page))), told);
  },
);

visit("a sheet is chosen under Set up, and stays when that is opened again", async ({ play }) => {
  const page = await play("#game=furtrader&seed=1");
  write("prices.csv", PRICES);
  await button(page, "Set up").click();
  await page.getByLabel("A file for furs").setInputFiles(join(HOME, "prices.csv"));
  await page.waitForFunction(() =>
    [...document.querySelectorAll("input")].some((input) => input.value === "@prices.csv"),
  );
  await button(page, "Start this game").click();
  await sees(page, "3 Renard argenté");
  await button(page, "Set up").click();
  await page.getByLabel("cash", { exact: true }).fill("4321");
  await button(page, "Start this game").click();
  await sees(page, "$4,321 in cash");
  await sees(page, "3 Renard argenté");
});

visit("a terminal's save brings its map from any folder into a link", async ({ open }) => {
  write("maps/cave.txt", CAVE);
  typein(["wumpus", "map=@maps/cave.txt", "--seed=1", "--save=drawn.save"]);
  const page = await open();
  await choose(page, "Open a save or a script", join(HOME, "drawn.save"));
  await asked(page);
  await placeOf(await goPlay(page, await linkOf(page)), "Well");
});

visit(
  "a draft's drawing, in the script or dropped beside it, shows at Run",
  async ({ open, play }) => {
    const page = await draft(open, /^Hunt the Wumpus/);
    const mod = (map) => `return { game = "wumpus", settings = { map = ${map} } }`;
    await rewrite(page, mod(`[[\n${CAVE}]]`));
    await turn(page, () => button(page, "Run").click());
    await placeOf(page, "Well");
    await rewrite(page, mod('"@cave.txt"'));
    await drop(page, "cave.txt", CAVE.replace("Well", "Pool"));
    await placeOf(page, "Pool");
    const friend = await play(await linkOf(page));
    await button(friend, "Mod").click();
    await friend.getByLabel("File").selectOption("cave.txt");
    await placeOf(friend, "Pool");
    await type(friend, "/hint");
  },
);
