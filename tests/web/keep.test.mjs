// What the page keeps: through a storage that fails, and on its way to another browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { answerBox, asked, button, go, ROOT, type } from "./browser.mjs";
import { HOME, write } from "./terminal.mjs";
import { choose, downloaded, editor, HOSTED, sees, story, visit } from "./visitor.mjs";

const FAILING = "storage is blocked or full";
const STORED = JSON.parse(readFileSync(`${ROOT}/tests/saves/1/page-storage.json`, "utf8"));

/** Lets a test set `fault`, counts what the page asks for, and runs the page's long waits fast. */
function rig() {
  const { transaction, close } = IDBDatabase.prototype;
  const { put } = IDBObjectStore.prototype;
  const { open } = IDBFactory.prototype;
  const wait = setTimeout;
  Object.assign(window, { fault: "", closings: 0, persists: 0 });
  if (navigator.storage) navigator.storage.persist = async () => ++window.persists > 0;
  window.setTimeout = (action, ms) => wait(action, window.fault === "silent" ? ms / 100 : ms);
  IDBDatabase.prototype.close = function () {
    window.closings++;
    close.call(this);
  };
  IDBFactory.prototype.open = function (...words) {
    return window.fault === "silent" ? {} : open.apply(this, words);
  };
  IDBDatabase.prototype.transaction = function (...words) {
    const { fault } = window;
    if (fault === "once") window.fault = "";
    if (fault === "once" || fault === "lost") throw new DOMException("", "UnknownError");
    if (fault === "silent") return { objectStore: () => new Proxy({}, { get: () => () => ({}) }) };
    return transaction.apply(this, words);
  };
  IDBObjectStore.prototype.put = function (value, key) {
    if (window.fault === "leaving") {
      window.fault = "";
      dispatchEvent(new Event("pagehide"));
    }
    if (window.fault === "nearly full" && key.startsWith("head:"))
      throw new DOMException("", "QuotaExceededError");
    return put.call(this, value, key);
  };
  /** All that is really stored, after writing `values`. */
  window.stored = (values = {}) =>
    new Promise((done) => {
      const opening = open.call(indexedDB, "typein");
      opening.onsuccess = () => {
        const store = transaction.call(opening.result, "kept", "readwrite").objectStore("kept");
        for (const [key, value] of Object.entries(values)) put.call(store, value, key);
        const [keys, all] = [store.getAllKeys(), store.getAll()];
        store.transaction.oncomplete = () =>
          done(Object.fromEntries(keys.result.map((key, at) => [key, all.result[at]])));
      };
    });
}

const fault = (page, name) => page.evaluate((it) => void (window.fault = it), name);
const stored = (page, values) => page.evaluate((it) => window.stored(it), values);
const kind = (all, prefix) => Object.keys(all).filter((key) => key.startsWith(prefix));

/** The answers of each stored game, which must have its head. */
async function games(page) {
  const all = await stored(page);
  const saves = kind(all, "save:");
  assert.deepEqual(
    kind(all, "head:"),
    saves.map((key) => key.replace("save", "head")),
  );
  return saves.map((key) => String(all[key].tail.match(/(?<=take\? )\d+/g))).sort();
}

async function mend(page) {
  await sees(page, FAILING);
  await fault(page, "");
  await page.getByText(FAILING).waitFor({ state: "detached" });
}

visit("a storage that fails, falls silent or fills up loses nothing", async ({ play, profile }) => {
  await profile.addInitScript(rig);
  const page = await play("#game=taxman&set=size%3D12");
  await fault(page, "once");
  await type(page, "11");
  assert.deepEqual(await games(page), ["11"]);
  assert.equal(await page.locator(".notice").count(), 0);

  await fault(page, "silent");
  await type(page, "9", "6");
  assert.deepEqual(await games(page), ["11"]);
  await mend(page);
  assert.deepEqual(await games(page), ["11,9,6"]);

  // Another tab goes on with the game meanwhile, and adds to the record.
  await fault(page, "lost");
  await type(page, "8", "10");
  const before = await stored(page);
  const [key] = kind(before, "save:");
  const { revision, tail } = before[key];
  const theirs = { ...before[key], revision: revision + 1, tail: `${tail}take? 10\n` };
  await stored(page, { [key]: theirs, scores: before.scores + STORED.scores });
  await fault(page, "");
  await sees(page, "has gone on in another tab");
  await page.getByText(FAILING).waitFor({ state: "detached" });
  assert.deepEqual(await games(page), ["11,9,6,10", "11,9,6,8,10"]);
  const { scores } = await stored(page);
  assert.ok(scores.startsWith(before.scores + STORED.scores));
  assert.match(scores.split(STORED.scores)[1], /^[^\n]*\tsize=12\t[^\n]*\twin\t[^\n]*\n$/);
  assert.equal(await page.evaluate(() => window.persists), 1);

  await fault(page, "nearly full");
  await type(page, "/restart", "7");
  assert.equal((await games(page)).length, 2);
  await mend(page);
  assert.equal((await games(page))[2], "7");

  // The page is left in the middle of a write, and is later come back to.
  const closings = await page.evaluate(() => window.closings);
  await fault(page, "leaving");
  await answerBox(page).fill("9");
  await answerBox(page).press("Enter");
  await page.waitForFunction((count) => window.closings > count, closings);
  assert.equal((await games(page))[2], "7");
  await page.evaluate(() => dispatchEvent(new Event("pageshow")));
  await sees(page, "You take 9");
  assert.equal((await games(page))[2], "7,9");
});

