// The general advisor on the page. engine.test.mjs holds its hints against the terminal's.
import assert from "node:assert/strict";
import { asked, button, goPlay, turn } from "./browser.mjs";
import { filesField, sees, story, visit, withMod } from "./visitor.mjs";

const FORK = `return { play = function(game)
  local way = game:ask { prompt = "Way?", choices = { "left", "right" } }
  return { outcome = way == "right" and "win" or "loss" }
end }`;
const WRAPPER = `return { game = "taxman", settings = { size = 6 },
  rules = { turn = function(base, ...) return base(...) end } }`;

/** The page's patience ends at once, and no Worker can answer between these microtasks. */
async function hintAndStop(hint) {
  const wait = setTimeout;
  window.setTimeout = (action, ms) => (ms ? queueMicrotask(action) : wait(action));
  hint.click();
  for (let n = 0; n < 50; n++) await Promise.resolve();
  window.setTimeout = wait;
  const shown = [hint.ariaBusy, document.querySelector(".offers").textContent];
  document.querySelector(".offers button").click();
  return shown;
}

visit(
  "think hints, can be stopped, gives a second opinion, and plays a minute",
  async ({ play }) => {
    const page = await play(`#game=fork&${filesField({ "fork.lua": FORK })}`);
    await turn(page, async () =>
      assert.deepEqual(await button(page, "Hint").evaluate(hintAndStop), ["true", "Thinking…Stop"]),
    );
    assert.equal(await story(page), "Way?");
    await page.locator(".failure").waitFor({ state: "detached" });
    for (const name of ["Hint", "Do that"]) await turn(page, () => button(page, name).click());
    assert.match(await story(page), /Hint: right[^]*imagined[^]*Won/);

    await goPlay(page, withMod("taxman", WRAPPER));
    await turn(page, () => button(page, "Hint").click());
    assert.match(await story(page), /Hint: 5[^]*A second opinion: 5/);

    await page.clock.setFixedTime(new Date("2040-01-01T12:00Z"));
    await button(page, "Mod").click();
    await page.getByRole("heading", { name: "gift in the workshop" }).waitFor();
    await asked(page);
    await button(page, "Is it fair?").click();
    const games = page.getByLabel("Games", { exact: true });
    await games.selectOption("30");
    await page.getByLabel("Bot").selectOption("think");
    assert.equal(await games.inputValue(), "a minute of");
    await sees(page, /^[1-9]\d* so far/);
    await page.clock.setFixedTime(new Date("2040-01-01T12:01Z"));
    await page.locator(".verdict h3").waitFor();
    await sees(page, /^of \d+ games?;/);
    assert.equal(await page.getByText("could only guess").count(), 0);
  },
);

visit("Is it fair? says when think could only guess", async ({ play }) => {
  const open = FORK.replace(/choices = {.*?}/, 'kind = "text"');
  const page = await play(`#game=fork&${filesField({ "fork.lua": open })}`);
  await button(page, "Mod").click();
  await page.getByRole("heading", { name: "fork in the workshop" }).waitFor();
  await asked(page);
  await button(page, "Is it fair?").click();
  await page.getByLabel("Bot").selectOption("think");
  await sees(page, "could only guess");
});
