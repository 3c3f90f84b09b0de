// What a click, a tap, a key or a line answers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { answerBox, button, goPlay, PHONE, ROOT, turn, type } from "./browser.mjs";
import { machine } from "./engine.mjs";
import { filesField, story, visit } from "./visitor.mjs";

const POST = "#game=furtrader&seed=1&set=post_chance%3D1&set=rob_chance%3D0&set=cash%3D50000";

const DOORS = `local style = require("typein.style")
return {
  name = "doors",
  title = "Doors",
  draw = function() return { style.good("to " .. style.pick("宝の間", "été")) } end,
  play = function(game)
    game:say("It is " .. game:ask { choices = { "été", "hiver" } } .. ", or /undo.")
    return { outcome = "win" }
  end,
}`;

const only = (events, type) => events.filter((event) => event.type === type);
const texts = (events, type) => only(events, type).map((event) => event.text);

test("a click on what ends a game is confirmed, and so is a restart", async () => {
  const ask = await machine();
  ask(["start", "furtrader", "--seed=1", "--mod=furtrader-fr"]);
  assert.deepEqual(texts(ask(["send", "/restart"]), "command"), ["same"]); // nothing is lost yet
  assert.deepEqual(only(ask(["click", "inventaire"]), "confirm"), []);
  const doubt = (...request) => {
    const events = ask(request);
    assert.deepEqual([...only(events, "ask"), ...only(events, "command")], []);
    return only(events, "confirm")[0];
  };
  for (const [line, answered] of [
    ["non", 1],
    ["/undo", 1],
    ["", 1],
    ["1", 2], // a command's number, though it can mean yes
  ]) {
    assert.deepEqual(doubt("click", "retraite"), {
      type: "confirm",
      yes: "oui",
      no: "non",
      text: "« retraite », vraiment ?",
    });
    const events = ask(["send", line]);
    assert.deepEqual([only(events, "scene")[0].answered, only(events, "end")], [answered, []]);
  }
  assert.match(doubt("send", "/restart").text, /recommencer/);
  assert.deepEqual(texts(ask(["click", "oui"]), "command"), ["same"]);
  doubt("click", "retraite");
  ask(["rules"]);
  assert.equal(only(ask(["send", "o"]), "end")[0].reason, "retired");
});

test("after a game the box takes what the terminal does", async () => {
  const ask = await machine();
  ask(["start", "taxman", "--mod=ladder"]);
  assert.match(only(ask(["send", "3 4"]), "scene")[0].expected, /^Again\? \(yes, no, same, next\)/);
  const meant = { yes: "new", y: "new", same: "same", next: "next", "": "next", n: "menu" };
  for (const [line, command] of Object.entries({ ...meant, "/restart": "same" }))
    assert.deepEqual(texts(ask(["send", line]), "command"), [command], line);
  assert.match(texts(ask(["send", "7"]), "refused")[0], /yes, no, same or next/);
  assert.match(texts(ask(["send", "?"]), "info")[0], /"same" this set-up once more/);
  assert.equal(only(ask(["send", "undo"]), "ask").length, 1);
});

test("undo in the middle of a shot tells no picture, and stop is offered among any caves", async () => {
  const ask = await machine();
  ask(["start", "wumpus", "--seed=9", "--mod=yob", "map=random", "caves=60"]);
  const [scene] = only(ask(["send", "shoot"]), "scene");
  assert.deepEqual(scene.buttons, [{ line: "stop", refused: false }]);
  ask(["send", "1"]);
  const told = ask(["send", "/undo"]).filter((event) => event.type !== "record");
  assert.deepEqual(
    told.map((event) => event.type),
    ["info", "ask", "scene"],
  );
});

test("the new-game template's picture has a pick for each number that is left", async () => {
  const ask = await machine();
  const script = readFileSync(`${ROOT}/scripts/templates/game.lua`, "utf8");
  ask(["start", "mine", "--seed=1"], { "mods/mine.lua": script.replaceAll("NAME", "mine") });
  const [{ text }] = only(ask(["send", "20"]), "scene");
  assert.equal(text.split("\x17").length - 1, 80);
});

