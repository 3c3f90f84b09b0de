// Hunt the Wumpus.
import { useSignal, type Signal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { plain } from "../ui/Styled";
import { HEIGHT, WIDTH, type Room } from "./geometry";
import { layOut, type Layout } from "./layout";
import { Mark } from "./Mark";
import type { BoardProps, Cave, CavesBoard } from "./shapes";
import { Tunnels } from "./Tunnels";

const MOST_ARROWS = 8; // that are drawn one by one

const chanceOf = (chance: number) =>
  chance > 1 - 1e-9 ? 100 : Math.min(Math.max(Math.round(chance * 100), 1), 99);

function describe(cave: Cave, { here, words }: CavesBoard): string {
  return [
    cave.name ?? `${words.cave} ${cave.number}`,
    cave.number === here ? words.you : cave.visited && words.visited,
    ...[...cave.hazards, ...cave.warnings].map((sign) => sign.label),
    cave.odds && `${cave.odds.hazard.label} ${chanceOf(cave.odds.chance)}%`,
  ]
    .flatMap((part) => (part ? plain(part) : []))
    .join(", ");
}

interface ChamberProps extends Pick<BoardProps<CavesBoard>, "board" | "send"> {
  cave: Cave;
  room: Room;
  advised: boolean;
  eyed: Signal<number | undefined>;
}

function Chamber({ cave, room, advised, eyed, board, send }: ChamberProps) {
  const { line, odds } = cave;
  const flags = {
    cave: true,
    odd: cave.number % 2,
    here: cave.number === board.here,
    visited: cave.visited,
    unexplored: !cave.complete,
    open: line,
    advised,
    held: cave.hazards.length > 0,
  };
  const style = {
    left: `${(100 * room.x) / WIDTH}%`,
    top: `${(100 * room.y) / HEIGHT}%`,
    "--wide": room.wide,
    "--tall": room.tall,
    "--digits": String(cave.number).length,
  };
  return (
    <button
      class={classes(flags)}
      style={style}
      title={cave.leads && plain(cave.leads)}
      aria-disabled={!line}
      tabIndex={line ? 0 : -1}
      onPointerEnter={() => (eyed.value = cave.number)}
      onPointerLeave={(event) => event.pointerType !== "touch" && (eyed.value = undefined)}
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

/** A hint stays on the map for the rest of its turn, while the arrow keeps to it. */
function useHint(board: CavesBoard) {
  const hinted = useRef<CavesBoard>(undefined);
  if (board.plan || board.advised) hinted.current = board;
  const { map, here, arrows, plan = [], advised } = hinted.current ?? board;
  const strayed = board.revealed || board.trail.some((cave, n) => cave !== plan[n]);
  if (strayed || map !== board.map || here !== board.here || arrows !== board.arrows)
    hinted.current = undefined;
  if (!hinted.current) return { plan: [] };
  return { plan, advised: board.aiming ? plan[board.trail.length || 1] : advised };
}

function Key({
  board: { caves, count, arrows, words },
  layout,
}: {
  board: CavesBoard;
  layout: Layout;
}) {
  const shown = caves.filter((cave) => layout.rooms.has(cave.number));
  const signs = shown.flatMap((cave) =>
    [...cave.warnings, ...cave.hazards, cave.odds?.hazard ?? []].flat(),
  );
  const entry = (swatch: string, meaning: string) => (
    <li>
      <span class={`swatch ${swatch}`} /> {plain(meaning)}
    </li>
  );
  const unexplored = shown.some((cave) => !cave.complete);
  return (
    <ul class="key" tabIndex={0}>
      <li>
        <span class="quiver" role="img" aria-label={plain(words.arrows)}>
          {Array.from({ length: arrows > MOST_ARROWS ? 1 : arrows }, () => (
            <Icon name="arrow" />
          ))}
          {arrows > MOST_ARROWS && arrows}
        </span>
      </li>
      {entry("here", words.you)}
      {shown.some((cave) => cave.line) && entry("open", words.pick)}
      {unexplored && entry("unexplored", words.unexplored)}
      {[...new Map(signs.map((sign) => [sign.name, sign])).values()].map((sign) => (
        <li>
          <Mark sign={sign} /> {plain(sign.label)}
        </li>
      ))}
      {layout.stubs.some((stub) => !stub.loop) && entry("stub", words.stub)}
      {shown.length < count && !unexplored && <li>{plain(words.part)}</li>}
    </ul>
  );
}

export function Caves({ board, send }: BoardProps<CavesBoard>) {
  const last = useRef<Layout>(undefined);
  const layout = useMemo(() => (last.current = layOut(board, last.current)), [board]);
  const { plan, advised } = useHint(board);
  const eyed = useSignal<number>();
  useEffect(() => void (eyed.value = undefined), [board]); // a finger never leaves
  const tunnels = useMemo(() => <Tunnels {...{ board, layout, plan, eyed }} />, [board]);
  const { caves } = board;
  const flags = { "cave-map": true, aiming: board.aiming, named: caves.some((cave) => cave.name) };
  return (
    <>
      <div class={classes(flags)} style={{ "--scale": layout.scale }}>
        <div class="ground">
          {tunnels}
          {caves.map((cave) => {
            const room = layout.rooms.get(cave.number);
            const props = { cave, board, send, eyed, advised: cave.number === advised };
            return room && <Chamber key={cave.number} room={room} {...props} />;
          })}
        </div>
      </div>
      <Key board={board} layout={layout} />
    </>
  );
}
