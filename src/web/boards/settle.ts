// Finds room for caves among those that stand already, by the costs of Davidson and Harel's method.
import { clamp, clearance, crosses, distance, gap, HEIGHT, least, MARGIN } from "./geometry";
import { nearest, toward, WIDTH, type Point, type Room, type Rooms, type Size } from "./geometry";
import type { Cave } from "./shapes";

const LEAST_GAP = 2.5; // between caves, so that it shows whether a tunnel joins them
const BERTH = 7; // that a straight tunnel would like from a cave
const MOST_UNTANGLED = 80; // tunnels: more are a tangle wherever the caves are
const PULL = 4.5; // of all of a cave's tunnels, so that a dense map does not huddle
const STRIDES = [12, 8, 5, 3, 2];

const grid = (across: number, down: number) =>
  Array.from({ length: (across + 1) * (down + 1) }, (_, n) => ({
    x: ((n % (across + 1)) * WIDTH) / across,
    y: (Math.floor(n / (across + 1)) * HEIGHT) / down,
  }));
const [COARSE, FINE] = [grid(12, 10), grid(60, 50)];

/** At that point, or as near as keeps it in sight. */
function roomAt(at: Point, { wide, tall, round }: Size): Room {
  const inset = Math.max(wide - MARGIN + 1, 0);
  return { x: clamp(at.x, inset, WIDTH - inset), y: clamp(at.y, 0, HEIGHT), wide, tall, round };
}

const grazing = (from: Point, to: Point, room: Room) =>
  6 * Math.max(1 - clearance(room, nearest(from, to, room)) / BERTH, 0) ** 2;

export class Ground {
  readonly rooms: Rooms = new Map();
  private readonly joins: [number, number][];

  /** `stride` is the length of tunnel that would fill it evenly. */
  constructor(
    caves: Cave[],
    private readonly stride: number,
  ) {
    const exitsOf = new Map(caves.map((cave) => [cave.number, cave.exits]));
    this.joins = caves.flatMap(({ number, exits }) =>
      [...new Set(exits)]
        .filter((exit) => exit > number || exitsOf.get(exit)?.includes(number) === false)
        .map((exit): [number, number] => [number, exit]),
    );
  }

  private others(cave: number) {
    return [...this.rooms].flatMap(([number, room]) => (number === cave ? [] : room));
  }

  /** Puts it at the best of those points that has room, if one has. */
  private put(cave: number, size: Size, points: Point[], cost: (room: Room) => number) {
    const others = this.others(cave);
    const free = points
      .map((point) => roomAt(point, size))
      .filter((room) => others.every((other) => gap(room, other) >= LEAST_GAP));
    if (free.length > 0) this.rooms.set(cave, least(free, cost));
    return free.length > 0;
  }

  /** Of crowding, of long tunnels, and of tunnels that cross each other or pass close to a cave. */
  private costFor(cave: number) {
    const [others, ends, tunnels] = [this.others(cave), [] as Room[], [] as [Room, Room][]];
    for (const [a, b] of this.joins) {
      const [from, to] = [this.rooms.get(a), this.rooms.get(b)];
      const end = a === cave ? to : b === cave ? from : undefined;
      if (end) ends.push(end);
      else if (from && to && this.joins.length <= MOST_UNTANGLED) tunnels.push([from, to]);
    }
    const pull = PULL / Math.max(ends.length, 3);
    return (room: Room) => {
      let cost = 0;
      for (const other of others) cost += (this.stride / (gap(room, other) + 2 * room.tall)) ** 4;
      for (const end of ends) cost += pull * (distance(room, end) / this.stride) ** 2;
      if (tunnels.length === 0) return cost;
      for (const tunnel of tunnels) {
        cost += grazing(tunnel[0], tunnel[1], room);
        for (const end of ends) cost += crosses(room, end, tunnel[0], tunnel[1]) ? 2 : 0;
      }
      for (const end of ends)
        for (const other of others) cost += other === end ? 0 : grazing(room, end, other);
      return cost;
    };
  }

  putAt(cave: number, size: Size, at: Point) {
    return this.put(cave, size, [at], () => 0);
  }

  putNear(cave: number, size: Size, at: Point) {
    return this.putAt(cave, size, at) || this.put(cave, size, FINE, (room) => distance(room, at));
  }

  putAnywhere(cave: number, size: Size) {
    const cost = this.costFor(cave);
    return this.put(cave, size, COARSE, cost) || this.put(cave, size, FINE, cost);
  }

  /** Lets those caves, and no others, shuffle to where they are best. */
  shuffle(caves: number[]) {
    for (const far of STRIDES) {
      for (const cave of caves) {
        const room = this.rooms.get(cave);
        if (!room) continue;
        const around = Array.from({ length: 8 }, (_, n) => toward(room, (n * Math.PI) / 4, far));
        const leaps = far === STRIDES[1] ? COARSE : [];
        this.put(cave, room, [room, ...around, ...leaps], this.costFor(cave));
      }
    }
  }
}
