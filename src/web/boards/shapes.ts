// What a board holds. It is checked and bounded, since a stranger's game can claim to have one.
import * as v from "valibot";

const few = <Item extends v.GenericSchema>(item: Item, most = 200) =>
  v.pipe(v.array(item), v.maxLength(most));
const words = v.pipe(v.string(), v.maxLength(1000));
const number = v.number();

/** Whether the board takes the open question's answer, so that it needs no buttons. */
const answers = v.optional(v.boolean());

/** The game's own, so that a translation has them. */
const wording = <const Name extends string>(...names: Name[]) =>
  v.object(v.entriesFromList(names, words));

const SIGN = wording("name", "label", "letter");

const CAVE = v.object({
  number,
  name: v.optional(words),
  /** Where it was drawn, in any unit. */
  place: v.optional(v.object({ x: v.pipe(number, v.finite()), y: v.pipe(number, v.finite()) })),
  exits: few(number),
  leads: v.optional(words),
  /** Whether all its exits are known. */
  complete: v.boolean(),
  visited: v.boolean(),
  hazards: few(SIGN, 20),
  warnings: few(SIGN, 20),
  odds: v.optional(v.object({ hazard: SIGN, chance: number })),
  /** What a click types. */
  line: v.optional(words),
});

const CAVES = v.object({
  kind: v.literal("caves"),
  answers,
  /** It changes when the caves do, as on a new level. */
  map: words,
  caves: few(CAVE, 100),
  count: number,
  rings: v.optional(few(few(number), 10)),
  here: number,
  arrows: number,
  /** Of an arrow, from the bow on: where it has been, and where a hint would send it. */
  trail: few(number, 1000),
  plan: v.optional(few(number, 1000)),
  aiming: v.boolean(),
  revealed: v.boolean(),
  advised: v.optional(number),
  words: wording("cave", "you", "visited", "stub", "unexplored", "pick", "arrows", "part"),
});

const SIDE = v.object({ name: words, total: number });

const TILE = v.object({
  n: number,
  fate: v.picklist(["open", "stuck", "player", "taxman"]),
  taxes: v.optional(few(number, 2000)),
  toll: v.optional(number),
});

const NUMBERS = v.object({
  kind: v.literal("numbers"),
  answers,
  /** Those of one page. */
  tiles: few(TILE, 300),
  pages: few(v.object({ first: number, last: number }), 1000),
  player: SIDE,
  taxman: SIDE,
  left: number,
  key: wording("open", "stuck", "player", "taxman"),
  /** `take` has {n} and {taxes} to fill in. */
  words: wording("take", "again", "numbers", "thousands"),
});

const FUR = v.object({
  name: words,
  held: words,
  low: words,
  high: words,
  offer: v.optional(
    v.object({
      price: number,
      shown: words,
      place: number,
      verdict: v.picklist(["cheap", "fair", "dear"]),
      label: words,
    }),
  ),
  trade: v.optional(v.object({ most: number, half: words, all: words, some: words, none: words })),
});

const CHART = v.object({
  ...wording("title", "least", "most", "start", "finish").entries,
  points: few(number, 201),
  log: v.boolean(),
});

const MARKET = v.object({
  kind: v.literal("market"),
  answers,
  post: v.boolean(),
  robbed: v.optional(v.boolean()),
  ended: v.optional(v.picklist(["alive", "dead"])),
  place: v.optional(words),
  clock: v.optional(words),
  gauges: few(
    v.object({
      label: words,
      value: number,
      full: number,
      state: v.picklist(["good", "warning", "danger"]),
    }),
  ),
  cash: words,
  worth: words,
  notes: few(words),
  furs: few(FUR),
  chart: v.optional(CHART),
  words: wording("fur", "held", "range", "price", "cash", "worth"),
});

export const BOARD = v.variant("kind", [CAVES, NUMBERS, MARKET]);

export type AnyBoard = v.InferOutput<typeof BOARD>;
export type Sign = v.InferOutput<typeof SIGN>;
export type Cave = v.InferOutput<typeof CAVE>;
export type CavesBoard = v.InferOutput<typeof CAVES>;
export type Tile = v.InferOutput<typeof TILE>;
export type NumbersBoard = v.InferOutput<typeof NUMBERS>;
export type Fur = v.InferOutput<typeof FUR>;
export type Chart = v.InferOutput<typeof CHART>;
export type MarketBoard = v.InferOutput<typeof MARKET>;

export interface BoardProps<Shape> {
  board: Shape;
  /** The line that a hint has just given. */
  advised?: string;
  send: (line: string) => void;
}

export interface Paging {
  /** Asks for the page that has that number. */
  seek: (number: number) => void;
}
