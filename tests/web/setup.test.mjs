import assert from "node:assert/strict";
import { asked, button, goPlay } from "./browser.mjs";
import { write } from "./terminal.mjs";
import { filesField, sees, visit } from "./visitor.mjs";

const MOBIUS = filesField({
  "twist.lua": 'return { game = "wumpus", settings = { map = "mobius" } }',
});

visit("Set up shows what will be played", async ({ play }) => {
  const page = await play(`#game=wumpus&set=map%3Dmobius&mod=twist&${MOBIUS}`);
  const field = (key) => page.getByLabel(key, { exact: true });
  const ready = () => button(page, "Start this game").and(page.locator(":enabled")).waitFor();
  async function start() {
    await button(page, "Start this game").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await asked(page);
    return new URLSearchParams(new URL(page.url()).hash.slice(1));
  }

  await button(page, "Set up").click();
  await page.getByLabel(/^twist/).uncheck();
  await ready();
  await field("map").selectOption("mobius");
  await page.getByLabel(/^twist/).check();
  await ready();
  assert.equal(await field("map").evaluate((it) => it.selectedOptions[0]?.text), "mobius");

  await goPlay(page, "#game=furtrader&daily=2026-12-25");
  await button(page, "Set up").click();
  await page.getByLabel(/^furtrader-fr/).check();
  await ready();
  assert.ok(await field("cash").isDisabled());
  assert.equal(await field("turns").getAttribute("placeholder"), "30");
  const daily = await start();
  assert.deepEqual([daily.get("daily"), daily.get("mod")], ["2026-12-25", "furtrader-fr"]);

  await button(page, "Set up").click();
  await page.getByLabel(/^The game of 2026-12-25/).uncheck();
  await page.getByLabel(/^furtrader-fr/).uncheck();
  await field("furs.haggis.start").fill("9");
  await field("cash").fill("77");
  await page.getByLabel(/^hudson-bay/).check();
  await field("furs.beaver.start").fill("5");
  assert.equal(await field("furs.haggis.start").count(), 0);
  await page.getByLabel(/^hudson-bay/).uncheck();
  const sheet = write("otters.csv", "name,low,high,start\notter,10,20,3\n");
  await page.getByLabel("A file for furs").setInputFiles(sheet);
  await field("furs.otter.start").fill("4");
  const own = await start();
  assert.deepEqual(own.getAll("set").sort(), ["cash=77", "furs.otter.start=4", "furs=@otters.csv"]);
  assert.equal(own.get("daily"), null);
  await sees(page, "4 otter");
});
