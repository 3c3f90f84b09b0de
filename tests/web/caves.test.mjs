// What is drawn of the caves is true, at each step of a seeded walk through many maps.
import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut, pointOn, send, start } from "./boards.mjs";

const STEPS = 8;
const HALF_A_TUNNEL = 1.8; // as caves.css draws it

const NAMES = `Great Hall,Kitchen,Cellar,Crystal Cavern,Well,Den,Bat Roost,Long Gallery,Crypt,Lake,\
Forge,Larder,Chapel,Whispering Gallery,Vault,Grotto,Chimney,Sump,Attic,Throne Room`;

function lattice(across, down, name = String) {
  const row = (y) => Array.from({ length: across }, (_, x) => `[${name(y * across + x + 1)}]`);
  const cell = Math.max(...row(down - 1).map((each) => each.length)) + 3;
  const line = (y) => row(y).map((each, x) => (x < across - 1 ? each.padEnd(cell, "-") : each));
  const rows = Array.from({ length: down }, (_, y) => line(y).join(""));
  return { "mods/map.txt": rows.join(`\n${" |".padEnd(cell).repeat(across)}\n`) + "\n" };
}

/** From a cave's wall, worked out apart from the page's own way. */
function outside({ x, y, wide, tall, round }, at) {
  const near = (n, middle, half) =>
    Math.min(Math.max(n, middle - half + round), middle + half - round);
  return Math.hypot(at.x - near(at.x, x, wide), at.y - near(at.y, y, tall)) - round;
}

const along = (at) => Array.from({ length: 101 }, (_, n) => at(n / 100));

function assertTrue(board, { rooms, tunnels, stubs }) {
  const caves = new Map(board.caves.map((cave) => [cave.number, cave]));
  const assertClear = (what, points, ends, least) => {
    for (const [cave, room] of rooms) {
      const clear = ends.includes(cave) || points.every((at) => outside(room, at) >= least);
      assert.ok(clear, `${what} touches ${cave}`);
    }
    assert.ok(
      points.every(({ x, y }) => x > -10 && x < 130 && y > -10 && y < 110),
      `${what} is cut off`,
    );
  };
  for (const { from, to, curve } of tunnels) {
    assert.ok(caves.get(from).exits.includes(to), `there is no tunnel from ${from} to ${to}`);
    assert.deepEqual([curve[0], curve[3]], [rooms.get(from), rooms.get(to)]);
    assertClear(
      `${from} to ${to}`,
      along((t) => pointOn(curve, t)),
      [from, to],
      HALF_A_TUNNEL,
    );
  }
  for (const { cave, wall, tip } of stubs) {
    assertClear(`a stub of ${cave}`, [wall, tip], [cave], HALF_A_TUNNEL);
    assert.ok(outside(rooms.get(cave), tip) > 1, `a stub of ${cave} is hidden`);
  }
  for (const [cave, room] of rooms) {
    const { x, y, wide, tall, round } = room;
    const corners = [-1, 0, 1].flatMap((i) =>
      [-1, 0, 1].map((j) => ({ x: x + i * (wide - round), y: y + j * (tall - round) })),
    );
    assertClear(`cave ${cave}`, corners, [cave], round + 2);
    const drawn = (exit) =>
      tunnels.some(({ from, to }) =>
        [`${cave} ${exit}`, `${exit} ${cave}`].includes(`${from} ${to}`),
      );
    const undrawn = new Set(caves.get(cave).exits.filter((exit) => !drawn(exit)));
    const count = stubs.filter((stub) => stub.cave === cave).length;
    assert.equal(count, Math.min(undrawn.size, 4), `the stubs of ${cave}`);
  }
  for (const cave of [board.here, ...caves.get(board.here).exits])
    assert.ok(rooms.has(cave), `${cave} is not on the board`);
}

/** Returns the layouts. It keeps to new caves where it can, and ends with an arrow in the air. */
function walk(words, files) {
  let board = start(["wumpus", ...words], files);
  const layouts = [];
  for (let step = 0; ; step++) {
    layouts.push(layOut(board, layouts.at(-1)));
    try {
      if (layouts.at(-1) !== layouts.at(-2)) assertTrue(board, layouts.at(-1));
    } catch (error) {
      assert.fail(`${words.join(" ")}, step ${step}: ${error.message}`);
    }
    const open = board.caves.filter((cave) => cave.line);
    if (step === STEPS + 2 || open.length === 0) return layouts;
    const ways = open.some((cave) => !cave.visited) ? open.filter((cave) => !cave.visited) : open;
    board = send(step === STEPS ? "shoot" : ways[step % ways.length].line);
  }
}

