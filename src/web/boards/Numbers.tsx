// Taxman. A tile shows its tax under the pointer or the focus; on a touch screen, at the first tap.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Collector } from "../art/figures";
import { Icon } from "../ui/Icon";
import { grouped } from "../ui/numbers";
import { plain, Styled } from "../ui/Styled";
import type { BoardProps, NumbersBoard, Paging, Tile } from "./shapes";

const MOST_LISTED = 6;

const listed = (taxes: number[] = []) =>
  taxes.slice(0, MOST_LISTED).join(", ") + (taxes.length > MOST_LISTED ? "…" : "");

function Totals({ board, eyed }: { board: NumbersBoard; eyed?: Tile }) {
  const { player, taxman, left, words } = board;
  const figure = (n: number) => grouped(n, words.thousands);
  const [gain, toll] = [eyed?.n ?? 0, eyed?.toll ?? 0];
  const parts = [
    ["player", player.total],
    ["player maybe", gain],
    ["left", left - gain - toll],
    ["taxman maybe", toll],
    ["taxman", taxman.total],
  ] as const;
  const side = (kind: string, { name, total }: NumbersBoard["player"], more: number) => (
    <p class={`side ${kind}`}>
      <span>
        <Styled text={name} />
      </span>{" "}
      <b>{figure(total)}</b> <em aria-hidden="true">{eyed && `+${figure(more)}`}</em>
    </p>
  );
  return (
    <div class="totals">
      {side("player", player, gain)}
      <svg viewBox="-60 -66 120 148" aria-hidden="true">
        <Collector name={taxman.name} />
      </svg>
      {side("taxman", taxman, toll)}
      <div class="tug">
        {parts.map(([kind, amount]) => (
          <span class={kind} style={{ flexGrow: Math.max(amount, 0) }} />
        ))}
      </div>
    </div>
  );
}

/** The tiles are one stop for Tab, and the arrow keys move among them. */
function step(event: KeyboardEvent & { currentTarget: HTMLElement }) {
  const tiles = [...event.currentTarget.querySelectorAll("button")];
  const across = tiles.filter((tile) => tile.offsetTop === tiles[0]?.offsetTop).length;
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  if (!by) return;
  event.preventDefault();
  tiles[tiles.findIndex((tile) => tile === event.target) + by]?.focus();
}

function Pager({ board: { pages, tiles, words }, seek }: { board: NumbersBoard } & Paging) {
  const at = pages.findIndex((page) => page.first === tiles[0]?.n);
  const nameOf = (page?: (typeof pages)[number]) => page && `${page.first}–${page.last}`;
  const turner = (by: number) => {
    const page = pages[at + by];
    return (
      <button
        aria-label={nameOf(page ?? pages[at])}
        aria-disabled={!page}
        onClick={() => page && seek(page.first)}
      >
        <Icon name="back" />
      </button>
    );
  };
  return (
    <div class="pager">
      {turner(-1)}
      <select
        aria-label={plain(words.numbers)}
        value={pages[at]?.first}
        onChange={(event) => seek(Number(event.currentTarget.value))}
      >
        {pages.map((page) => (
          <option value={page.first}>{nameOf(page)}</option>
        ))}
      </select>
      {turner(1)}
    </div>
  );
}

/** Turns to a hint's page and scrolls to its tile. Nothing else moves the tiles. */
function useSight({ tiles, answers }: NumbersBoard, hinted: number, seek: Paging["seek"]) {
  const sheet = useRef<HTMLDivElement>(null);
  const at = tiles.findIndex((tile) => tile.n === hinted);
  useLayoutEffect(() => void (answers && hinted && at < 0 && seek(hinted)), [hinted]);
  useLayoutEffect(() => sheet.current?.scrollTo(0, 0), [tiles[0]?.n]);
  useLayoutEffect(() => sheet.current?.children[at]?.scrollIntoView({ block: "nearest" }), [at]);
  return sheet;
}

function Preview({ tile, words }: { tile: Tile; words: NumbersBoard["words"] }) {
  const values = new Map([
    ["{n}", String(tile.n)],
    ["{taxes}", listed(tile.taxes)],
  ]);
  const parts = plain(words.take).split(/({\w+})/);
  return (
    <p class="key preview">
      <span>
        {parts.map((part) => (values.has(part) ? <b>{values.get(part)}</b> : part))}
        <span class="touch-only"> {plain(words.again)}</span>
      </span>
    </p>
  );
}

export function Numbers({ board, advised, send, seek }: BoardProps<NumbersBoard> & Paging) {
  const sheet = useSight(board, Number(advised) || 0, seek);
  const pointed = useSignal<number>();
  const focused = useSignal<number>();
  const firstTap = useRef(false);
  const { tiles, key, answers } = board;
  const open = answers ? tiles.filter((tile) => tile.fate === "open") : [];
  const eyed = open.find((tile) => tile.n === (pointed.value ?? Number(advised)));
  const stop = tiles.find((tile) => tile.n === focused.value) ?? open[0] ?? tiles[0];
  const across = Math.max(Math.ceil(Math.sqrt(tiles.length * 1.2)), Math.min(tiles.length, 6));
  const digits = String(tiles.at(-1)?.n).length;

  function press(tile: Tile) {
    pointed.value = firstTap.current ? tile.n : undefined;
    if (answers && !firstTap.current) send(String(tile.n));
    firstTap.current = false;
  }

  const label = (tile: Tile) =>
    `${tile.n}, ${plain(key[tile.fate])}` +
    (tile.taxes ? `, ${plain(board.taxman.name)}: ${listed(tile.taxes)}` : "");

  return (
    <>
      <Totals board={board} eyed={eyed} />
      {board.pages.length > 1 && <Pager board={board} seek={seek} />}
      <div
        ref={sheet}
        class="tiles"
        role="toolbar"
        aria-label={plain(board.words.numbers)}
        style={{ "--count": tiles.length, "--across": across, "--digits": digits }}
        onKeyDown={step}
      >
        {tiles.map((tile) => (
          <button
            key={tile.n}
            class={`tile ${tile.fate} ${tile === eyed ? "eyed" : eyed?.taxes?.includes(tile.n) ? "taxed" : ""}`}
            aria-label={label(tile)}
            tabIndex={tile === stop ? 0 : -1}
            onPointerDown={(event) =>
              (firstTap.current =
                event.pointerType === "touch" && open.includes(tile) && tile !== eyed)
            }
            onPointerEnter={(event) => event.pointerType !== "touch" && (pointed.value = tile.n)}
            onPointerLeave={(event) => event.pointerType !== "touch" && (pointed.value = undefined)}
            onFocus={() => (pointed.value = focused.value = tile.n)}
            onBlur={() => (pointed.value = undefined)}
            onClick={() => press(tile)}
          >
            {tile.n}
          </button>
        ))}
      </div>
      <div class="legend">
        <ul class="key">
          {Object.entries(key).map(([fate, meaning]) => (
            <li>
              <span class={`swatch tile ${fate}`} /> {plain(meaning)}
            </li>
          ))}
        </ul>
        {eyed && <Preview tile={eyed} words={board.words} />}
      </div>
    </>
  );
}
