import type { Signal } from "@preact/signals";
import { capital } from "../play/words";
import { grouped } from "../ui/numbers";
import { plain } from "../ui/Styled";
import type { BoardProps, MarketBoard } from "./shapes";

interface Props extends BoardProps<MarketBoard> {
  /** What is in the box. It is the only amount: the slider sets it, and the button sends it. */
  typed: Signal<string>;
  thousands: string;
  /** The game's words for what it would take. */
  expected: string;
}

/** How much of one fur to trade, which the game is asking. */
export function Trade({ board, send, typed, thousands, expected }: Props) {
  const fur = board.furs.find((each) => each.trade);
  if (!fur?.trade) return null;
  const { most, half, all, some, none } = fur.trade;
  const shortcuts = new Map([
    [half, Math.floor(most / 2)],
    [all, most],
  ]);
  const line = typed.value.trim();
  const digits = line.replaceAll(thousands, "");
  const figure = (n: number) => grouped(n, thousands);
  const isNumber = /^\d{0,15}$/.test(digits) && [digits, figure(Number(digits))].includes(line);
  const amount = isNumber ? Number(digits) : shortcuts.get(line);
  const tooMany = amount !== undefined && amount > most;

  // Any other line, such as an order, is the game's to read.
  const label = amount
    ? some
        .replace("{count}", () => figure(amount))
        .replace("{sum}", () => figure(amount * (fur.offer?.price ?? 0)))
    : amount === 0
      ? none
      : line;
  return (
    <div class="trade" role="group" aria-label="Choices">
      <input
        type="range"
        aria-label={plain(fur.name)}
        max={most}
        value={amount ?? 0}
        onInput={(event) => (typed.value = event.currentTarget.value)}
      />
      {[...shortcuts].map(([word, value]) => (
        <button aria-pressed={amount === value} onClick={() => (typed.value = String(value))}>
          {capital(word)}
        </button>
      ))}
      <button
        class={tooMany ? "barred" : "primary"}
        disabled={tooMany}
        onClick={() => send(typed.value.trim() || "0")}
      >
        {capital(plain(tooMany ? expected : label))}
      </button>
    </div>
  );
}