const moves = (layouts) =>
  layouts.filter((layout, n) =>
    [...layout.rooms].some(([cave, { x, y }]) => {
      const was = layouts[n - 1]?.rooms.get(cave);
      return was && (was.x !== x || was.y !== y);
    }),
  ).length;

const SAFE = ["pits=0", "bats=0"];
const WHOLE = [
  ..."dodecahedron mobius beads torus dendrite oneway".split(" ").map((map) => [`map=${map}`]),
  ["--mod=old-mine"],
  [`names=${NAMES}`],
];

test("the shipped maps are drawn whole, with every tunnel", () => {
  for (const words of WHOLE) {
    const [first, ...rest] = walk([...words, "--seed=1"]);
    assert.ok(first.rooms.size >= 18 && first.stubs.every((stub) => stub.loop), words[0]);
    assert.ok(
      rest.every((layout) => layout === first),
      words[0],
    );
  }
});

test("on any map no tunnel touches a stranger, none is left out, and caves stay put", () => {
  const kinds = [
    ["--mod=bsd"],
    ["--mod=deep-caves"],
    ["--mod=yob", "chart=false", ...SAFE],
    ["--mod=yob", "map=random", "caves=500", ...SAFE],
    ["map=oneway", "chart=false"],
    ["map=random", `names=${NAMES}`],
    ...[5, 20, 40, 60, 5000].map((caves) => ["map=random", `caves=${caves}`, ...SAFE]),
    ...[20, 300].map((caves) => ["map=random", `caves=${caves}`, "tunnels=6", ...SAFE]),
    ["map=random", "caves=60", "chart=false", "pits=0", "bats=9"],
  ];
  for (let seed = 7; seed < 7 + Number(process.env.SEEDS ?? 2); seed++)
    for (const words of kinds)
      assert.equal(moves(walk([...words, `--seed=${seed}`])), 0, `${words} ${seed}`);
});

test("a map that is too dense or too large to fit is still true", () => {
  const dense = walk(["map=random", "caves=21", "tunnels=20", "--seed=1", ...SAFE]);
  for (const { board, tunnels } of dense)
    assert.ok(tunnels.filter(({ from }) => from === board.here).length > 8);
  assert.ok(new Set(dense.map(({ board }) => board.here)).size > 1);
  walk(["map=random", "caves=500", "tunnels=20", "--seed=1", ...SAFE]);
  walk(
    ["map=@map.txt", "--seed=1", ...SAFE],
    lattice(8, 5, (n) => `Antechamber number ${n}`),
  );
});

test("a large drawing keeps its shape, and moves only when its edge is reached", () => {
  const layouts = walk(
    ["map=@map.txt", "--seed=1", "start=45", "wumpus_at=1", ...SAFE],
    lattice(10, 10),
  );
  assert.ok(moves(layouts) <= STEPS / 2);
  for (const { rooms } of layouts) {
    for (const [cave, { x, y }] of rooms) {
      const [right, below] = [cave % 10 ? rooms.get(cave + 1) : undefined, rooms.get(cave + 10)];
      assert.ok(
        (!right || (right.x > x && right.y === y)) && (!below || (below.y > y && below.x === x)),
      );
    }
  }
});

test("the caves that an arrow is offered in the dark are joined to it", () => {
  start(["wumpus", "--mod=deep-caves", "--seed=9"]);
  const board = send("shoot", "1");
  const offered = board.caves.filter((cave) => cave.line).map((cave) => cave.number);
  const drawn = layOut(board).tunnels.filter(({ from }) => from === 1);
  assert.equal(offered.length, 2);
  assert.deepEqual(drawn.map(({ to }) => to).sort(), offered.sort());
});

test("a drawing that is edited is laid out afresh", () => {
  const drawn = (text) =>
    start(["wumpus", "map=@map.txt", "--seed=1", "start=1", ...SAFE], { "mods/map.txt": text });
  const level = layOut(drawn("1 --- 2 --- 3\n"));
  const { rooms } = layOut(drawn("1 --- 2\n      |\n      3\n"), level);
  assert.deepEqual([level.rooms.get(3).y, rooms.get(3).y], [50, 100]);
});