visit("all that is kept moves to another site as one file", async ({ open, profile }) => {
  await profile.addInitScript(rig);
  const old = await open();
  await sees(old, "Not played yet");
  const headless = { ...STORED["save:1253164062-1182425147"], key: "1-1" };
  await stored(old, { ...STORED, "save:1-1": headless, name: "Zoé" });
  const path = join(HOME, "all.json");
  assert.match(await downloaded(old, "Download everything", path), /^typein-[-\d]{10}\.json$/);
  const sent = await stored(old);

  // It has the same game further on, a score, and another draft of the same name.
  const page = await open("", HOSTED);
  await sees(page, "Not played yet");
  const key = "1253164062-1182425147";
  const mine = { name: "my-taxman", files: { "my-taxman.lua": "-- mine" }, classic: false };
  const line = STORED.scores.replace(/^\w+(.*\n)[^]*/, "0000000000000001$1");
  await stored(page, {
    [`head:${key}`]: sent[`head:${key}`],
    [`save:${key}`]: sent[`save:${key}`],
    "draft:my-taxman": { ...mine, revision: 1 },
    scores: line,
  });
  await page.getByLabel("Your name").fill("Ann");
  await button(page, /^Taxman 2 turns in/).click();
  await asked(page);
  await type(page, "6");
  await page.getByRole("link", { name: "typein" }).click();
  const own = await stored(page);

  const text = readFileSync(path, "utf8");
  for (const [name, data, cause] of [
    ["cut.json", text.slice(0, -9), "cut.json is cut off or damaged"],
    ["new.json", '{"typein-backup":2}', "new.json is from a newer typein"],
  ]) {
    await choose(page, "Restore from a file", write(name, data));
    await sees(page, cause);
  }
  assert.deepEqual(await stored(page), own);

  await choose(page, "Restore from a file", path);
  await sees(page, /Restored 5 games, 1 draft and the scores .* now my-taxman-2\. .* is Zoé\./);
  await button(page, /^my-taxman-2/).waitFor();
  const all = await stored(page);
  assert.deepEqual(all, { ...all, ...own, scores: own.scores + sent.scores });
  const texts = (kept) =>
    kind(kept, "head:").map((it) => kept[it] + kept[`save${it.slice(4)}`].tail);
  for (const save of texts(STORED)) assert.ok(texts(all).some((each) => each.startsWith(save)));
  assert.equal(texts(all).length, 6);
  const { files, save } = all["draft:my-taxman-2"];
  assert.equal(files["my-taxman-2.lua"], STORED["draft:my-taxman"].files["my-taxman.lua"]);
  assert.equal(all[`save:${save}`].title, "Zoé’s tax");

  await choose(page, "Open a save or a script", write("again.txt", `\ufeff${text}`));
  await sees(page, "All of again.txt is here already");
  assert.deepEqual(await stored(page), all);

  await page.getByRole("link", { name: "Scores" }).click();
  await page.getByRole("heading", { name: "Taxman ladder", exact: true }).waitFor();
});

// Version 2.0.0 wrote the file. Never regenerate it: every later page must restore it as it is.
visit("the frozen backup is restored whole", async ({ open }) => {
  const page = await open();
  await choose(page, "Restore from a file", `${ROOT}/tests/web/backup-1.json`);
  await sees(page, "Restored 3 games, 1 draft and the scores");
  await button(page, "Dismiss").click();
  await button(page, /^Doors Zoé · 1 turn in/).click();
  await sees(page, "Door 7 opens.");
  await button(await go(page, "#/scores"), /^42 Won Zoé/).click();
  await asked(page);
  assert.match(await story(page), /Door 1 opens[^]*Door 2 opens/);
  await sees(await go(page, "#/workshop/doors"), "Door 3 opens.");
  await sees(editor(page), "score = 42");
  assert.equal(await (await go(page, "#/")).getByLabel("Your name").inputValue(), "Zoé");
});
