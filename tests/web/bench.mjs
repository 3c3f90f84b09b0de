// The page's figures in docs/performance.md. It fails on a target that is missed.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { asked, BUILD, DESKTOP, launch, PAGE } from "./browser.mjs";

const OPENINGS = 7;
const ANSWERS = 30;

const WANDER = "#game=wumpus&seed=1&set=pits%3D0&set=bats%3D0&set=start%3D1&set=wumpus_at%3D20";
const GAMES = {
  Wumpus: [WANDER, (n) => `move ${n % 2 ? 1 : 2}`],
  Taxman: ["#game=taxman&set=size%3D100", (n) => String(100 - n)],
  "Fur Trader": [
    "#game=furtrader&seed=1&set=food%3D99&set=bug_chance%3D0",
    (n) => (n % 2 ? "eat" : "sleep"),
  ],
};

/** In the page: `nextQuestion()` gives the time just after the frame that first shows one. */
function watch() {
  window.nextQuestion = () =>
    new Promise((resolve) => {
      const last = () => document.querySelector("[role=log] > .line-ask:last-child");
      const before = last();
      const changes = new MutationObserver(() => {
        if (!last() || last() === before) return;
        changes.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      changes.observe(document, { childList: true, subtree: true });
    });
  window.firstQuestion = window.nextQuestion();
}

async function answerTime(page, line) {
  await page.getByLabel("Answer").fill(line);
  return page.evaluate(async () => {
    const [start, shown] = [performance.now(), window.nextQuestion()];
    document.querySelector("[aria-label=Send]").click();
    return (await shown) - start;
  });
}

const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];

function report(what, value, target, unit, more = "") {
  const verdict = value <= target ? "met" : "MISSED";
  console.log(
    `${what.padEnd(28)}${value.toFixed(0).padStart(5)} ${unit}  (${target}: ${verdict})${more}`,
  );
  if (value > target) process.exitCode = 1;
}

const file = readFileSync(`${BUILD}/web/index.html`);
report(
  "The page, gzipped",
  gzipSync(file).length / 1000,
  700,
  "KB",
  `  ${Math.round(file.length / 1000)} KB as it is`,
);

const browser = await launch();
for (const [name, [link, lineFor]] of Object.entries(GAMES)) {
  const [openings, answers] = [[], []];
  for (let n = 0; n < OPENINGS; n++) {
    const page = await browser.newPage(DESKTOP); // with an empty profile
    await page.addInitScript(watch);
    await page.goto(PAGE + link);
    openings.push(await page.evaluate(() => window.firstQuestion));
    await asked(page);
    while (n === 0 && answers.length < ANSWERS)
      answers.push(await answerTime(page, lineFor(answers.length)));
    await page.close();
  }
  const slowest = (times) => `  the slowest ${Math.max(...times).toFixed(0)}`;
  report(`${name}, first question`, quantile(openings, 0.5), 1000, "ms", slowest(openings));
  report(`${name}, an answer`, quantile(answers, 0.5), 50, "ms", slowest(answers));
}
await browser.close();
