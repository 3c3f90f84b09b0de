// A test in the browser. Each has a profile of its own, and fails if the page logs an error, breaks
// its own policy or makes a request.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { asked, button, DESKTOP, launch, PAGE, THRIFTY } from "./browser.mjs";

const PATIENCE_MS = 60_000; // nothing here is timed: this only ends a wait that is in vain

/** The page as if it were on a site. Nothing is sent: the test's browser answers for it. */
export const HOSTED = "http://localhost/typein.html";

let browser;
before(async () => (browser = await launch(THRIFTY)));
after(() => browser.close());

/** `body` gets `open(fragment)`, which returns a new tab, and the profile. */
export function visit(name, body, options = DESKTOP) {
  test(name, async () => {
    const profile = await browser.newContext({ reducedMotion: "reduce", ...options });
    const faults = [];
    profile.setDefaultTimeout(Number(process.env.TYPEIN_PATIENCE ?? PATIENCE_MS));
    profile.on("weberror", (error) => faults.push(String(error.error())));
    profile.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    profile.on("request", (request) => {
      const url = request.url();
      if (!/^(file|blob|data):/.test(url) && url !== HOSTED) faults.push(url);
    });
    async function open(fragment = "", address = PAGE) {
      const page = await profile.newPage();
      if (address === HOSTED)
        await page.route(HOSTED, (route) => route.fulfill({ path: fileURLToPath(PAGE) }));
      await page.goto(address + fragment);
      return page;
    }
    async function play(fragment, address) {
      const page = await open(fragment, address);
      await asked(page);
      return page;
    }
    try {
      await body({ open, play, profile });
      assert.deepEqual(faults, []);
    } finally {
      await profile.close();
    }
  });
}

export const story = (page) => page.getByRole("log").innerText();

/** Waits for that text, or pattern, to be seen. */
export const sees = (where, text) =>
  where.getByText(text).filter({ visible: true }).first().waitFor();

/** The `files` field of a link, made as docs/web.md says. */
export const filesField = (files) =>
  `files=${gzipSync(JSON.stringify(files)).toString("base64url")}`;

export const withMod = (game, text) =>
  `#game=${game}&seed=3&mod=gift&${filesField({ "gift.lua": text })}`;

/** The fragment that Share gives. */
export async function linkOf(page) {
  await button(page, "Share").click();
  const link = new URL(await page.getByLabel("Link").inputValue()).hash;
  await button(page, "Close").click();
  return link;
}

export async function choose(page, label, path) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, label).click(),
  ]);
  await chooser.setFiles(path);
}

export async function downloaded(page, label, path) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, label).click(),
  ]);
  await download.saveAs(path);
  return download.suggestedFilename();
}

/** Starts a draft from the home screen. */
export async function draft(open, from) {
  const page = await open();
  await button(page, "Start a mod").click();
  await page.getByRole("dialog").getByRole("button", { name: from }).click();
  await page.locator("[role=log] .line-ask").first().waitFor({ state: "attached" });
  return page;
}

export const editor = (page) => page.getByRole("textbox", { name: "Script" });

export async function rewrite(page, text) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}
