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

export const launch = () =>
  require("playwright-core").chromium.launch({ executablePath: chromium() });

export const answerBox = (page) => page.getByLabel("Answer", { exact: true });
export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });

/** Waits until the story ends on a question or a result. */
export const asked = (page) =>
  page
    .locator("[role=log] > :last-child:is(.line-ask, .line-result)")
    .waitFor({ state: "attached" });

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
