// The ground that caves stand on. A screen may stretch it, but draws nothing on it larger than this
// says, so what is clear here is clear at every size.
export const WIDTH = 120;
export const HEIGHT = 100;
export const MARGIN = 10; // all round it, for what sticks out

export interface Point {
  x: number;
  y: number;
}

/** A box with round corners, by half its width and height. */
export interface Size {
  wide: number;
  tall: number;
  round: number;
}
export type Room = Point & Size;
export type Rooms = Map<number, Room>;

const length = (x: number, y: number) => Math.sqrt(x * x + y * y); // Math.hypot is far slower

export const distance = (a: Point, b: Point) => length(a.x - b.x, a.y - b.y);
export const sum = (numbers: number[]) => numbers.reduce((total, n) => total + n, 0);
export const clamp = (n: number, low: number, high: number) => Math.min(Math.max(n, low), high);

export const toward = ({ x, y }: Point, angle: number, far: number) => ({
  x: x + far * Math.sin(angle),
  y: y - far * Math.cos(angle),
});

/** The first of those that cost least. */
export function least<T>(items: T[], cost: (item: T) => number): T {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))] as T;
}

/** From a room's wall to a point: negative inside it. */
export const clearance = (room: Room, at: Point) =>
  length(
    Math.max(Math.abs(at.x - room.x) - room.wide + room.round, 0),
    Math.max(Math.abs(at.y - room.y) - room.tall + room.round, 0),
  ) - room.round;

/** From wall to wall. */
export const gap = (a: Room, b: Room) =>
  clearance(
    { x: a.x, y: a.y, wide: a.wide + b.wide, tall: a.tall + b.tall, round: a.round + b.round },
    b,
  );

/** The point of the straight line from `a` to `b` that is nearest to `at`. */
export function nearest(a: Point, b: Point, at: Point): Point {
  const x = b.x - a.x;
  const y = b.y - a.y;
  const t = clamp(((at.x - a.x) * x + (at.y - a.y) * y) / (x * x + y * y || 1), 0, 1);
  return { x: a.x + t * x, y: a.y + t * y };
}

const side = (a: Point, b: Point, at: Point) =>
  (b.x - a.x) * (at.y - a.y) - (b.y - a.y) * (at.x - a.x);

export const crosses = (a: Point, b: Point, c: Point, d: Point) =>
  side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
