// Where caves would like to be: in rings, as their author drew them, or as their tunnels pull them.
import { distance, HEIGHT, least, sum, toward, WIDTH, type Point } from "./geometry";
import type { Cave } from "./shapes";

export type Sketch = Map<number, Point>;

const ROUNDS = 60;
const FRESH_STARTS = 6;
const MOST_STRETCH = 3; // of a drawing's shorter side, to fill the ground
const GOLDEN_ANGLE = 2.39996;
const ORIGIN = { x: 0, y: 0 };

/** Rings within rings, each turned so that its tunnels to the one outside it are shortest. */
export function inRings(caves: Cave[], rings: number[][]): Sketch {
  const places: Sketch = new Map();
  const exitsOf = (number: number) => caves.find((cave) => cave.number === number)?.exits ?? [];
  const reach = ([number, at]: [number, Point]) =>
    sum(exitsOf(number).map((exit) => distance(at, places.get(exit) ?? at)));
  rings.forEach((ring, depth) => {
    const radius = (1 - depth / Math.max(rings.length, 2.3)) / 2;
    const turned = (turn: number) =>
      ring.map((number, n): [number, Point] => {
        const { x, y } = toward(
          { x: 0.5, y: 0.5 },
          (2 * Math.PI * (n + turn)) / ring.length,
          radius,
        );
        return [number, { x: x * WIDTH, y: y * HEIGHT }];
      });
    for (const [number, at] of least([0, 0.5].map(turned), (each) => sum(each.map(reach))))
      places.set(number, at);
  });
  return places;
}

/** Takes a point of any unit to the ground. */
export type Frame = (point: Point) => Point;

/** Stretches those points over the ground, but no unit of theirs over more than `most`. */
function framing(points: Point[], most: (longest: number) => number): Frame {
  const [across, down] = (["x", "y"] as const).map((axis) => {
    const all = points.map((point) => point[axis]);
    return { low: Math.min(...all), span: Math.max(...all) - Math.min(...all) };
  }) as [Extent, Extent];
  const limit = most(Math.max(across.span, down.span) || 1);
  const fit = (n: number, { low, span }: Extent, room: number) =>
    room / 2 + (n - low - span / 2) * Math.min(room / span, limit);
  return ({ x, y }) => ({ x: fit(x, across, WIDTH), y: fit(y, down, HEIGHT) });
}
type Extent = Record<"low" | "span", number>;

/** For the places that an author gave them, if all have one. */
export function asDrawn(caves: Cave[]): Frame | undefined {
  const points = caves.flatMap((cave) => cave.place ?? []);
  if (points.length < caves.length) return undefined;
  return framing(points, (longest) => (MOST_STRETCH * HEIGHT) / longest);
}

/** The tunnels between each two caves, whichever way they run, by Floyd and Warshall's method. */
export function hopsBetween(caves: Cave[]): number[][] {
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
        const weight = 1 / (wanted * wanted);
        const actual = distance(point, other) || 1e-3;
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

/** Any map, with tunnels of at most about that length. */
export function byTunnels(caves: Cave[], hops: number[][], longest: number): Sketch {
  const start = (attempt: number) =>
    caves.map((_, n) => toward(ORIGIN, n * GOLDEN_ANGLE * (attempt + 1), 1 + ((n * 7) % 30) / 20));
  const attempts = Array.from({ length: FRESH_STARTS }, (_, n) => relax(start(n), hops));
  const { points } = least(attempts, ({ stress }) => stress);
  const frame = framing(points, () => longest);
  return new Map(points.map((point, n) => [caves[n]?.number ?? 0, frame(point)]));
}