/** Once all that has been sent is done with: the lines that the player has given. */
async function given(page) {
  await answerBox(page).fill("?");
  await answerBox(page).press("Enter");
  await page.locator(".line-answer:text-is('?') ~ .line-ask:last-child").waitFor();
  const lines = await page.locator(".line-answer").allInnerTexts();
  return lines.slice(0, -1);
}

async function middle(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

visit("a double click or a held key is one answer, and a deal has one amount", async ({ play }) => {
  const page = await play(POST);
  const { mouse, keyboard } = page;
  /** The second click comes when the next question is there already. */
  async function slowDouble(name) {
    const { x, y } = await middle(button(page, name));
    await turn(page, () => mouse.click(x, y));
    await mouse.down({ clickCount: 2 });
    await mouse.up({ clickCount: 2 });
  }
  await turn(page, () => button(page, "search").dblclick());
  await slowDouble("rates");
  await slowDouble("deal");
  await slowDouble("Sell no haggis");
  await turn(page, () => button(page, "Sell no coyote").click()); // single clicks all count
  await turn(page, () => button(page, "Sell no ocelot").click());
  await button(page, "Sell no rabbit").focus();
  await turn(page, () => keyboard.down("Enter"));
  for (let repeat = 0; repeat < 3; repeat++) await keyboard.down("Enter");
  await keyboard.up("Enter");

  const slider = page.getByRole("slider");
  await slider.fill("294");
  assert.equal(await answerBox(page).inputValue(), "294");
  await answerBox(page).fill("99999");
  assert.ok(await button(page, /from 0 to/).isDisabled());
  await answerBox(page).fill("50");
  assert.equal(await slider.inputValue(), "50");
  await slowDouble(/^Buy 50 for \$3,150$/);
  assert.equal(await answerBox(page).inputValue(), "");
  await answerBox(page).fill("done");
  await turn(page, () => button(page, "Done").click());
  await slowDouble("retire");
  await turn(page, () => button(page, "no").click());
  await turn(page, () => button(page, "Hint").dblclick());
  const lines = "search,rates,deal,0,0,0,0,50,done,retire,no,Hint";
  assert.equal(String(await given(page)), lines);

  await turn(page, () => button(page, "retire").click());
  await turn(page, () => button(page, "yes").click());
  await type(page, "same");
  assert.match(await story(page), /^You lead your pack-horses/);

  await goPlay(page, "#game=hurkle&seed=1");
  const [picture, panel] = [page.locator(".picture pre"), page.locator(".scene")];
  const [drawn, room] = [await picture.boundingBox(), await panel.boundingBox()];
  assert.ok(drawn.width > 0.8 * room.width && drawn.width < room.width);
  await slowDouble("3,4");
  for (const key of ["ArrowUp", "ArrowRight", "ArrowRight"]) await keyboard.press(key);
  await turn(page, () => keyboard.press("Enter"));
  assert.deepEqual(await given(page), ["3,4", "5,5"]);
  assert.equal(await page.locator(".pick[tabindex='0']").count(), 1);

  await goPlay(page, `#game=doors&${filesField({ "doors.lua": DOORS })}`);
  assert.equal(await page.locator(".pick .good").innerText(), "宝の間");
  const busy = await button(page, "Hint").evaluate(async (hint) => {
    hint.click();
    for (let n = 0; n < 20; n++) await Promise.resolve(); // to be drawn, and no Worker can answer
    return [hint.ariaBusy, document.querySelector(".thinking").textContent];
  });
  assert.deepEqual(busy, ["true", "Thinking…"]);
  await button(page, "été: 宝の間").click(); // which waits for the hint, and is not lost
  await page.getByText("It is été, or Undo.").waitFor();
});

visit("a mod's mark for thousands stays text in a deal", async ({ play }) => {
  const mod = 'return { game = "*", host_text = { word_thousands = "$&" } }';
  const page = await play(`${POST}&mod=marks&${filesField({ "marks.lua": mod })}`);
  await type(page, "search", "rates", "deal", "0", "0", "0", "0");
  await answerBox(page).fill("50");
  assert.match(await page.locator(".trade .primary").innerText(), /^Buy 50 for \$3\$&150$/);
});

const TURN = `.story p:not(.past, .unseen, .line-result), .talk input,
  .talk button, .cave.open, .pick, button.tile`;

/** The words of whatever is cut off or covered: by default, of the last turn and the answers. */
const outOfSight = (page, wanted = TURN) =>
  page.evaluate(async (wanted) => {
    for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll(wanted)].flatMap((each) => {
      const { left, top, width, height } = each.getBoundingClientRect();
      const cover = each.matches(".cave") ? each.parentElement : each;
      const seen = [top + 3, top + height - 3].every((y) =>
        cover.contains(document.elementFromPoint(left + width / 2, y)),
      );
      return seen ? [] : each.textContent;
    });
  }, wanted);

