// The way that each tunnel takes. One that touched a cave would seem to join it, so it goes round.
// Where it can't, or its far end is not on the board, it is a stub that leads off into the dark.
import { clearance, distance, HEIGHT, least, MARGIN, toward, WIDTH } from "./geometry";
import type { Point, Room, Rooms } from "./geometry";
import type { CavesBoard } from "./shapes";

/** Bézier's, from the middle of one cave to the middle of another. */
export type Curve = [Point, Point, Point, Point];

export interface Tunnel {
  from: number;
  to: number;
  curve: Curve;
}

export interface Stub {
  cave: number;
  /** The tunnel leads back to the same cave. */
  loop: boolean;
  wall: Point;
  tip: Point;
}

export interface Routes {
  /** One for each two caves that are joined, and `from` has the exit. */
  tunnels: Tunnel[];
  stubs: Stub[];
}

const LEAST_CLEARANCE = 2.4; // from a tunnel's middle to a cave's wall
const BERTH = 5.5; // that it would like
const STEP = 1.5; // between the points of a curve that are tried
const STUB = 6;
const MOST_STUBS = 4; // of one cave
const MOST_EXITS = 180; // more can't be followed by eye

// How far each half of a tunnel may be pulled aside, in the order of trying.
const PULLS = [0, 4, -4, 9, -9, 15, -15, 23, -23, 34, -34];
const BENDS = PULLS.flatMap((a) =>
  PULLS.map((b) => ({ a, b, cost: (Math.abs(a) + Math.abs(b) + Math.abs(a - b)) / 25 })),
).sort((one, other) => one.cost - other.cost);

export function pointOn([a, b, c, d]: Curve, t: number): Point {
  const s = 1 - t;
  const mix = (p: number, q: number, r: number, u: number) =>
    s * s * (s * p + 3 * t * q) + t * t * (3 * s * r + t * u);
  return { x: mix(a.x, b.x, c.x, d.x), y: mix(a.y, b.y, c.y, d.y) };
}

export function bent(from: Point, to: Point, first: number, second: number): Curve {
  const [x, y, long] = [to.x - from.x, to.y - from.y, distance(from, to) || 1];
  const at = (t: number, aside: number) => ({
    x: from.x + t * x + (aside * y) / long,
    y: from.y + t * y - (aside * x) / long,
  });
  return [from, at(0.3, first), at(0.7, second), to];
}

const inSight = ({ x, y }: Point) =>
  Math.abs(x - WIDTH / 2) < WIDTH / 2 + MARGIN - 2 &&
  Math.abs(y - HEIGHT / 2) < HEIGHT / 2 + MARGIN - 2;

/** The rock that tunnels have been dug through, so that the next does not run along one of them. */
class Rock {
  private readonly dug = new Set<number>();

  private cell({ x, y }: Point) {
    return Math.round(x / STEP) * 1000 + Math.round(y / STEP);
  }

  isDug(at: Point) {
    return this.dug.has(this.cell(at));
  }

  dig(points: Point[]) {
    for (const point of points) {
      for (let x = -2; x <= 2; x++)
        for (let y = -2; y <= 2; y++)
          if (x * x + y * y < 6) this.dug.add(this.cell(point) + x * 1000 + y);
    }
  }
}

function dig(from: Room, to: Room, lean: number, rooms: Room[], rock: Rock): Curve | undefined {
  const others = rooms.filter((room) => room !== from && room !== to);
  let best = { cost: Infinity, curve: undefined as Curve | undefined, points: [] as Point[] };
  for (const bend of BENDS) {
    if (bend.cost >= best.cost) break;
    const curve = bent(from, to, lean + bend.a, lean + bend.b);
    const steps = Math.ceil((distance(from, to) + Math.abs(bend.a) + Math.abs(bend.b)) / STEP);
    const points = [];
    let cost = bend.cost;
    for (let n = 1; n < steps && cost < best.cost; n++) {
      const at = pointOn(curve, n / steps);
      let room = inSight(at) ? BERTH : 0;
      for (const other of others) room = Math.min(room, clearance(other, at));
      cost += room < LEAST_CLEARANCE ? Infinity : (BERTH - room) ** 2 / 12;
      if (clearance(from, at) < 0 || clearance(to, at) < 0) continue;
      cost += rock.isDug(at) ? 0.35 : 0;
      points.push(at);
    }
    if (cost < best.cost) best = { cost, curve, points };
  }
  rock.dig(best.points);
  return best.curve;
}

