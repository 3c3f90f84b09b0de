// What the page and src/web/host/ say to each other. None of it is public.

/** A name and its words. Those of a set-up are as on the command line. */
export type Request =
  | ["start" | "vet" | "declarations" | "form" | "add-trial" | "test", ...setup: string[]]
  | ["identify", ...script: string[]]
  | ["scaffold", game: string, name: string]
  | ["resume" | "decode" | "adopt", path: string]
  | ["leads", earlier: string, later: string]
  | ["class-add", path: string, name: string]
  | ["class-rank"]
  | ["send" | "click", line: string]
  | ["name", name: string]
  | ["again", how: Again]
  | ["resize", columns: string]
  | ["seek", number: string]
  | ["dailies", ...games: string[]]
  | ["play-trials", seed: string]
  | ["report", trials: string, ...results: string[]]
  | ["reload" | "rules" | "share" | "catalog" | "scores" | "levels" | "worth-keeping"];

export type Again = "new" | "same" | "next";
export type Outcome = "win" | "draw" | "loss";

/** By path. The working folder is the root, so a script in mods/ is found by its name. */
export type Files = Record<string, string | Uint8Array>;
export const SCORES_PATH = "state/typein/scores";

/** Who asks, and when: WebAssembly's own clock would end in 2038. */
export interface Asker {
  name: string;
  now: Date;
}

/** The date by the player's own clock, as YYYY-MM-DD. */
export const dayOf = (now: Date) =>
  new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export interface Listing {
  name: string;
  /** That it is a mod of, or "*". A game has none. */
  game?: string;
  title: string;
  summary: string;
  builtIn: boolean;
  translation: boolean;
  daily: boolean;
}

export interface Declarations {
  settings: { name: string; type: string; shown: string; help: string }[];
  rules: { name: string; parameters: string; help: string }[];
  text: { name: string; template: string }[];
  bots: string[];
}

export interface Field {
  key: string;
  help: string;
  wanted: string;
  value: string;
  choices: string[];
  numeric: boolean;
  /** Of the files that it can be read from. */
  endings?: string[];
  /** Its turn, from 1, at a file that is dropped on the game. */
  drop?: number;
}

export interface Score {
  outcome: Outcome;
  verdict: string;
  points: string;
  marks: string;
  date: string;
}

/** What sets one table of a game's scores apart from another. */
export interface Variety {
  isDaily: boolean;
  mods: string[];
  set: string[];
}

/** A save in a class. */
export interface Pupil extends Omit<Score, "outcome"> {
  outcome: Outcome | "unfinished";
  reason: string;
  name: string;
  file: string;
  rank?: number;
  seed?: string;
  note?: string;
}

export interface Estimate {
  mean: number;
  low: number;
  high: number;
}

/** As in docs/bots.md. */
export interface Trial {
  games: number;
  errors: number;
  error?: string;
  guessed?: true;
  wins: number;
  seeds: { failed: string[] };
  win_rate: Estimate;
  score: Record<"mean" | "p5" | "p25" | "median" | "p75" | "p95", number>;
}
export type Report = Trial & { vs?: Trial; difference?: Record<"win_rate" | "score", Estimate> };

/** The commands that have a button, and some host texts, in the game's language. */
export type Words = Record<
  | ("hint" | "undo" | "rules")
  | ("thinking" | "button_follow" | "button_stop" | "button_recover" | "word_thousands"),
  string
>;

/** Those of --json, as far as the page reads them, and then its own. */
interface Events {
  start: object;
  say: { id?: string };
  note: object;
  info: { command: string };
  refused: object;
  warning: object;
  error: { /** The Worker has gone, and its game with it. */ fatal?: boolean };
  ask: object;
  hint: object;
  end: object;

  print: object;
  confirm: { yes: string; no: string };
  retold: { line: string };
  advice: { lead: string; line: string };
  about: Record<"game" | "title", string> & {
    mods: string[];
    daily?: string;
    /** Tells this playing from every other. */
    id: string;
    name?: string;
    own: boolean;
    practice: boolean;
    advisor: boolean;
    words: Words;
  };
  scene: {
    answered: number;
    expected: string;
    tip?: string;
    buttons?: { line: string; refused?: boolean }[];
    /** A stranger's game may put anything here. */
    board?: unknown;
    /** The names of the texts that the board says better. */
    replaced?: string[];
  };
  ending: { outcome: Outcome; reason: string; verdict: string; daily?: string; next: boolean };
  command: object;
  head: object;
  record: { turns: number; set: string[] };
  named: object;
  "open-try": { id: string };
  /** The lines that the request has added to the record. */
  scored: object;
  file: { owner: string; path: string };
  setup: {
    game: string;
    mods: string[];
    set: string[];
    classic: boolean;
    seed?: string;
    daily?: string;
  };
  listing: Listing;
  declarations: { value: Declarations };
  form: { value: Field[] };
  scaffold: { value: string };
  tested: { passed: number };
  decoded: object;
  daily: { game: string; today: string; streak: number; id?: string } & Partial<Score>;
  level: { game: string; mods: string[]; set: string[]; after: string; installed: boolean };
  bests: Variety &
    Record<"games" | "wins", number> & {
      game: string;
      rows: (Score & { rank: number; id: string; name: string })[];
    };
  "worth-keeping": { id: string };
  leads: { value: boolean };
  "class-table": Variety &
    Partial<Record<"seed" | "daily" | "remark", string>> & { game: string; rows: Pupil[] };
  "passed-over": object;
  "class-csv": object;
  result: { outcome: string; score?: number; guessed?: boolean };
  report: { value: Report };
}

/** `text` has the style markers of src/core/text.h. */
export type Event<Type extends keyof Events = keyof Events> = {
  [Each in Type]: { type: Each; text: string } & Events[Each];
}[Type];

export function ofType<Type extends keyof Events>(events: Event[], type: Type): Event<Type>[] {
  return events.filter((event) => event.type === type) as Event<Type>[];
}

/** Something that the player is to be told in these very words. */
export class Refusal extends Error {}

/** The events of that type, unless there was an error. */
export function expect<Type extends keyof Events>(events: Event[], type: Type): Event<Type>[] {
  const [error] = ofType(events, "error");
  if (error) throw new Refusal(error.text);
  return ofType(events, type);
}

export function expectOne<Type extends keyof Events>(events: Event[], type: Type): Event<Type> {
  const [event] = expect(events, type);
  if (!event) throw new Refusal("There is no game in play.");
  return event;
}
