// `typein sim --vs`, in Workers: a bot plays the same seeds in each set-up.
import { signal } from "@preact/signals";
import { Engine } from "../engine/engine";
import { expect, expectOne, type Report } from "../engine/protocol";
import { inMods, setupWords, type Setup } from "../engine/setup";

const MOST_WORKERS = 6;
const REPORT_MS = 500;

export interface Findings {
  report: Report;
  /** Seeds that ended with no error in any set-up, which a difference is made of. */
  pairs: number;
}

/** In place of a count, for a bot whose speed is not known: as many as can be begun in that time. */
export const MINUTE = "a minute of";
const MINUTE_MS = 60_000;
const MOST_IN_A_MINUTE = 1000;

export class Simulation {
  /** Seeds that have been played in every set-up. */
  readonly played = signal(0);
  /** From 0 to 1. */
  readonly progress = signal(0);
  /** Of the games so far. */
  readonly findings = signal<Findings>();
  private readonly engines: Engine[] = [];
  private readonly results: string[][][] = []; // for each seed and set-up, as `report` wants them
  private nextSeed = 1;
  private stopped = false;
  private readonly begun = Date.now();

  constructor(
    private readonly setups: Setup[],
    private readonly bot: string,
    private readonly effort: number,
    readonly games: number | typeof MINUTE,
  ) {}

  /** Until all are played, or it is closed. */
  async run() {
    const count = Math.min(Math.max(navigator.hardwareConcurrency - 1, 1), MOST_WORKERS);
    const playing = Promise.all(Array.from({ length: count }, () => this.work())).then(
      () => true,
      (error: unknown) => {
        if (this.stopped) return true;
        throw error;
      },
    );
    const clerk = new Engine();
    try {
      for (let over: unknown; !over; await this.addUp(clerk))
        over = await Promise.race([playing, new Promise((wake) => setTimeout(wake, REPORT_MS))]);
    } finally {
      clerk.close();
      this.close();
    }
  }

  close() {
    this.stopped = true;
    for (const engine of this.engines) engine.close();
  }

  private fraction(seeds: number) {
    if (this.games !== MINUTE) return seeds / this.games;
    return Math.max(seeds / MOST_IN_A_MINUTE, (Date.now() - this.begun) / MINUTE_MS);
  }

  private async addUp(clerk: Engine) {
    this.progress.value = this.fraction(this.played.value);
    // Only up to the first gap, since the games still under way are the long ones.
    const gap = this.results.findIndex((result) => !result);
    const seeds = this.results.slice(0, gap < 0 ? undefined : gap);
    if (seeds.length === (this.findings.value?.report.games ?? 0)) return;
    const events = await clerk.ask(["report", String(this.setups.length), ...seeds.flat(2)]);
    const pairs = seeds.filter((seed) => seed.every(([outcome]) => outcome !== "error")).length;
    this.findings.value = { report: expectOne(events, "report").value, pairs };
  }

  private async work() {
    const engine = new Engine();
    this.engines.push(engine);
    for (const setup of this.setups)
      expect(
        await engine.ask(
          ["add-trial", ...setupWords(setup), `--bot=${this.bot}`, `--effort=${this.effort}`],
          inMods(setup.files),
        ),
        "error",
      );
    while (this.nextSeed === 1 || this.fraction(this.nextSeed - 1) < 1) {
      const seed = this.nextSeed++;
      const results = expect(await engine.ask(["play-trials", String(seed)]), "result");
      this.results[seed - 1] = results.map(({ outcome, score, text, guessed }) => [
        outcome,
        String(score ?? 0),
        text,
        String(guessed),
      ]);
      this.played.value++;
    }
  }
}
