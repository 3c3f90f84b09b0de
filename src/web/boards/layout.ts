// Where the caves go, on a square from 0 to 100.
import type { Cave } from "./shapes";

export interface Point {
  x: number;
  y: number;
}
export type Places = Map<number, Point>;

const ROUNDS = 120;
const FRESH_STARTS = 6;
const MOST_STRETCH = 3; // of a drawing's shorter side, to fill the board
const LEAST_ROOM = 12; // between drawn caves, which move only if they would overlap
const GOLDEN_ANGLE = 2.39996;

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const polar = (radius: number, angle: number) => ({
  x: 50 + radius * Math.sin(angle),
  y: 50 - radius * Math.cos(angle),
});
const sum = (numbers: number[]) => numbers.reduce((total, n) => total + n, 0);
const least = <T>(items: T[], cost: (item: T) => number) =>
  items.reduce((a, b) => (cost(b) < cost(a) - 1e-6 ? b : a));

/** Rings within rings, each turned so that its tunnels to the one outside it are shortest. */
export function inRings(caves: Cave[], rings: number[][]): Places {
  const places: Places = new Map();
  const exitsOf = (number: number) => caves.find((cave) => cave.number === number)?.exits ?? [];
  const reach = ([number, at]: [number, Point]) =>
    sum(exitsOf(number).map((exit) => distance(at, places.get(exit) ?? at)));
  rings.forEach((ring, depth) => {
    const radius = 50 * (1 - depth / Math.max(rings.length, 2.6));
    const turned = (turn: number) =>
      ring.map((number, n): [number, Point] => [
        number,
        polar(radius, (2 * Math.PI * (n + turn)) / ring.length),
      ]);
    for (const [number, at] of least([0, 0.5].map(turned), (each) => sum(each.map(reach))))
      places.set(number, at);
  });
  return places;
}

/** The tunnels between each two caves, whichever way they run, by Floyd and Warshall's method. */
function hopsBetween(caves: Cave[]): number[][] {
  const joined = (a: Cave, b: Cave) => a.exits.includes(b.number) || b.exits.includes(a.number);
  const hops = caves.map((a) => caves.map((b) => (a === b ? 0 : joined(a, b) ? 1 : Infinity)));
  for (const [via, onward] of hops.entries()) {
    for (const row of hops)
      onward.forEach((far, to) => (row[to] = Math.min(row[to] ?? 0, (row[via] ?? 0) + far)));
  }
  const apart = Math.max(...hops.flat().filter(Number.isFinite)) + 1;
  return hops.map((row) => row.map((far) => Math.min(far, apart)));
}

/** Stress majorization: moves the points until their distances are like `hops`. */
function relax(points: Point[], hops: number[][]) {
  let stress = 0;
  for (let round = 0; round < ROUNDS; round++) {
    stress = 0;
    points.forEach((point, i) => {
      let [x, y, weights] = [0, 0, 0];
      points.forEach((other, j) => {
        const wanted = hops[i]?.[j];
        if (!wanted) return;
        const [weight, actual] = [wanted ** -2, distance(point, other) || 1e-3];
        x += weight * (other.x + (wanted * (point.x - other.x)) / actual);
        y += weight * (other.y + (wanted * (point.y - other.y)) / actual);
        weights += weight;
        stress += weight * (actual - wanted) ** 2;
      });
      if (weights > 0) Object.assign(point, { x: x / weights, y: y / weights });
    });
  }
  return { points, stress };
}

/** Stretches the points over the square, but keeps a few from flying to its corners. */
function fill(points: Point[]) {
  for (const axis of ["x", "y"] as const) {
    const all = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...all), Math.max(...all)];
    const scale = 100 / Math.max(high - low, 2.4);
    for (const point of points) point[axis] = 50 + (point[axis] - (low + high) / 2) * scale;
  }
}

/** Pushes apart the points that are too close to click. */
function spread(points: Point[], room = Math.min(24, 94 / Math.sqrt(points.length))) {
  const inside = (value: number) => Math.min(Math.max(value, 0), 100);
  for (let round = 0; round < ROUNDS / 3; round++) {
    for (const point of points) {
      for (const other of points) {
        const apart = distance(point, other);
        if (point === other || apart >= room) continue;
        const push = (room - apart) / 2 / (apart || 1);
        point.x = inside(point.x + (point.x - other.x || 0.1) * push);
        point.y = inside(point.y + (point.y - other.y) * push);
      }
    }
  }
}

/** Each cave where its author put it, if all have a place. */
export function asDrawn(caves: Cave[]): Places | undefined {
  const points = caves.flatMap((cave) => (cave.place ? { ...cave.place } : []));
  if (points.length < caves.length) return undefined;
  const extents = (["x", "y"] as const).map((axis) => {
    const all = points.map((point) => point[axis]);
    return { axis, low: Math.min(...all), span: Math.max(...all) - Math.min(...all) };
  });
  const longest = Math.max(...extents.map(({ span }) => span)) || 1;
  for (const { axis, low, span } of extents) {
    const scale = 100 / Math.max(span, longest / MOST_STRETCH);
    for (const point of points) point[axis] = 50 + (point[axis] - low - span / 2) * scale;
  }
  spread(points, LEAST_ROOM);
  return new Map(points.map((point, n) => [caves[n]?.number ?? 0, point]));
}

/** Any map. Caves that are in `before` start from there, so that the map does not whirl. */
export function freely(caves: Cave[], before: Places): Places {
  const hops = hopsBetween(caves);
  const start = (attempt: number) =>
    caves.map((cave, n) => {
      const known = before.get(cave.number);
      const near = known ?? cave.exits.map((exit) => before.get(exit)).find(Boolean);
      const aside = polar(
        known ? 0 : near ? 10 : 20 + ((n * 7) % 30),
        n * GOLDEN_ANGLE * (attempt + 1),
      );
      return { x: (aside.x + (near?.x ?? 0)) / 20, y: (aside.y + (near?.y ?? 0)) / 20 };
    });
  const attempts = caves.some((cave) => before.has(cave.number)) ? 1 : FRESH_STARTS;
  const layouts = Array.from({ length: attempts }, (_, attempt) => relax(start(attempt), hops));
  const { points } = least(layouts, (layout) => layout.stress);
  fill(points);
  spread(points);
  return new Map(points.map((point, n) => [caves[n]?.number ?? 0, point]));
}