visit(
  "on a phone a double tap is one answer, and the turn and its answers are in sight",
  async ({ play, profile }) => {
    const robbed = "&mod=furtrader-fr&set=post_chance%3D1&set=rob_chance%3D1";
    const page = await play(`#game=furtrader&seed=1${robbed}`);
    const touch = await profile.newCDPSession(page);
    let clock = Date.now() / 1000; // the taps carry their own times, whatever the machine's load
    async function tap(point, after) {
      const send = (type, touchPoints, timestamp) =>
        touch.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      await send("touchStart", [point], (clock += after));
      await send("touchEnd", [], (clock += 0.04));
    }
    async function inSightBothWays() {
      for (const [width, height] of [
        [667, 375],
        [375, 667],
      ]) {
        await page.setViewportSize({ width, height });
        assert.deepEqual(await outOfSight(page), [], `${page.url()} at ${width}`);
      }
    }

    const search = await middle(button(page, "chercher"));
    await turn(page, () => tap(search, 0));
    await tap(search, 0.15);
    await turn(page, () => tap(search, 0.5));
    const rates = await middle(button(page, "prix"));
    await turn(page, () => tap(rates, 0.1)); // quick, but somewhere else
    assert.match(await story(page), /Des voleurs/);
    await inSightBothWays();
    assert.deepEqual(await given(page), ["chercher", "chercher", "prix"]);
    await type(page, "retraite");
    await inSightBothWays();

    await goPlay(page, "#game=furtrader&mod=season&seed=5");
    await inSightBothWays();
    await goPlay(page, "#game=furtrader&seed=1");
    assert.deepEqual(await outOfSight(page, ".sums dd"), []);
    await goPlay(page, "#game=furtrader&mod=trade-route&seed=7");
    assert.deepEqual(await outOfSight(page, ".sums dd, .picture pre"), []);

    const bats = "&set=start%3D1&set=bats_at%3D2,3&set=pits_at%3D10,17";
    await goPlay(page, `#game=wumpus&mod=yob&seed=1${bats}`);
    await type(page, "2");
    assert.match(await story(page), /super bat/);
    await inSightBothWays();
    await type(page, "shoot");
    await button(page, "stop").waitFor();
    await inSightBothWays();

    await goPlay(page, "#game=taxman");
    await type(page, "no");
    const expected = page.locator(".expected");
    assert.match(await expected.innerText(), /from 1 to 100,000/);
    assert.ok(await expected.evaluate((words) => words.scrollHeight <= words.clientHeight + 1));
    await type(page, "40");
    await inSightBothWays();
    const question = () => page.locator(".line-ask").last().boundingBox();
    const before = await question();
    await button(page, /^37,/).tap();
    await page.locator(".preview").waitFor();
    assert.deepEqual(await question(), before);

    await goPlay(page, "#game=taxman&set=size%3D20");
    await type(page, "19", "20", "18", "16", "14");
    await button(page, "Dare a friend").waitFor();
    await inSightBothWays();

    await goPlay(page, "#game=mugwump&seed=1");
    await turn(page, () => button(page, "3,4").tap());
    await inSightBothWays();
  },
  PHONE,
);
