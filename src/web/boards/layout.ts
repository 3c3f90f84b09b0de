// Where the caves go. One that is on the board stays where it is, and newcomers fit in around it.
import { distance, HEIGHT, WIDTH, type Point, type Rooms, type Size } from "./geometry";
import { followed, routesFor, type Routes } from "./routes";
import { Ground } from "./settle";
import type { Cave, CavesBoard } from "./shapes";
import { asDrawn, byTunnels, hopsBetween, inRings, type Frame } from "./sketch";

export interface Layout extends Routes {
  /** A cave for which there is no room is left out. */
  rooms: Rooms;
  /** Of all that is drawn, from 1 down. */
  scale: number;
  board: CavesBoard;
  shape: string;
  /** Where each cave that has been on the board last stood. */
  known: Rooms;
  frame?: Frame;
}

const RADIUS = 6.5;
const LETTER = 2.25; // the width of one in a name
const SHORT_LINE = 8;
const LONGEST_LINE = 12;
const MOST_UNCROWDED = 26;
const MOST_WHOLE = 40;
const USUAL_COUNT = 20;

/** A name takes one line or two. */
function sizeOf({ name }: Cave, scale: number): Size {
  if (!name) return { wide: RADIUS * scale, tall: RADIUS * scale, round: RADIUS * scale };
  const splits = [...name.matchAll(/ /g)].map(({ index }) =>
    Math.max(index, name.length - index - 1),
  );
  const line = name.length > SHORT_LINE ? Math.min(name.length, ...splits) : name.length;
  const wide = Math.max((Math.min(line, LONGEST_LINE) * LETTER) / 2 + 2, 5.5);
  const tall = Math.min(line, LONGEST_LINE) < name.length ? 5.3 : 4.3;
  return { wide: wide * scale, tall: tall * scale, round: 4 * scale };
}

/** The player's cave, the arrow's, and those that they lead to. */
function needed({ caves, here, trail }: CavesBoard): Cave[] {
  const ends = caves.filter(({ number }) => number === here || number === trail.at(-1));
  return caves.filter((cave) =>
    ends.some((end) => end === cave || end.exits.includes(cave.number)),
  );
}

const onGround = ({ x, y }: Point) =>
  Math.abs(x - WIDTH / 2) < WIDTH / 2 + 1 && Math.abs(y - HEIGHT / 2) < HEIGHT / 2 + 1;

function place(board: CavesBoard, scale: number, before?: Layout) {
  const { caves, rings } = board;
  const filling = board.count <= MOST_WHOLE ? board.count : USUAL_COUNT;
  const stride = 1.1 * Math.sqrt((WIDTH * HEIGHT) / Math.max(filling, caves.length, 8));
  const [ground, hops] = [new Ground(caves, stride), hopsBetween(caves)];
  const starts = needed(board).map((cave) => hops[caves.indexOf(cave)] ?? []);
  const far = (cave: Cave) => Math.min(99, ...starts.map((row) => row[caves.indexOf(cave)] ?? 0));
  const waiting = () =>
    caves.filter(({ number }) => !ground.rooms.has(number)).sort((a, b) => far(a) - far(b));

  for (const { number } of caves) {
    const room = before?.rooms.get(number);
    if (room) ground.rooms.set(number, room);
  }
  const fresh = ground.rooms.size === 0;
  const frame = fresh ? asDrawn(caves) : before?.frame;
  const ringed = fresh && rings ? inRings(caves, rings) : undefined;
  if (ringed || frame) {
    for (const cave of waiting()) {
      const at = ringed?.get(cave.number) ?? (cave.place && frame?.(cave.place));
      if (at && onGround(at)) ground.putNear(cave.number, sizeOf(cave, scale), at);
    }
    return { rooms: ground.rooms, frame };
  }

  for (const cave of fresh ? [] : waiting()) {
    const room = before?.known.get(cave.number);
    if (room) ground.putAt(cave.number, room, room);
  }
  const sketch = fresh && byTunnels(caves, hops, stride * (caves.length < filling ? 1 : 2));
  const newcomers = waiting();
  for (const cave of newcomers) {
    const [at, size] = [sketch && sketch.get(cave.number), sizeOf(cave, scale)];
    if (at) ground.putNear(cave.number, size, at);
    else ground.putAnywhere(cave.number, size);
  }
  ground.shuffle(newcomers.map((cave) => cave.number));
  return { rooms: ground.rooms };
}

/** An edit in the workshop can rename or redraw the caves of a game in play. */
const isSameMap = (old: CavesBoard, { map, caves }: CavesBoard) =>
  old.map === map &&
  caves.every(({ number, name, place }) => {
    const was = old.caves.find((cave) => cave.number === number);
    return !was || (was.name === name && !(was.place && place && distance(was.place, place)));
  });

/** It starts afresh only on another map, or when the player has come to the edge of what fits. */
export function layOut(board: CavesBoard, last?: Layout): Layout {
  const before = last && isSameMap(last.board, board) ? last : undefined;
  const shape = JSON.stringify([
    followed(board),
    board.caves.map((cave) => [cave.number, cave.exits]),
  ]);
  const serves = (rooms: Rooms) => needed(board).every((cave) => rooms.has(cave.number));
  if (before?.shape === shape && serves(before.rooms)) return before;

  const scale = board.count > MOST_UNCROWDED && board.count <= MOST_WHOLE ? 0.78 : 1;
  let { rooms, frame } = place(board, scale, before);
  if (before && !serves(rooms)) ({ rooms, frame } = place(board, scale));
  const known = new Map([...(before?.known ?? []), ...rooms]);
  return { rooms, scale, board, shape, known, frame, ...routesFor(board, rooms) };
}
