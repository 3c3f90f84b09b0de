// Chromium with the page in it, opened from a file as a player would.
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const ROOT = resolve(import.meta.dirname, "../..");
export const BUILD = resolve(ROOT, process.env.TYPEIN_BUILD ?? "build");
export const PAGE = pathToFileURL(`${BUILD}/web/index.html`).href;

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export const require = createRequire(`${ROOT}/src/web/`);

/** The path of the first of these programs that there is. */
export function installed(...names) {
  const find = names.map((name) => `command -v ${name}`).join(" || ");
  return execFileSync("sh", ["-c", find], { encoding: "utf8" }).trim();
}

// The shell is the same engine without a browser's window around each tab, which doubles the cost.
export const chromium = () =>
  process.env.CHROMIUM ?? installed("chromium-headless-shell", "chromium");

// Fewer processes, and no optimising of WebAssembly that is about to be thrown away.
export const THRIFTY = [
  "--disable-gpu",
  "--disable-software-rasterizer",
  "--in-process-gpu",
  "--enable-features=NetworkServiceInProcess2",
  "--js-flags=--wasm-tiering-budget=100000000 --single-threaded-gc",
];

export const launch = (args = []) =>
  require("playwright-core").chromium.launch({ executablePath: chromium(), args });

export const answerBox = (page) => page.getByLabel("Answer", { exact: true });
export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });

/** Waits until the story ends on a question or a result. */
export const asked = (page) =>
  page
    .locator("[role=log] > :last-child:is(.line-ask, .line-result)")
    .waitFor({ state: "attached" });

/** To another screen in the same tab, which costs far less than a new one. */
export async function go(page, fragment) {
  const before = await page.locator("main").elementHandle();
  await page.evaluate((to) => {
    history.pushState(null, "", to);
    dispatchEvent(new PopStateEvent("popstate"));
  }, fragment);
  await page.waitForFunction((screen) => !screen.isConnected, before);
  return page;
}

export async function goPlay(page, fragment) {
  await asked(await go(page, fragment));
  return page;
}

/** Does something that adds to the story, and waits for the question after it. */
export async function turn(page, action) {
  const last = await page.locator("[role=log] > :last-child").elementHandle();
  await action();
  await page.waitForFunction((line) => !line.isConnected || line.nextSibling, last);
  await asked(page);
}

export async function type(page, ...lines) {
  for (const line of lines) {
    await answerBox(page).fill(line);
    await turn(page, () => answerBox(page).press("Enter"));
  }
}
