// A teacher's screen, held against `typein scores FOLDER`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { button, ROOT } from "./browser.mjs";
import { HOME, typein, write } from "./terminal.mjs";
import { choose, downloaded, HOSTED, sees, visit } from "./visitor.mjs";

execFileSync("python3", [`${ROOT}/tests/cli/classroom.py`, HOME]);
const inClass = (...names) => names.map((name) => join(HOME, "class", name));

/** As from a file manager, so that the page gets real entries. */
async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
}

const rows = (page) =>
  page
    .locator("tbody tr")
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));

visit("a class of thirty is ranked as on a terminal, and leaves no trace", async ({ open }) => {
  const events = typein(["scores", "class", "--csv", "terminal.csv"]);
  const pupils = events.filter((event) => event.name);
  const page = await open("#/scores");
  await page.getByRole("link", { name: "Rank a class" }).click();
  await choose(page, "Choose a folder", join(HOME, "class"));
  await sees(page, "30 saves, and 5 files passed over.");
  const shown = await rows(page);
  assert.deepEqual(
    shown.map(([rank, name, points]) => [rank, name, points.replace(/,| of.*/g, "")]),
    pupils.map(({ rank, name, score }) => [`${rank ?? ""}`, name, `${score ?? ""}`]),
  );
  for (const [at, { note, marks }] of pupils.entries())
    assert.ok(shown[at][3].includes(note ?? "") && shown[at][3].includes(marks), shown[at][3]);
  await sees(page, "nobody else played the same seed");
  await sees(page, "the scripts differ from the rest");
  assert.deepEqual(
    (await page.locator(".passed-over li").allTextContents()).map(
      (it) => `${it} It is passed over.`,
    ),
    events.filter((event) => event.type === "warning").map((event) => event.message),
  );
  await downloaded(page, "Download the CSV", join(HOME, "page.csv"));
  assert.deepEqual(readFileSync(join(HOME, "page.csv")), readFileSync(join(HOME, "terminal.csv")));

  const later = await open("#/scores");
  await sees(later, "No scores yet");
  await later.getByRole("link", { name: "all games" }).click();
  await sees(later, "The workshop");
  assert.equal(await later.locator(".shelf li").count(), 0);
});

visit("several dropped files are a class, and more can be added", async ({ open }) => {
  const page = await open("", HOSTED);
  await sees(page, "The workshop");
  await drop(page, inClass("ann.save", "zoe.save"));
  await sees(page, "2 saves.");
  await drop(page, inClass("ann.save", "dee"));
  await sees(page, "3 saves.");
  await drop(page, inClass("sub"));
  await sees(page, "5 saves, and 1 file passed over.");
  assert.deepEqual(
    (await rows(page)).map(([rank, name]) => `${rank} ${name}`),
    ["1 Zoé", "2 Ann", " Ann", "3 e", "4 dee"],
  );
  await button(page, "Start again").click();
  await choose(page, "Choose saves", inClass("tom.save", "tia.save"));
  await sees(page, "2 saves.");
});

visit("dropped scripts are no class", async ({ open }) => {
  const mod = 'return { game = "taxman", settings = { size = 9 } }';
  const page = await open("", HOSTED);
  await sees(page, "The workshop");
  await drop(page, [write("a.lua", mod), write("b.lua", mod)]);
  await sees(page, "Drop one script at a time");
  write("nine/init.lua", mod);
  await drop(page, [join(HOME, "nine")]);
  await page.waitForURL(/#\/workshop\/nine$/);
});

visit(
  "a class's folder that the browser won't read is not dropped in silence",
  async ({ open }) => {
    const page = await open("#/class");
    await sees(page, "Drop the pupils' saves here");
    await drop(page, inClass("sub"));
    await sees(page, /2 saves, and 1 file passed over|Choose it with the button/);
  },
);

visit("a game's translations stand apart from its variants", async ({ open }) => {
  const page = await open();
  const links = (name) => page.getByRole("list", { name }).getByRole("link");
  await links("Variants of Taxman").first().waitFor();
  assert.ok(!(await links("Variants of Taxman").allTextContents()).join().includes("fr"));
  await links("Translations of Taxman").getByText("En français").click();
  await page.waitForURL(/mod=taxman-fr/);
});
