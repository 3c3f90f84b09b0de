// A figure for the way that a game has ended.
import type { Event } from "../engine/protocol";
import { Cabin, Gas, Grave, PackHorse, Pit, Rosette, Taxman, Wumpus } from "./figures";

function Quarry() {
  return (
    <>
      <path class="inked bold" d="M0-30L14-68" />
      <path class="inked gold" d="M9-54L0-62l4-10 9 8 12-1-4 10z" />
      <Wumpus asleep />
    </>
  );
}

function figureFor({ game, outcome, reason }: Event<"ending">) {
  const won = outcome === "win";
  if (game === "wumpus" && won) return <Quarry />;
  if (game === "wumpus")
    return reason === "pit" ? <Pit /> : reason === "gas" ? <Gas /> : <Wumpus />;
  if (game === "taxman") return <Taxman beaten={won} />;
  if (game === "furtrader") {
    const dead = reason === "starved" || reason === "exhausted";
    return (
      <g transform="translate(0 14) scale(1.15)">
        {dead ? <Grave /> : won ? <Cabin /> : <PackHorse />}
      </g>
    );
  }
  return won && <Rosette />;
}

export function Emblem({ ending }: { ending: Event<"ending"> }) {
  const figure = figureFor(ending);
  if (!figure) return null;
  return (
    <svg class="emblem" viewBox="-66 -72 132 140" aria-hidden="true">
      {figure}
    </svg>
  );
}
