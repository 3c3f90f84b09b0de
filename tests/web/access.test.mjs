// axe-core on every screen. TYPEIN_SHOTS names a folder for a screenshot of each.
import assert from "node:assert/strict";
import { DESKTOP, go, goPlay, PHONE, require } from "./browser.mjs";
import { SCREENS } from "./screens.mjs";
import { visit } from "./visitor.mjs";

const { source } = require("axe-core");
const shots = process.env.TYPEIN_SHOTS;

/** Goes everywhere in one tab, since loading the page and axe costs more than the check. */
async function inOneTab(visitor) {
  const page = await visitor.open("#/about");
  await page.evaluate(source);
  return { open: (fragment = "#/") => go(page, fragment), play: (link) => goPlay(page, link) };
}

async function faultsOf(page, width) {
  const { violations } = await page.evaluate(() =>
    window.axe.run({ resultTypes: ["violations"], preload: false }),
  );
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`),
  );
  const widest = await page.evaluate(() => document.documentElement.scrollWidth);
  return widest > width ? [...faults, `it is ${widest} pixels wide`] : faults;
}

// Each size and each theme once; with screenshots, all four pairs.
for (const [size, device, themes] of [
  ["phone", PHONE, ["light", "dark"]],
  ["desktop", DESKTOP, ["dark", "light"]],
]) {
  for (const colorScheme of themes.slice(0, shots ? 2 : 1)) {
    const check = async (visitor) => {
      const [faults, tab] = [[], await inOneTab(visitor)];
      for (const [name, reach] of Object.entries(SCREENS)) {
        const page = await reach(tab);
        if (shots)
          await page.screenshot({
            path: `${shots}/${size}-${colorScheme}-${name}.png`,
            fullPage: name === "home",
          });
        faults.push(
          ...(await faultsOf(page, device.viewport.width)).map((fault) => `${name}: ${fault}`),
        );
      }
      assert.deepEqual(faults, []);
    };
    visit(`every screen is accessible on a ${colorScheme} ${size}`, check, {
      ...device,
      colorScheme,
    });
  }
}
