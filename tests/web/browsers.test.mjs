// One short run in each browser. It has Puppeteer, since Playwright needs a Firefox of its own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium, installed, PAGE, require } from "./browser.mjs";

const MOD = 'return { game = "taxman", settings = { size = 9 }, text = { greeting = "Ça va?" } }';

const BROWSERS = {
  Chromium: () => ({ executablePath: chromium(), headless: "shell", args: ["--no-sandbox"] }),
  Firefox: () => ({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? installed("firefox-esr", "firefox"),
  }),
};

async function run(page) {
  const sees = (selector, text) =>
    page.waitForFunction(
      (all, part) => [...document.querySelectorAll(all)].find((it) => it.innerText.includes(part)),
      { polling: 200 },
      selector,
      text,
    );
  const press = async (label) => (await sees("button:enabled", label)).click();
  async function take(number) {
    await sees(".line-ask", "take?");
    await page.type("[aria-label=Answer]", `${number}\n`);
    await sees("[role=log]", `You take ${number}`);
  }

  await page.goto(`${PAGE}#game=taxman&set=size%3D12`);
  await take(11);
  await page.reload();
  await sees("[role=log]", "You take 11");

  await press("Mod");
  await sees("h1", "my-taxman");
  await sees("[role=log]", "I am the taxman");
  await page.click(">>> [aria-label=Script]");
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.evaluate((text) => document.execCommand("insertText", false, text), MOD);
  await press("Run");
  await sees("[role=log]", "Ça va?");
  await press("Share");
  await press("Copy");
  await sees("button", "Copied");

  await page.goto(await page.$eval("[aria-label=Link]", (field) => field.value));
  await sees("h1", "with my-taxman");
  await sees("[role=log]", "Ça va?");
  await take(7);
  assert.equal(await page.$(".notice"), null);
}

for (const [name, options] of Object.entries(BROWSERS)) {
  test(`a game is played, reloaded, modded and shared in ${name}`, async (t) => {
    const defaultViewport = { width: 1280, height: 800 };
    const timeout = 60_000; // only ends a wait that is in vain
    const browser = await require("puppeteer-core").launch({
      ...options(),
      defaultViewport,
      timeout,
    });
    t.after(() => browser.close());
    const [page] = await browser.pages();
    const errors = [];
    page.setDefaultTimeout(timeout);
    page.on("pageerror", (error) => errors.push(String(error)));
    await run(page);
    assert.deepEqual(errors, []);
  });
}
