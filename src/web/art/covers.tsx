// A picture for each of the three games, on a sheet of 320 by 180.
import type { ComponentChildren } from "preact";
import { Bat, Cabin, Grave, PackHorse, Pine, Robber, Taxman, Wumpus } from "./figures";

function At(props: {
  x: number;
  y: number;
  size?: number;
  turn?: number;
  children: ComponentChildren;
}) {
  const { x, y, size = 1, turn = 0, children } = props;
  return <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${size})`}>{children}</g>;
}

function Cave() {
  return (
    <>
      <path class="night" d="M0 0h320v180H0z" />
      <path class="plum" d="M70 180c-6-90 40-156 118-156s122 70 118 156z" />
      <path
        class="ink"
        d="M0 0h320v14l-12 26-10-24-22 4-8-10H130l-12 24-10-20-30 2-12 40-16-38-22 2-12 18L0 20zM0 180v-22l20-24 12 28 90 6h150l24-26 10 24 14-4v18z"
      />
      <At x={192} y={112}>
        <Wumpus />
      </At>
      <At x={92} y={58} size={0.46} turn={-14}>
        <Bat />
      </At>
      <path
        class="flight"
        d="M22 108l26 20 24-22 40 14M101 108l12 12-17 3M22 108l-12 1M22 108l-2-12M30 114l-12 1M30 114l-2-12"
      />
    </>
  );
}

function Tile({ n, ink }: { n: number; ink: string }) {
  return (
    <>
      <rect class={`inked ${ink}`} x="-20" y="-20" width="40" height="40" rx="8" />
      <text y="9">{n}</text>
    </>
  );
}

function Office() {
  const tiles = [
    { n: 6, ink: "mint", x: 52, y: 62, size: 1.35, turn: -10 },
    { n: 1, ink: "cream", x: 114, y: 36, size: 0.8, turn: 10 },
    { n: 2, ink: "cream", x: 122, y: 88, size: 0.9, turn: -8 },
    { n: 3, ink: "cream", x: 84, y: 132, size: 0.9, turn: 12 },
  ];
  return (
    <>
      <path class="gold" d="M0 0h320v180H0z" />
      <circle class="cream wash" cx="222" cy="104" r="88" />
      <At x={222} y={88} size={1.14}>
        <Taxman />
      </At>
      {tiles.map((tile) => (
        <At {...tile}>
          <Tile {...tile} />
        </At>
      ))}
    </>
  );
}

/** It reaches far to each side, for the wide strip on the board. */
export function Wilderness(props: { post?: boolean; robbed?: boolean; ended?: "alive" | "dead" }) {
  const { post = true, robbed, ended } = props;
  const dead = ended === "dead";
  return (
    <>
      <path class={dead ? "night" : ended ? "dusk" : "sky"} d="M-400-40H720v220H-400z" />
      <circle
        class={dead ? "cream" : ended ? "red" : "gold"}
        cx="70"
        cy={ended === "alive" ? 84 : 66}
        r="22"
      />
      <path
        class="lilac"
        d="M-400 140l110-70 70 50 90-62 70 52 50-26 50 36 50-40 30 20 62-66 70 72 40-36 80 56 70-68 90 62 70-44 118 64v40H-400z"
      />
      <path
        class="cream"
        d="M182 34l25 26-15-4-10 10-9-10-15 4zM-130 58l26 19-16-2-9 8-11-8-18 2zM442 58l27 19-17-2-9 9-8-9-13 2z"
      />
      <path class="mint" d="M-400 150q140-30 280-6t240-6 240 2 360 0v40H-400z" />
      {[-230, -190, -96, -58, 22, 300, 376, 412, 520].map((x, n) => (
        <At x={x} y={136 + (n % 2) * 8} size={0.75 + (n % 2) * 0.2}>
          <Pine />
        </At>
      ))}
      <At x={232} y={134} size={post || ended ? 0.9 : 1.1}>
        {dead ? <Grave /> : post || ended ? <Cabin /> : <Pine />}
      </At>
      {robbed && (
        <At x={50} y={146} size={0.8}>
          <Robber />
        </At>
      )}
      <At x={112} y={132} size={0.92}>
        <PackHorse />
      </At>
    </>
  );
}

const COVERS = new Map([
  ["wumpus", <Cave />],
  ["taxman", <Office />],
  ["furtrader", <Wilderness />],
]);

/** In the order of the home screen. */
export const COVERED = [...COVERS.keys()];

export function Cover({ game }: { game: string }) {
  if (!COVERS.has(game)) return null;
  return (
    <svg
      class="cover"
      viewBox="0 0 320 180"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      {COVERS.get(game)}
    </svg>
  );
}

/** The games in the order in which the page shows them. */
export function coveredFirst<T extends { name: string }>(games: T[]): T[] {
  const rank = ({ name }: T) => (COVERED.includes(name) ? COVERED.indexOf(name) : COVERED.length);
  return [...games].sort((a, b) => rank(a) - rank(b));
}
