// Hunt the Wumpus.
import { useMemo, useRef } from "preact/hooks";
import { Bat, Pit, Wumpus } from "../art/figures";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { counted, grouped } from "../ui/numbers";
import { plain } from "../ui/Styled";
import { asDrawn, freely, inRings, type Places, type Point } from "./layout";
import type { BoardProps, Cave, CavesBoard, Sign } from "./shapes";
import { Tunnels } from "./Tunnels";

const MOST_ARROWS = 8; // that are drawn one by one
const MOST_UNCROWDED = 26;

const FIGURES = new Map([
  ["wumpus", <Wumpus />],
  ["bats", <Bat />],
  ["pits", <Pit />],
]);

/** A mod's own warning or hazard goes by its first letter. */
function Mark({ sign: { name, label } }: { sign: Sign }) {
  if (FIGURES.has(name)) {
    return (
      <svg class="figure" viewBox="-62 -66 124 128" aria-hidden="true">
        {FIGURES.get(name)}
      </svg>
    );
  }
  const drawn = name === "smell" || name === "draft" || name === "wings";
  return (
    <span class={`mark ${drawn ? name : ""}`} aria-hidden="true">
      {drawn ? <Icon name={name} /> : [...plain(label)][0]}
    </span>
  );
}

const chanceOf = (chance: number) =>
  chance > 1 - 1e-9 ? 100 : Math.min(Math.max(Math.round(chance * 100), 1), 99);

function describe(cave: Cave, board: CavesBoard): string {
  return [
    cave.name ?? `Cave ${cave.number}`,
    cave.number === board.here ? board.you : cave.visited && board.visited,
    ...[...cave.hazards, ...cave.warnings].map((sign) => sign.label),
    cave.odds && `${cave.odds.hazard.label} ${chanceOf(cave.odds.chance)}%`,
  ]
    .flatMap((part) => (part ? plain(part) : []))
    .join(", ");
}

function Chamber({ cave, at, board, send }: BoardProps<CavesBoard> & { cave: Cave; at: Point }) {
  const { line, odds } = cave;
  const exits = cave.exits.map(
    (exit) => board.caves.find((each) => each.number === exit)?.name ?? exit,
  );
  const flags = {
    cave: true,
    here: cave.number === board.here,
    visited: cave.visited,
    open: line,
    advised: cave.number === board.advised,
    held: cave.hazards.length > 0,
  };
  return (
    <button
      class={classes(flags)}
      style={{ left: `${at.x}%`, top: `${at.y}%` }}
      title={exits.length > 0 ? `Tunnels to ${exits.join(", ")}` : undefined}
      aria-disabled={!line}
      tabIndex={line ? 0 : -1}
      onClick={() => line && send(line)}
    >
      <span class="unseen">{describe(cave, board)}</span>
      <span class="hazards">
        {cave.hazards.map((sign) => (
          <Mark sign={sign} />
        ))}
      </span>
      <span class="name" aria-hidden="true">
        {cave.name ?? cave.number}
      </span>
      <span class="warnings">
        {cave.warnings.map((sign) => (
          <Mark sign={sign} />
        ))}
      </span>
      {odds && (
        <span class="odds" aria-hidden="true">
          <Mark sign={odds.hazard} />
          {chanceOf(odds.chance)}%
        </span>
      )}
    </button>
  );
}

function usePlaces({ caves, rings }: CavesBoard): Places {
  const last = useRef<Places>(new Map());
  const shape = JSON.stringify([rings, caves.map((cave) => [cave.number, cave.exits, cave.place])]);
  return useMemo(
    () =>
      (last.current = rings
        ? inRings(caves, rings)
        : (asDrawn(caves) ?? freely(caves, last.current))),
    [shape],
  );
}

export function Caves({ board, send }: BoardProps<CavesBoard>) {
  const places = usePlaces(board);
  const tunnels = useMemo(() => <Tunnels board={board} places={places} />, [board]);
  const { caves, arrows } = board;
  const signs = caves.flatMap((cave) => [
    ...cave.warnings,
    ...cave.hazards,
    ...(cave.odds ? [cave.odds.hazard] : []),
  ]);
  const flags = {
    aiming: board.aiming,
    named: caves.some((cave) => cave.name),
    crowded: caves.length > MOST_UNCROWDED,
  };
  return (
    <>
      <div class="quiver" role="img" aria-label={counted(arrows, "arrow")}>
        {Array.from({ length: arrows > MOST_ARROWS ? 1 : arrows }, () => (
          <Icon name="arrow" />
        ))}
        {arrows > MOST_ARROWS && grouped(arrows)}
      </div>
      <div class={`cave-map ${classes(flags)}`}>
        <div class="ground">
          {tunnels}
          {caves.map((cave) => {
            const at = places.get(cave.number);
            return (
              at && <Chamber key={cave.number} cave={cave} at={at} board={board} send={send} />
            );
          })}
        </div>
      </div>
      <ul class="key">
        <li>
          <span class="swatch here" /> {plain(board.you)}
        </li>
        {caves.some((cave) => cave.line) && (
          <li>
            <span class={`swatch open ${board.aiming ? "aim" : ""}`} />{" "}
            {board.aiming ? "pick to aim" : "pick to go"}
          </li>
        )}
        {[...new Map(signs.map((sign) => [sign.name, sign])).values()].map((sign) => (
          <li>
            <Mark sign={sign} /> {plain(sign.label)}
          </li>
        ))}
        {caves.length < board.count && (
          <li>
            {caves.length} of {counted(board.count, "cave")}
          </li>
        )}
      </ul>
    </>
  );
}
