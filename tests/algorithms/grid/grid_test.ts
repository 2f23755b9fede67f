import assert from "node:assert/strict";
import * as kit from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { gridEdges, relaxAll } from "../../support/relaxation.ts";

const { Grid, gridBfs, gridDfs, gridDistance, gridGraph, neighbors, rotate, transpose } = kit;
const gridOf = (rows) => Grid.read(new kit.Reader(rows.join("\n")), rows.length, rows[0].length);
const maps = fc.integer({ min: 1, max: 7 }).chain((width) =>
  fc.array(
    fc.string({
      unit: fc.constantFrom(".", ".", ".", "a", "#"),
      minLength: width,
      maxLength: width,
    }),
    { minLength: 1, maxLength: 7 },
  )
);

property(
  "rows, strings and grids turn alike",
  [maps, fc.integer({ min: -5, max: 5 })],
  (rows, turns) => {
    const columns = (rows) => [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(""));
    const split = (rows) => rows.map((row) => [...row]);
    let turned = rows;
    for (let i = 0; i < turns + 8; i++) turned = columns(turned.toReversed());
    for (const form of [(rows) => rows, split, gridOf]) {
      assert.deepEqual(transpose(form(rows)), form(columns(rows)));
      assert.deepEqual(rotate(form(rows), turns), form(turned));
    }
    assert.deepEqual(gridOf(rows).rows(), rows);
  },
  100,
);

property("neighbours are the cells a move away", [maps, fc.nat()], (rows, pick) => {
  const grid = gridOf(rows), cell = pick % grid.cells.length, [y, x] = grid.position(cell);
  const rules = [
    [[], (dy, dx) => dy * dy + dx * dx === 1],
    [[8], (dy, dx) => Math.max(dy * dy, dx * dx) === 1],
    [[new Set([[1, -2]])], (dy, dx) => dy === 1 && dx === -2],
  ];
  for (const [moves, reaches] of rules) {
    const found = grid.neighbors(cell, ...moves);
    assert.deepEqual(
      found.toSorted((a, b) => a - b),
      [...grid.cells.keys()].filter((to) =>
        reaches(grid.position(to)[0] - y, grid.position(to)[1] - x)
      ),
    );
    assert.deepEqual(
      neighbors(y, x, grid.height, grid.width, ...moves),
      found.map((to) => grid.position(to)),
    );
  }
}, 100);

property("every search has the same walls, and never starts from one", [
  maps,
  fc.array(fc.nat(), { maxLength: 3 }),
  fc.constantFrom({}, { wall: "a" }, { walls: "a#" }, { walls: "" }),
], (rows, picks, options) => {
  const grid = gridOf(rows), size = grid.cells.length, sources = picks.map((i) => i % size);
  const walls = options.walls ?? options.wall ?? "#";
  const edges = gridEdges(
    rows.map((row) => row.replace(/./g, (c) => walls.includes(c) ? "#" : ".")),
  );
  const open = sources.filter((cell) => !walls.includes(grid.at(cell)));
  const expected = relaxAll(size, edges, open), graph = gridGraph(grid, options);
  assert.equal(gridDistance(grid, sources, size - 1, options), expected[size - 1]);
  for (const search of [kit.bfs, kit.zeroOneBfs, kit.dijkstra, kit.bellmanFord]) {
    assert.deepEqual([...search(graph, sources).distances], expected, search.name);
  }
  for (const search of [gridBfs, gridDfs]) {
    const found = search(grid, new Set(sources), options);
    assert.deepEqual([...found.distances], expected);
    found.distances.fill(0);
    expected.forEach((distance, cell) => {
      const path = found.pathTo(cell);
      if (distance === Infinity) return assert.equal(path, undefined);
      assert.deepEqual(path.map((v) => expected[v]), kit.range(distance + 1));
      assert.ok(path.every((v, i) => i === 0 || grid.neighbors(v).includes(path[i - 1])));
    });
  }
}, 100);

Deno.test("cells are read and written by number or by row and column", () => {
  const grid = gridOf(["ab", "cd"]), long = "ab".repeat(100_001);
  grid.set(1, 0, "x");
  grid.set(1, "y");
  assert.deepEqual([grid.at(1, 0), [1, 3].map(grid.at, grid)], ["x", ["y", "d"]]);
  assert.deepEqual(gridOf([long, long]).rows(), [long, long]);
  assert.deepEqual([["a𠮷", "cd"], []].map(rotate), [["ca", "d𠮷"], []]);
  assert.deepEqual(transpose(new Set([Int32Array.of(1, 2)])), [[1], [2]]);
});

Deno.test("what cannot be meant of a grid", () => {
  const grid = gridOf(["..", ".."]);
  const calls = [
    () => kit.dijkstra(gridGraph(grid, { cost: (to) => [1][to] }), 0),
    () => kit.bfs(gridGraph(grid, { cost: () => undefined }), 0),
    () => gridGraph(grid, { move: 8 }),
    () => gridGraph(grid, { moves: 6 }),
    () => gridGraph(grid, { moves: undefined }),
    () => gridGraph(grid, { moves: [1, 0] }),
    () => gridGraph(grid, { moves: [[1, undefined]] }),
    () => gridBfs(grid, 0, 1),
    () => gridBfs(grid, 0, { moves: 8 }),
    () => gridDfs(grid, 0, { moves: 8 }),
    () => gridDistance(grid, 0, 1, 1),
    () => gridDistance(grid, 0, undefined),
    () => gridBfs(grid, undefined),
    () => new Grid(1, 2, ".."),
    () => new Grid(1, 2, [".", "."]),
    () => grid.at(0, undefined),
    () => grid.at(0, 2),
    () => grid.set(0, "ab"),
    () => grid.set(0, 1),
    () => grid.set(4, "a"),
    () => grid.find("a", "b"),
    () => grid.neighbors(0, 1),
    () => grid.neighbors(0, undefined),
    () => grid.neighbors(4),
    () => neighbors(0, 0, 2),
    () => neighbors(2, 0, 2, 3),
    () => neighbors(0, 0, 2, 2, undefined),
    () => transpose([[1], [2, 3]]),
    () => transpose(["a", "bc"]),
    () => transpose([[1]], [[2]]),
    () => rotate([1, 2, 3], 1),
    () => rotate("abc"),
    () => rotate([[1]], undefined),
  ];
  for (const call of calls) assert.throws(call, /Cannot .*: /, `${call}`);
});

Deno.test("costs may be bigints", () => {
  const graph = gridGraph(gridOf(["...", "##."]), { zero: 0n, cost: () => 10n ** 18n + 1n });
  assert.equal(kit.dijkstra(graph, 0).distances[5], 3n * 10n ** 18n + 3n);
});

Deno.test("no edge leaves a wall", () => {
  const reached = [], graph = gridGraph(gridOf(["#.."]));
  for (const cell of [0, 1]) graph.edgesFrom(cell, (to) => reached.push([cell, to]));
  assert.deepEqual(reached, [[1, 2]]);
});

Deno.test("a direction is a letter, a compass point or an arrow", () => {
  for (const letters of ["UDLR", "NSWE", "^v<>"]) {
    assert.deepEqual([...letters].map(kit.direction), [[-1, 0], [1, 0], [0, -1], [0, 1]]);
  }
  for (const bad of ["", "NE", "RE", "x", undefined, 1]) {
    assert.throws(() => kit.direction(bad), /Cannot use direction/);
  }
});
