import assert from "node:assert/strict";
import { answerBox, asked, button, DESKTOP, go, goPlay, PHONE, turn, type } from "./browser.mjs";
import { filesField, sees, story, visit, withMod } from "./visitor.mjs";

const CAVES =
  "#game=wumpus&seed=1&set=start%3D1&set=wumpus_at%3D4&set=pits_at%3D10&set=bats_at%3D20";
const SIX = "#game=taxman&set=size%3D6";

const click = (page, name) => turn(page, () => button(page, name).click());
const scores = async (page) => (await go(page, "#/scores")).locator(".bests");

visit("Wumpus is won by clicking, with warnings, odds and the reveal", async ({ play }) => {
  const page = await play(CAVES);
  await click(page, "Cave 2");
  await button(page, "Cave 2, you, draft").waitFor();
  assert.equal(await button(page, "Cave 20").isDisabled(), true);
  await click(page, "Hint");
  await button(page, /^Cave 10, pit \d\d%$/).waitFor();
  for (const name of ["shoot", "Cave 3", "Cave 4"]) await click(page, name);
  await page.getByRole("heading", { name: "Won, with a score of 138." }).waitFor();
  await sees(page.locator(".ending"), "lucky");
  for (const name of ["Cave 4, wumpus", "Cave 10, pit", "Cave 20, bat"])
    await button(page, name).waitFor();
});

visit("caves are clicked by name, and on a map too large to show", async ({ play }) => {
  const map =
    '{ Well = { "Crystal Hall" }, ["Crystal Hall"] = { "Well", "Den" }, Den = { "Well" } }';
  const named = await play(
    withMod(
      "wumpus",
      `return { game = "wumpus", settings = { map = ${map}, pits = 0, bats = 0, start = "Well", wumpus_at = "Den" } }`,
    ),
  );
  await click(named, "Crystal Hall");
  assert.match(await story(named), /You are in Crystal Hall/);

  const large = await goPlay(named, "#game=wumpus&seed=1&set=map%3Drandom&set=caves%3D5000");
  await sees(large, /of 5,000 caves/);
  await turn(large, () => large.locator(".cave.open").first().click());
  assert.equal(await large.locator(".cave.visited").count(), 2);
});

visit("a tile shows its tax before it is taken, and a stuck one says why", async ({ play }) => {
  const page = await play(SIX);
  await button(page, /^6,/).hover();
  assert.deepEqual(await page.locator(".tile.taxed").allInnerTexts(), ["1", "2", "3"]);
  await click(page, /^5,/);
  await click(page, /^3, stuck/);
  assert.match(await story(page), /3 has no factors left/);
  await click(page, /^4,/);
  await click(page, /^6,/);
  assert.match(await story(page), /A perfect game[^]*15 of a possible 15/);
});

visit(
  "on a touch screen the first tap on a tile only shows its tax",
  async ({ play }) => {
    const page = await play(SIX);
    await button(page, /^4,/).tap();
    await sees(page, "Take 4, and pay 1, 2.");
    assert.doesNotMatch(await story(page), /You take/);
    await turn(page, () => button(page, /^4,/).tap());
    assert.match(await story(page), /You take 4/);
  },
  PHONE,
);

visit("furs are traded with the market's own controls", async ({ play }) => {
  const page = await play("#game=furtrader&seed=1&set=post_chance%3D1&set=rob_chance%3D0");
  await sees(page.locator(".purse"), "$5,750");
  assert.equal(await page.locator(".worth").count(), 0);
  await click(page, "deal");
  assert.match(await story(page), /nobody here but the horses/);
  for (const name of ["search", "rates", "deal"]) await click(page, name);
  await button(page, "All").click();
  const [, sum] = /for (\$[\d,]+)/.exec(await button(page, /^Sell 5 /).innerText());
  await click(page, /^Sell 5 /);
  assert.ok((await story(page)).includes(`You sell 5 haggis for ${sum}`));
  await page.getByRole("row", { name: /^haggis 0 / }).waitFor();
  assert.deepEqual(await page.locator(".sums dd").allInnerTexts(), ["$415", "$6,515"]);
});

visit(
  "other games have their picture, and a mod keeps its commands and its lines",
  async ({ play }) => {
    const hurkle = await play("#game=hurkle&seed=1");
    const before = await hurkle.getByLabel("Picture").innerText();
    await type(hurkle, "0 0");
    assert.notEqual(await hurkle.getByLabel("Picture").innerText(), before);

    const canary = await goPlay(hurkle, "#game=wumpus&seed=3&mod=canary");
    await click(canary, "canary");
    await click(canary, "Cave 2");
    assert.match(await story(canary), /canary/);

    const drawing =
      'draw = function(base, ...) local l = base(...); l[#l + 1] = "Oil: 9"; return l end';
    const lamp = await goPlay(hurkle, withMod("wumpus", `return { game = "wumpus", ${drawing} }`));
    assert.equal(await lamp.getByLabel("Picture").innerText(), "Oil: 9");
    assert.equal(await lamp.locator(".cave").count(), 20);
  },
);

visit("an ordinary Lua program is played", async ({ play }) => {
  const files = filesField({ "echo.lua": 'io.write("Name? ") print("Hello, " .. io.read())' });
  const page = await play(`#game=echo&classic=1&${files}`);
  await type(page, "Ada");
  assert.match(await story(page), /Name\?\s+Ada\s+Hello, Ada\s+The program has ended/);
});

