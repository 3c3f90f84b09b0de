// A figure for the way that a game has ended.
import type { AnyBoard } from "../boards/shapes";
import type { Event } from "../engine/protocol";
import { Cabin, Collector, Gas, Grave, PackHorse, Pit, Rosette, Wumpus } from "./figures";

interface Props {
  ending: Event<"ending">;
  board?: AnyBoard;
}

function Quarry() {
  return (
    <>
      <path class="inked bold" d="M0-30L14-68" />
      <path class="inked gold" d="M9-54L0-62l4-10 9 8 12-1-4 10z" />
      <Wumpus asleep />
    </>
  );
}

function figureFor({ ending: { outcome, reason }, board }: Props) {
  const won = outcome === "win";
  switch (board?.kind) {
    case "caves":
      if (won) return <Quarry />;
      return reason === "pit" ? <Pit /> : reason === "gas" ? <Gas /> : <Wumpus />;
    case "numbers":
      return <Collector name={board.taxman.name} beaten={won} />;
    case "market":
      return (
        <g transform="translate(0 20) scale(1.3)">
          {board.ended === "dead" ? <Grave /> : won ? <Cabin /> : <PackHorse />}
        </g>
      );
    default:
      return won && <Rosette />;
  }
}

export function Emblem(props: Props) {
  const figure = figureFor(props);
  if (!figure) return null;
  return (
    <svg class="emblem" viewBox="-66 -72 132 140" aria-hidden="true">
      {figure}
    </svg>
  );
}
