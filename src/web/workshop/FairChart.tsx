// A simulation's report: a verdict, and then the wins and the scores of each set-up.
import type { Report, Trial } from "../engine/protocol";
import type { Scripts } from "../engine/setup";
import { brief, counted, grouped, percent } from "../ui/numbers";
import { Trouble } from "../ui/Trouble";
import { blame } from "./blame";
import type { Findings } from "./simulation";

const ENOUGH_GAMES = 30; // for the normal approximation behind a difference's interval

const ended = ({ games, errors }: Trial) => games - errors;

/** It claims only a difference whose 95% interval leaves out zero. */
export function verdict({ report: { vs, difference, ...first }, pairs }: Findings): string {
  if (ended(vs ?? first) === 0) return "No game could be finished.";
  if (!vs || !difference)
    return `The bot wins ${percent(first.win_rate.mean)} of ${first.errors ? "the games that ended" : "its games"}.`;
  if (pairs < ENOUGH_GAMES) return "These are too few games to tell.";
  const { win_rate: wins, score } = difference;
  if (wins.high < 0) return "Your mod makes it harder to win.";
  if (wins.low > 0) return "Your mod makes it easier to win.";
  if (score.high < 0) return "It is won about as often, with lower scores.";
  return score.low > 0
    ? "It is won about as often, with higher scores."
    : "These games show no clear difference.";
}

const span = (from: number, to: number) => ({
  left: `${from * 100}%`,
  width: `${(to - from) * 100}%`,
});

export interface Shown {
  /** Of each set-up. */
  labels: string[];
  /** The draft's. */
  files: Scripts;
  onFault: (fault: string) => void;
}

function Failures({
  trial,
  label,
  files,
  onFault,
}: Omit<Shown, "labels"> & { trial: Trial; label?: string }) {
  const { errors, error = "", seeds } = trial;
  return (
    <div class="failures">
      <p>
        {label}: <span class="danger">{counted(errors, "game")} failed</span>, and the figures leave{" "}
        {errors === 1 ? "it out. It" : "them out. The first"} had the seed {seeds.failed[0]}:
      </p>
      <Trouble text={error} />
      {blame(error, files) && <button onClick={() => onFault(error)}>Show the line</button>}
    </div>
  );
}

export function FairChart({ report, labels, ...shown }: Shown & { report: Report }) {
  const all = (report.vs ? [report, report.vs] : [report]).map((trial: Trial, n) => ({
    ...trial,
    label: labels[n],
  }));
  const trials = all.filter((trial) => ended(trial) > 0);
  const failed = all.filter((trial) => trial.errors > 0);
  const low = Math.min(0, ...trials.map((trial) => trial.score.p5));
  const high = Math.max(low + 1, ...trials.map((trial) => trial.score.p95));
  const at = (score: number) => (score - low) / (high - low);
  return (
    <div class="fair">
      {failed.map((trial) => (
        <Failures trial={trial} label={trial.label} {...shown} />
      ))}
      {all.some((trial) => trial.guessed) && (
        <p>
          The bot could only guess at a question with no bounds, so its figures say little. Give
          that question <code>min</code> and <code>max</code>, <code>choices</code> or{" "}
          <code>legal</code>.
        </p>
      )}
      <figure hidden={trials.length === 0}>
        <figcaption>
          <b>Games won</b>{" "}
          <span class="aside">
            of {failed.length > 0 ? "those that ended" : counted(report.games, "game")}; the line is
            the 95% interval
          </span>
        </figcaption>
        {trials.map(({ label, wins, win_rate: { mean, low, high }, ...trial }) => (
          <div class="plot">
            <span>
              {label}
              {failed.length > 0 && (
                <small class="aside">
                  {grouped(wins)} of {grouped(trial.games - trial.errors)}
                </small>
              )}
            </span>
            <span class="lane">
              <i class="box" style={span(0, mean)} />
              <i class="whisker" style={span(low, high)} />
            </span>
            <b>{percent(mean)}</b>
          </div>
        ))}
      </figure>
      <figure hidden={trials.length === 0}>
        <figcaption>
          <b>Median score</b>{" "}
          <span class="aside">the box holds half the games, and the line nine in ten</span>
        </figcaption>
        {trials.map(({ label, score }) => (
          <div class="plot">
            <span>{label}</span>
            <span class="lane">
              <i class="whisker" style={span(at(score.p5), at(score.p95))} />
              <i class="box" style={span(at(score.p25), at(score.p75))} />
              <i class="median" style={span(at(score.median), at(score.median))} />
            </span>
            <b>{brief(score.median)}</b>
          </div>
        ))}
      </figure>
    </div>
  );
}
