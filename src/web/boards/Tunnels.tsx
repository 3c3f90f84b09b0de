// The tunnels between the caves, and an arrow's flight along them.
import type { Signal } from "@preact/signals";
import { clearance, HEIGHT, WIDTH, type Point, type Room } from "./geometry";
import type { Layout } from "./layout";
import { bent, pointOn, type Curve, type Stub } from "./routes";
import type { CavesBoard } from "./shapes";

const pathOf = ([from, ...rest]: Curve) =>
  `M${from.x} ${from.y}C${rest.map(({ x, y }) => `${x} ${y}`).join(" ")}`;

/** At the door that it leads to, where no other tunnel crosses. */
function Chevron({ curve, to, kind }: { curve: Curve; to?: Room; kind: string }) {
  let t = 1;
  while (t > 0.5 && to && clearance(to, pointOn(curve, t)) < 3) t -= 0.02;
  const [{ x, y }, ahead] = [pointOn(curve, t), pointOn(curve, t + 0.01)];
  const angle = (Math.atan2(ahead.y - y, ahead.x - x) * 180) / Math.PI;
  return (
    <path
      class={kind}
      d="M-1.8-2.2L2 0-1.8 2.2z"
      transform={`translate(${x} ${y}) rotate(${angle})`}
    />
  );
}

/** A way on that fades into the dark, or a loop. */
function Spur({ stub: { wall, tip, loop }, from }: { stub: Stub; from: Point }) {
  const [x, y] = [tip.x - wall.x, tip.y - wall.y];
  const to = (share: number) => `M${from.x} ${from.y}L${wall.x + x * share} ${wall.y + y * share}`;
  const round = (side: number) => ({
    x: tip.x + x / 2 + y * side * 1.5,
    y: tip.y + y / 2 - x * side * 1.5,
  });
  if (loop) return <path class="floor" d={pathOf([from, round(1), round(-1), from])} />;
  return (
    <g class="stub">
      {[1, 0.75, 0.5, 0.25].map((share) => (
        <path class="floor" d={to(share)} />
      ))}
    </g>
  );
}

function Flight({ caves, layout, kind }: { caves: number[]; layout: Layout; kind: string }) {
  const { rooms, tunnels } = layout;
  const legs = caves.slice(1).map((to, n) => {
    const from = caves[n] ?? to;
    const [start, end] = [rooms.get(from), rooms.get(to)];
    if (!start || !end || start === end) return null;
    const along =
      tunnels.find((each) => each.from === from && each.to === to)?.curve ??
      tunnels.find((each) => each.from === to && each.to === from)?.curve.toReversed();
    const curve = (along as Curve | undefined) ?? bent(start, end, 6, 6);
    return (
      <>
        <path class={along ? "shaft" : "shaft astray"} d={pathOf(curve)} />
        <Chevron curve={curve} to={end} kind="head" />
      </>
    );
  });
  return <g class={kind}>{legs}</g>;
}

interface Props {
  board: CavesBoard;
  layout: Layout;
  plan: number[];
  /** The cave under the pointer, whose tunnels stand out. */
  eyed: Signal<number | undefined>;
}

const MOST_UNTANGLED = 40; // tunnels: more are drawn thin
const LAYERS = ["", "walked", "eyed", "lit"];

export function Tunnels({ board, layout, plan, eyed }: Props) {
  const byNumber = new Map(board.caves.map((cave) => [cave.number, cave]));
  const lit = board.revealed ? undefined : (board.trail.at(-1) ?? board.here);
  const kindOf = (...from: unknown[]) =>
    from.includes(lit) ? "lit" : from.includes(eyed.value) ? "eyed" : "";
  const tunnels = layout.tunnels.map(({ from, to, curve }) => {
    const [start, end] = [byNumber.get(from), byNumber.get(to)];
    const back = end?.exits.includes(from);
    const walked = start?.visited && end?.visited ? "walked" : "";
    const kind = (back ? kindOf(from, to) : kindOf(from)) || walked;
    return { curve, to, kind, oneWay: !back && end?.complete };
  });
  return (
    <svg
      class={tunnels.length > MOST_UNTANGLED ? "tunnels tangled" : "tunnels"}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {layout.stubs.map((stub) => (
        <g class={kindOf(stub.cave)}>
          <Spur stub={stub} from={layout.rooms.get(stub.cave) ?? stub.wall} />
        </g>
      ))}
      {tunnels
        .toSorted((a, b) => LAYERS.indexOf(a.kind) - LAYERS.indexOf(b.kind))
        .map(({ curve, to, kind, oneWay }) => (
          <g class={kind}>
            <path class="wall" d={pathOf(curve)} />
            <path class="floor" d={pathOf(curve)} />
            {oneWay && <Chevron curve={curve} to={layout.rooms.get(to)} kind="one-way" />}
          </g>
        ))}
      <Flight caves={plan} layout={layout} kind="planned" />
      <Flight caves={board.trail} layout={layout} kind="flown" />
    </svg>
  );
}