/** The outer ring bows out, to leave room. The rest wind a little, as tunnels do. */
function leanOf(a: number, b: number, from: Point, to: Point, outer: number[]) {
  if (!outer.includes(a) || !outer.includes(b))
    return distance(from, to) * ((a * b) % 3 ? 0.04 : -0.04);
  const lean = (distance(from, to) * 1.05) / outer.length;
  const middle = { x: WIDTH / 2, y: HEIGHT / 2 };
  return least([lean, -lean], (each) => -distance(bent(from, to, each, each)[1], middle));
}

/** It points to where there is most room. */
function stubOf(from: Room, rooms: Room[], rock: Rock) {
  const others = rooms.filter((room) => room !== from);
  const ways = Array.from({ length: 24 }, (_, n) => {
    const angle = (n * Math.PI) / 12;
    let far = from.tall;
    while (clearance(from, toward(from, angle, far)) < -0.01) far += 0.5;
    const points = Array.from({ length: 8 }, (_, step) => toward(from, angle, far + step * STEP));
    const rooms = points.map((at) =>
      others.reduce((room, other) => Math.min(room, clearance(other, at)), inSight(at) ? 12 : 0),
    );
    const blocked = rooms.findIndex((room) => room < LEAST_CLEARANCE);
    const long = Math.min(blocked < 0 ? STUB : (blocked - 1) * STEP, STUB);
    const cost = points.reduce(
      (total, at, step) => total + ((rock.isDug(at) ? 30 : 0) - (rooms[step] ?? 0)) / (step + 3),
      10 * (STUB - long),
    );
    return { cost, points, wall: toward(from, angle, far), tip: toward(from, angle, far + long) };
  });
  const { points, wall, tip } = least(ways, (way) => way.cost);
  rock.dig(points);
  return { wall, tip };
}

/** The caves whose tunnels are drawn, if they are too many to draw all. */
export function followed({ caves, here, trail }: CavesBoard): number[] | undefined {
  const shown = new Set(caves.map((cave) => cave.number));
  const exits = caves.flatMap((cave) => cave.exits.filter((exit) => shown.has(exit)));
  return exits.length > MOST_EXITS ? [here, ...trail.slice(-1)] : undefined;
}

export function routesFor(board: CavesBoard, rooms: Rooms): Routes {
  const [{ caves, rings }, only] = [board, followed(board)];
  const [all, rock] = [[...rooms.values()], new Rock()];
  const exits = caves.flatMap(({ number, exits }) =>
    rooms.has(number) ? [...new Set(exits)].map((to) => ({ from: number, to })) : [],
  );
  const wanted = exits
    .filter(({ from, to }) => from !== to && rooms.has(to) && (only?.includes(from) ?? true))
    .map((exit) => ({ ...exit, ends: [rooms.get(exit.from), rooms.get(exit.to)] as [Room, Room] }))
    .sort((a, b) => distance(...a.ends) - distance(...b.ends));

  const pair = (a: number, b: number) => `${Math.min(a, b)} ${Math.max(a, b)}`;
  const tried = new Map<string, Tunnel | undefined>();
  for (const { from, to, ends } of wanted) {
    if (tried.has(pair(from, to))) continue;
    const curve = dig(...ends, leanOf(from, to, ...ends, rings?.[0] ?? []), all, rock);
    tried.set(pair(from, to), curve && { from, to, curve });
  }
  const stubs = [...rooms].flatMap(([cave, room]) =>
    exits
      .filter(({ from, to }) => from === cave && !tried.get(pair(from, to)))
      .slice(0, MOST_STUBS)
      .map(({ to }) => ({ cave, loop: to === cave, ...stubOf(room, all, rock) })),
  );
  return { tunnels: [...tried.values()].flatMap((tunnel) => tunnel ?? []), stubs };
}
