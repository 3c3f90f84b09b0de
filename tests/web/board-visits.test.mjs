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

/** The caves that some tunnel runs through on its way between two others, as they are drawn. */
const grazed = (page) =>
  page.evaluate(() => {
    const caves = [...document.querySelectorAll(".cave")].map((cave) => {
      const { x, y, width } = cave.getBoundingClientRect();
      const holds = (at) => Math.hypot(at.x - x - width / 2, at.y - y - width / 2) < width / 2 + 1;
      return { name: cave.querySelector(".name").textContent, holds };
    });
    return [...document.querySelectorAll(".tunnels .wall")].flatMap((tunnel) => {
      const points = Array.from({ length: 51 }, (_, n) =>
        tunnel
          .getPointAtLength((tunnel.getTotalLength() * n) / 50)
          .matrixTransform(tunnel.getScreenCTM()),
      );
      const met = caves.filter(({ holds }) => points.some(holds)).map(({ name }) => name);
      return met.length === 2 ? [] : String(met);
    });
  });

visit(
  "on a phone each tunnel meets two caves, marks differ, and tiles and figures are true",
  async ({ play }) => {
    const page = await play("#game=wumpus&mod=deep-caves&seed=9&set=arrows%3D1");
    await type(page, "shoot 1 stop");
    const marks = await page
      .locator(".key li > :is(.mark, .figure)")
      .evaluateAll((all) => all.map((mark) => [mark.parentNode.textContent, mark.innerHTML]));
    assert.match(String(marks.map(([name]) => name)), /gold.*goblin|goblin.*gold/);
    assert.equal(new Set(marks.map(([, drawing]) => drawing)).size, marks.length);

    for (const link of ["set=map%3Dtorus", "mod=bsd"]) {
      await goPlay(page, `#game=wumpus&seed=3&${link}`);
      assert.ok((await page.locator(".tunnels .wall").count()) >= 20);
      assert.deepEqual(await grazed(page), [], link);
    }

    await goPlay(page, "#game=taxman&set=size%3D300");
    const tiles = await boxes(page, "button.tile");
    const numbers = Array.from({ length: 300 }, (_, n) => `${n + 1}`);
    assert.deepEqual(await page.locator("button.tile").allTextContents(), numbers);
    await type(page, "293", "300");
    assertUnmoved(tiles, await boxes(page, "button.tile"));

    await goPlay(page, "#game=furtrader&seed=1&set=rest%3D2&set=rob_chance%3D0");
    assert.equal(await page.locator(".sums dd").last().textContent(), "$5,750");
    assert.equal(await page.locator(".purse svg").count(), 0);
    await type(page, "status", "status");
    assert.equal(await page.locator(".gauge.is-danger b").textContent(), "0");
  },
  PHONE,
);