visit("hint, undo and rules have buttons, and mark the score", async ({ play }) => {
  const page = await play(SIX);
  await button(page, "Rules").click();
  await sees(page.getByRole("dialog"), "We start with the numbers 1 to 6");
  await page.keyboard.press("Escape");
  await type(page, "4");
  for (const name of ["Undo", "Hint", "Do that"]) await click(page, name);
  assert.match(await story(page), /Took back: 4[^]*You take 5/);
  await type(page, "4 6");
  assert.match(await (await scores(page)).innerText(), /Won 1 of 1[^]*15 of 15[^]*undo, hint/);
});

visit("a reload goes on, and scores a finished game only once", async ({ play }) => {
  const page = await play(SIX);
  for (const line of ["5", "4", "6"]) {
    await type(page, line);
    const before = (await story(page)).replace(/\s+/g, " ");
    await page.reload();
    await asked(page);
    assert.equal((await story(page)).replace(/\s+/g, " "), before);
  }
  assert.match(await (await scores(page)).innerText(), /Won 1 of 1/);
});

visit("two tabs on one game each keep their own", async ({ play, open }) => {
  const first = await play("#game=taxman&set=size%3D12");
  await type(first, "11");
  const second = await open();
  await button(second, /^Taxman size \d+ · 1 turn in/).click();
  await asked(second);
  await type(first, "9", "6");
  await type(second, "10");
  await sees(second, "has gone on in another tab");
  for (const [page, taken] of [
    [first, "11,9,6"],
    [second, "11,10"],
  ]) {
    await page.reload();
    await asked(page);
    assert.equal(String(await page.locator(".line-answer").allInnerTexts()), taken);
  }
});

const FAULTS = {
  blocked: () =>
    Object.defineProperty(window, "indexedDB", {
      get: () => {
        throw new DOMException("", "SecurityError");
      },
    }),
  full: () =>
    (IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    }),
};
for (const [fault, script] of Object.entries(FAULTS)) {
  visit(
    `with storage ${fault} there is one warning, and play goes on`,
    async ({ play, profile }) => {
      await profile.addInitScript(script);
      const page = await play(SIX);
      await sees(page, "storage is blocked or full");
      await button(page, "Dismiss").click();
      await type(page, "5");
      await page.getByRole("link", { name: "typein" }).click();
      await button(page, /^Taxman size \d+ · 1 turn in/).click();
      await asked(page);
      await type(page, "4", "6");
      assert.match(await story(page), /You win/);
      assert.equal(await page.locator(".notice").count(), 0);
    },
  );
}

visit(
  "the game of the day goes on where it was left, makes a streak, and counts once",
  async ({ open }) => {
    const page = await open("#/about");
    const ticket = async (state) => {
      await go(page, "#/");
      await page.getByRole("link", { name: new RegExp(`^Fur Trader ${state}`) }).click();
      await asked(page);
      return page;
    };
    await type(await ticket("Not played yet"), "sleep");
    await page.reload();
    await ticket("Begun");
    assert.deepEqual(await page.locator(".line-answer").allInnerTexts(), ["sleep"]);
    await type(page, "retire");
    assert.match(
      await page.getByLabel("Your result").inputValue(),
      /^Fur Trader [-\d]{10}: Won, score [\d,]+, streak 1$/,
    );
    const again = await ticket("Won, with .* streak 1");
    assert.match(await again.getByLabel("Your result").inputValue(), /streak 1$/);
    await click(again, "Same again");
    await sees(again, "practice at");
  },
);

visit("a level that is won leads to the next, from the home screen too", async ({ play }) => {
  const page = await play("#game=taxman&mod=ladder");
  await type(page, "3 4");
  await click(page, "Next level");
  assert.match(await story(page), /^Rung 2 of 12/);
  await type(page, "6");
  await page.getByRole("link", { name: "typein" }).click();
  await button(page, /on to the next level/).click();
  await asked(page);
  assert.match(await story(page), /^Rung 2 of 12/);
  const linked = await goPlay(page, "#game=taxman&mod=ladder");
  assert.match(await story(linked), /^Rung 2 of 12[^]*the level that you had reached/);
});

visit(
  "the settings form is made from the declarations, and says what is wrong",
  async ({ open }) => {
    const page = await open();
    await button(page, "Set up Fur Trader").click();
    await page.getByLabel(/^hudson-bay/).check();
    await page.getByLabel("furs.beaver.start").fill("77");
    await page.getByLabel("cash", { exact: true }).fill("-5");
    await button(page, "Start this game").click();
    await sees(page, /cash must be an integer/i);
    await page.getByLabel("cash", { exact: true }).fill("1234");
    await button(page, "Start this game").click();
    await asked(page);
    assert.match(await story(page), /\$1,234 in cash[^]*77 beaver/);
  },
);

visit(
  "a game is played with the keyboard alone",
  async ({ open }) => {
    const page = await open();
    const tabTo = async (target, key = "Tab") => {
      await target.waitFor();
      for (
        let n = 0;
        n < 40 && !(await target.evaluate((element) => element.matches(":focus")));
        n++
      )
        await page.keyboard.press(key);
      assert.ok(await target.evaluate((element) => element.matches(":focus")));
    };
    await tabTo(page.getByRole("link", { name: "Play Taxman" }));
    await page.keyboard.press("Enter");
    await asked(page);
    await answerBox(page).and(page.locator(":focus")).waitFor();
    await turn(page, () => page.keyboard.type("no 6\n"));
    await tabTo(button(page, /^2,/), "Shift+Tab");
    await tabTo(button(page, /^5,/), "ArrowRight");
    await turn(page, () => page.keyboard.press("Enter"));
    assert.match(await story(page), /You take 5/);
  },
  DESKTOP,
);
