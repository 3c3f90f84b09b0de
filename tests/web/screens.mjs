// Every screen, and the way to it.
import { button, ROOT, type } from "./browser.mjs";

const seen = (page, selector) => page.locator(selector).first().waitFor();

async function dialog(page, name, selector) {
  await button(page, name).click();
  await seen(page, `dialog ${selector}`);
  return page;
}

async function at(opening, selector) {
  const page = await opening;
  await seen(page, selector);
  return page;
}

async function played(opening, ...lines) {
  const page = await opening;
  await type(page, ...lines);
  return page;
}

const CAVES =
  "#game=wumpus&seed=1&set=start%3D1&set=wumpus_at%3D4&set=pits_at%3D10,17&set=bats_at%3D12,20";

/** In this order, so that the later screens have games and scores to show. */
export const SCREENS = {
  caves: ({ play }) => played(play(CAVES), "m 8", "m 7", "m 6", "m 5", "/hint"),
  reveal: ({ play }) => played(play(CAVES), "m 2", "shoot 3 4"),
  drawn: ({ play }) => played(play("#game=wumpus&mod=old-mine&seed=1"), "/hint"),
  numbers: ({ play }) => played(play("#game=taxman&set=size%3D30"), "29", "25", "/hint"),
  market: ({ play }) =>
    played(play("#game=furtrader&seed=1&set=post_chance%3D1"), "search rates deal"),
  picture: ({ play }) => played(play("#game=mugwump&seed=1"), "3 4"),
  rules: async ({ play }) => dialog(await play(CAVES), "Rules", ".row"),
  setup: async ({ play }) => dialog(await play(CAVES), "Set up", "select"),
  share: async ({ play }) => dialog(await play(CAVES), "Share", ".joined"),
  refusal: ({ open }) => at(open("#game=wumpsu"), ".trouble"),
  templates: async ({ open }) => dialog(await open(), "Start a mod", "h3"),
  async workshop({ play }) {
    const page = await play("#game=hurkle");
    await button(page, "Mod").click();
    return at(page, ".cm-line");
  },
  // The workshop is left and come back to while its first run may still be under way.
  async fair({ open }) {
    return dialog(await at(open("#/workshop/my-hurkle"), ".cm-line"), "Is it fair?", ".fair");
  },
  home: ({ open }) => at(open(), ".ticket"),
  scores: ({ open }) => at(open("#/scores"), ".ticket"),
  async class({ open }) {
    const page = await open("#/class");
    const names = ["hurkle.save", "taxman-modded.save", "taxman-daily.save", "scores"];
    const files = names.map((name) => `${ROOT}/tests/saves/1/${name}`);
    await page.locator("input[multiple]").setInputFiles(files);
    return at(page, ".passed-over");
  },
  about: ({ open }) => at(open("#/about"), "details"),
};
