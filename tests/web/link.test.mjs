// Links that chance has mangled, from the reader to the first question. It is seeded and quick;
// with SECONDS_EACH it searches afresh for that long, and a failure gives the link.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { ROOT } from "./browser.mjs";
import { inMods, machine, notices, readLink, Refusal, setupWords, writeLink } from "./engine.mjs";

const SECONDS = Number(process.env.SECONDS_EACH ?? 0);
const FROZEN = JSON.parse(readFileSync(`${ROOT}/tests/web/links.json`, "utf8")).map(
  ({ link }) => link,
);
const PIECES = [
  ...'& = # % + / . .. - -- , { } " \\ %00 %0A %FF %3D %26 é 🐻 \ud83d 0 -1 1e9 99999999999999999999'.split(
    " ",
  ),
  ..."game= seed= daily= set= mod= classic=1 files= mod=fr mod=yob set=map%3Drandom".split(" "),
  ..."__proto__ constructor init.lua lib/ .lua null require('a') return".split(" "),
];

// Lehmer's generator, with Park and Miller's constants.
let state = SECONDS ? (Date.now() % 2147483646) + 1 : 1;
const below = (n) => (state = (state * 48271) % 2147483647) % n;
const pick = (items) => items[below(items.length)];

function mangle(text) {
  const at = below(text.length + 1);
  const [head, tail] = [text.slice(0, at), text.slice(at)];
  const mangled = pick([
    () => head,
    () => head + tail.slice(1 + below(8)),
    () => head + pick(PIECES) + tail,
    () => `${text}&${pick(PIECES)}${pick(["", ...PIECES])}`,
    () => head + pick(FROZEN).slice(below(60)),
  ])();
  return below(3) ? mangled : mangle(mangled);
}

// Half of the time from inside, since hardly any change to the packed files passes their check.
async function mangledLink() {
  const link = pick(FROZEN);
  const { files } = await readLink(link);
  if (!files || below(2)) return mangle(link);
  const [path, text] = Object.entries(files)[0];
  const json = pick([
    () => mangle(JSON.stringify(files)),
    () => JSON.stringify({ [path]: mangle(text) }),
    () => JSON.stringify({ ...files, [mangle(path)]: text }),
    () => JSON.stringify({ ...files, [`${path}/${path}`]: text }),
  ])();
  return link.replace(/files=[^&]*/, `files=${gzipSync(json).toString("base64url")}`);
}

/** Returns how far it got. */
async function open(link) {
  const setup = await readLink(link).catch((error) => error);
  if (setup instanceof Refusal) return "unread";
  assert.ifError(setup instanceof Error ? setup : null);
  assert.deepEqual(await readLink(await writeLink(setup)), setup);

  const events = (await machine())(["start", ...setupWords(setup)], inMods(setup.files));
  const last = events.findLast(({ type }) => ["ask", "end", "error"].includes(type));
  assert.ok(last.type !== "error" || last.text);
  return last.type === "error" ? "refused" : "played";
}

test("a mangled link plays, or is refused with a reason", async () => {
  const counts = { unread: 0, refused: 0, played: 0 };
  const end = Date.now() + SECONDS * 1000;
  for (let run = 0; run < 300 || Date.now() < end; run++) {
    const link = await mangledLink();
    counts[await open(link).catch((error) => assert.fail(`${link}\n${error.stack ?? error}`))]++;
  }
  if (SECONDS) console.error("links:", counts);
  assert.ok(Object.values(counts).every((count) => count > 10));
});

test("a link with files is refused wherever it is cut", async () => {
  const link = FROZEN.find((each) => each.includes("&files="));
  for (let length = link.indexOf("&files=") + 2; length < link.length; length++)
    await assert.rejects(readLink(link.slice(0, length)), Refusal);
});

test("a link that the page makes is noticed wherever it is cut", async () => {
  for (const frozen of FROZEN) {
    const link = await writeLink(await readLink(frozen));
    for (let length = 2; length < link.length; length++)
      await assert.rejects(readLink(link.slice(0, length)), /cut off/, link.slice(0, length));
  }
  await assert.rejects(readLink("#link=3&game=taxman&end"), /newer typein/);
});

test("a mark after a link is dropped, unless it may be the link's own", async () => {
  const read = async (link) => [await readLink(link), notices.value.splice(0).join()];
  notices.value = [];
  const made = await writeLink({ game: "wumpus", seed: "etc. (so.)" });
  for (const link of [...FROZEN, made, "#game=taxman", "#game=taxman&seed=7"]) {
    for (const mark of [".", ")", ").", ".)", ",", "...", "?"])
      assert.deepEqual(await read(link + mark), await read(link), link + mark);
  }
  for (const [end, seed, remark] of [
    ["pear).", "pear", /^$/],
    ["(pear)", "(pear)", /^$/],
    ["etc.", "etc.", /"\." that ends this link is taken as part of its seed/],
  ]) {
    const [setup, said] = await read(`#game=wumpus&seed=${end}`);
    assert.equal(setup.seed, seed);
    assert.match(said, remark);
  }
  assert.deepEqual((await readLink("#game=mine&set=hello=Good+day!")).set, ["hello=Good day!"]);
});
