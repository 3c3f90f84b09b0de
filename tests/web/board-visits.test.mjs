// The boards in a browser: what only a layout or a component's memory can get wrong.
import assert from "node:assert/strict";
import { button, goPlay, PHONE, turn, type } from "./browser.mjs";
import { sees, visit } from "./visitor.mjs";

const boxes = (page, selector) =>
  page.locator(selector).evaluateAll((all) =>
    Object.fromEntries(
      all.map((each) => {
        const { x, y, width } = each.getBoundingClientRect();
        return [(each.querySelector(".name") ?? each).textContent, [x, y, width].join()];
      }),
    ),
  );

function assertUnmoved(before, after) {
  const both = Object.keys(before).filter((name) => name in after);
  assert.ok(both.length > 3);
  for (const name of both) assert.equal(after[name], before[name], name);
}

const ENGLISH = /\b(cave|pick|you|of|the|arrows?|take|numbers|fur|held|range|price|cash|worth)\b/i;
const assertFrench = async (board) => assert.doesNotMatch(await board.ariaSnapshot(), ENGLISH);

visit(
  "caves keep still as the key and a mod's lines change, and a hint outlasts shoot",
  async ({ play }) => {
    const page = await play("#game=wumpus&mod=deep-caves&seed=9");
    const first = await boxes(page, ".cave");
    for (const name of ["Cave 1", "Cave 6"]) await turn(page, () => button(page, name).click());
    await sees(page.locator(".key"), "glint");
    assertUnmoved(first, await boxes(page, ".cave"));
    await type(page, "shoot", "1", "/undo");
    assert.equal(await page.locator(".line-drawing, .line-laid-out").count(), 0);
    await type(page, "1");
    assert.equal(await page.locator(".tunnels .lit").count(), 3);

    await goPlay(page, "#game=wumpus&seed=7&set=map%3Drandom&set=caves%3D60");
    const near = await boxes(page, ".cave");
    await type(page, "9");
    assertUnmoved(near, await boxes(page, ".cave"));
    assert.ok((await page.locator(".tunnels .stub").count()) > 0);

    await goPlay(page, "#game=wumpus&seed=3&set=map%3Dtorus");
    await type(page, "6", "/hint", "shoot");
    for (const next of ["2", "7"]) {
      assert.equal(await page.locator(".planned .shaft").count(), 5);
      assert.equal(await page.locator(".cave.advised .name").innerText(), next);
      await turn(page, () => page.locator(".cave.advised").click());
    }
    await turn(page, () => page.locator(".cave.open:not(.advised)").click());
    assert.equal(await page.locator(".planned .shaft").count(), 0);
  },
);

visit(
  "on a phone a hint turns to its tile, caves keep still, and a French board has no English",
  async ({ play }) => {
    const page = await play("#game=taxman&mod=taxman-fr&set=size%3D600");
    await type(page, "/hint");
    await sees(page, "Prendre 599, et payer 1.");
    await page.waitForFunction(() => {
      const tile = document.querySelector(".tile.eyed");
      const { x, y, width, height } = tile.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === tile;
    });
    await turn(page, () => page.locator(".tile.eyed").tap());
    await button(page, "1–300").tap();
    await button(page, "1, au percepteur").waitFor();
    await assertFrench(page.locator(".numbers"));

    await goPlay(page, "#game=wumpus&mod=bsd&seed=3");
    const caves = await boxes(page, ".cave");
    await turn(page, () => button(page, "shoot").tap());
    assertUnmoved(caves, await boxes(page, ".cave"));

    for (const [link, board] of [
      ["wumpus&mod=wumpus-fr&set=map%3Drandom&set=caves%3D60", ".caves"],
      ["furtrader&mod=furtrader-fr", ".market"],
    ]) {
      await goPlay(page, `#game=${link}&seed=7`);
      await assertFrench(page.locator(board));
    }
  },
  PHONE,
);
