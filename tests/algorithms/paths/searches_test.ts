import assert from "node:assert/strict";
import {
  bfs,
  Dijkstra,
  dijkstra,
  Graph,
  Grid,
  gridBfs,
  gridDfs,
  gridDistance,
  gridGraph,
  type ImplicitGraph,
  Random,
  shortestPath,
  type ShortestPaths,
  stitch,
  zeroOneBfs,
} from "../../../mod.ts";
import { maps } from "../../support/maps.ts";
import { fc, property } from "../../support/property.ts";
import { gridEdges, relaxAll } from "../../support/relaxation.ts";

const N = 9, vertex = fc.nat(N - 1), sources = fc.array(vertex, { maxLength: 3 });
const edgesUpTo = (weight: number) =>
  fc.array(fc.tuple(vertex, vertex, fc.nat(weight)), { maxLength: 25, size: "max" });
const gridOf = (rows: string[]) =>
  new Grid(rows.length, rows[0].length, new TextEncoder().encode(rows.join("")));

function implicit(edges: number[][], maxWeight?: number): ImplicitGraph {
  return {
    size: N,
    maxWeight,
    edgesFrom: (v, visit) => edges.forEach(([from, to, weight]) => from === v && visit(to, weight)),
  };
}

function lengthOf(path: number[], edges: number[][]) {
  const weights = (from: number, to: number) =>
    edges.filter((e) => e[0] === from && e[1] === to).map((e) => e[2] ?? 1);
  return path.slice(1).reduce((sum, to, i) => sum + Math.min(...weights(path[i], to)), 0);
}

function assertShortest(found: ShortestPaths, edges: number[][], from: number[]) {
  const distances = relaxAll(found.distances.length, edges, from);
  assert.deepEqual([...found.distances], distances);
  distances.forEach((distance, v) => {
    const path = found.pathTo(v);
    if (!path) return assert.equal(distance, Infinity);
    assert.ok(from.includes(path[0]) && path.at(-1) === v);
    assert.equal(lengthOf(path, edges), distance);
  });
}

for (const most of [1, 4, 1000, 1e14]) {
  property(
    `dijkstra with weights up to ${most}`,
    [edgesUpTo(most), sources, vertex],
    (edges, from, goal) => {
      for (const graph of [Graph.directed(N, edges), implicit(edges), implicit(edges, most)]) {
        const settled: number[] = [],
          found = dijkstra(graph, from, { watch: (_, d) => settled.push(d) });
        assertShortest(found, edges, from);
        assert.deepEqual(settled, [...found.distances.filter(Number.isFinite).sort()]);
        assert.equal(dijkstra(graph, from, { goal }).distances[goal], found.distances[goal]);
      }
    },
  );
}

property("bfs and zeroOneBfs", [edgesUpTo(1), sources, vertex], (edges, from, goal) => {
  const steps = edges.map((edge) => edge.slice(0, 2));
  for (const graph of [Graph.directed(N, edges), implicit(edges)]) {
    assertShortest(zeroOneBfs(graph, from), edges, from);
    assertShortest(bfs(graph, from), steps, from);
    assert.equal(bfs(graph, from, { goal }).distances[goal], relaxAll(N, steps, from)[goal]);
  }
});

property("a Dijkstra that has gone part of the way is final up to its radius", [
  edgesUpTo(5),
  fc.nat(N),
], (edges, count) => {
  const final = relaxAll(N, edges, [0]);
  for (const graph of [implicit(edges), implicit(edges, 5)]) {
    const search = new Dijkstra(graph, 0);
    search.advance(count);
    final.forEach((distance, v) => {
      const found = search.distanceTo(v);
      assert.equal(search.distances[v], found);
      assert.ok(found <= search.radius ? found === distance : distance >= search.radius);
    });
    search.advance();
    assert.deepEqual([search.radius, [...search.distances]], [Infinity, final]);
  }
});

property(
  "stitch finds the best route through a marked edge",
  [edgesUpTo(9), fc.nat(4)],
  (edges, count) => {
    const marked = edges.slice(0, count), graph = Graph.directed(N, edges);
    // A second copy of the graph is entered only by a marked edge.
    const layered = [
      ...edges,
      ...edges.map(([a, b, w]) => [a + N, b + N, w]),
      ...marked.map(([a, b, w]) => [a, b + N, w]),
    ];
    const best = stitch(
      new Dijkstra(graph, 0),
      new Dijkstra(graph.reversed(), 1),
      (visit) => marked.forEach((e) => visit(...e)),
    );
    assert.equal(best?.cost ?? Infinity, relaxAll(2 * N, layered, [0])[1 + N]);
    if (!best) {
      return;
    }
    assert.deepEqual([best.path[0], best.path.at(-1)], [0, 1]);
    assert.ok(`,${best.path},`.includes(`,${best.edge.from},${best.edge.to},`));
    assert.ok(lengthOf(best.path, edges) <= best.cost);
  },
);

property("every search of a grid", [
  maps("...#", 7),
  fc.array(fc.nat(), { maxLength: 3 }),
  fc.nat(),
], (rows, picks, pick) => {
  const grid = gridOf(rows), edges = gridEdges(rows), size = grid.cells.length, goal = pick % size;
  const from = picks.map((i) => i % size), open = from.filter((cell) => grid.at(cell) !== "#");
  assertShortest(gridBfs(grid, from), edges, open);
  assertShortest(gridDfs(grid, from), edges, open);
  assertShortest(bfs(gridGraph(grid), open), edges, open);
  assert.equal(gridDistance(grid, from, goal), relaxAll(size, edges, open)[goal]);
  const kings = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dy, dx])),
    jumps = [[2, 1], [-1, -3]];
  for (const [moves, list] of [[8, kings], [jumps, jumps]] as const) {
    const cost = (to: number, from: number) => (to + 2 * from) % 5;
    const weighted = gridEdges(rows, list).map(([a, b]) => [a, b, cost(b, a)]);
    assertShortest(dijkstra(gridGraph(grid, { moves, cost }), open), weighted, open);
  }
});

property("shortestPath finds a simple path, through zero weights too", [
  fc.nat(),
  fc.integer({ min: 1, max: 150 }),
  fc.constantFrom(1, 2, 3, 50),
  fc.boolean(),
], (seed, n, weights, directed) => {
  const random = new Random(seed), [start, goal] = random.ints(2, 0, n);
  const edges = random.array(2 * n, () => [...random.ints(2, 0, n), random.int(0, weights)]);
  const arcs = directed ? edges : [...edges, ...edges.map(([a, b, w]) => [b, a, w])];
  const route = shortestPath(Graph[directed ? "directed" : "undirected"](n, edges), start, goal);
  assert.equal(route?.cost ?? Infinity, relaxAll(n, arcs, [start])[goal]);
  if (!route) return;
  const { cost, path } = route;
  assert.deepEqual([path[0], path.at(-1), new Set(path).size, lengthOf(path, arcs)], [
    start,
    goal,
    path.length,
    cost,
  ]);
}, 2000);

Deno.test("a watcher sees the queue and the stack after each step", () => {
  const steps = (search: typeof gridBfs) => {
    const seen: unknown[] = [];
    search(gridOf(["..", ".."]), 0, {
      watch: (...[cell, distance, added, frontier]) =>
        seen.push([cell, distance, added, frontier()]),
    });
    return seen;
  };
  assert.deepEqual(steps(gridBfs), [[0, 0, 2, [1, 2]], [1, 1, 1, [2, 3]], [2, 1, 0, [3]], [
    3,
    2,
    0,
    [],
  ]]);
  assert.deepEqual(steps(gridDfs), [[0, 0, 2, [1, 2]], [2, 1, 1, [1, 3]], [3, 2, 0, [1]], [
    1,
    1,
    0,
    [],
  ]]);
});

Deno.test("gridBfs keeps its order while its queue grows", () => {
  const side = 700, grid = gridOf(Array(side).fill("#".repeat(side)));
  const { distances } = gridBfs(grid, grid.cell(300, 400), { wall: "x" });
  assert.ok(
    distances.every((d, cell) =>
      d === Math.abs((cell / side | 0) - 300) + Math.abs(cell % side - 400)
    ),
  );
});

Deno.test("a path of a million vertices", () => {
  const size = 1e6, from = Int32Array.from({ length: size - 1 }, (_, i) => i);
  const graph = Graph.undirected(size, { from, to: from.map((v) => v + 1) });
  for (const search of [bfs, zeroOneBfs, dijkstra]) {
    assert.equal(search(graph, 0).pathTo(size - 1)!.length, size);
  }
  for (const search of [gridBfs, gridDfs]) {
    assert.equal(search(gridOf([".".repeat(size)]), 0).pathTo(size - 1)!.length, size);
  }
});

Deno.test("searches refuse what they cannot answer", () => {
  assert.throws(
    () => dijkstra(implicit([[0, 1, -1]]), 0),
    /from 0 to 1: its weight -1 is negative/,
  );
  const detour = Graph.directed(3, [[0, 1, 1], [0, 2, 5], [2, 1, -9]]);
  assert.throws(() => dijkstra(detour, 0, { goal: 1 }), /-9 is negative/);
  assert.throws(() => shortestPath(detour, 0, 1), /-9 is negative/);
  assert.throws(() => dijkstra(implicit([[0, 1, NaN]]), 0), /NaN is not a number/);
  assert.throws(() => dijkstra(implicit([[0, 1, 0.5]], 3), 0), /0.5 is not an integer/);
  assert.throws(() => zeroOneBfs(implicit([[0, 1, 2]]), 0), /2 is not an integer in \[0, 1\]/);
  for (const search of [bfs, dijkstra]) {
    assert.throws(() => search(implicit([[0, N, 1]]), 0), /index 9/);
    assert.throws(() => search(implicit([]), -1), /index -1/);
    assert.throws(() => search(implicit([]), 0, { goal: N }), /index 9/);
  }
  const grid = gridOf(["ab", "ca"]);
  assert.deepEqual([grid.find("ac"), grid.position(2)], [[0, 3, 2], [1, 0]]);
  assert.throws(() => grid.cell(0, 2), /index 2/);
  assert.throws(() => new Grid(3, 2, grid.cells), /4 cells do not fill 3 by 2/);
  assert.throws(() => gridBfs(grid, 0, { wall: "ab" }), /one ASCII character/);
  assert.throws(() => gridGraph(grid, { moves: [[0.5, 1]] }), /moves/);
});

property("buckets give the distances that the heap does", [
  fc.nat(),
  fc.constantFrom(0, 1, 31, 32, 100, 1023),
], (seed, maxWeight) => {
  const random = new Random(seed), n = 60, size = 300 * maxWeight + n;
  const row = () => [...random.ints(2, 0, n), random.int(0, maxWeight + 1)];
  const edges = random.array(2 * n, row), graph = Graph.directed(n, edges);
  const found = dijkstra({ size, maxWeight, edgesFrom: (v, visit) => graph.edgesFrom(v, visit) }, [
    0,
    1,
  ]);
  assert.deepEqual([...found.distances.subarray(0, n)], relaxAll(n, edges, [0, 1]));
}, 60);

Deno.test("buckets stay in order where a search narrows to one vertex and widens again", () => {
  const random = new Random(1), size = 3000;
  const rows = random.array(size - 2, (v) => [
    [v + 1, random.int(0, 8)],
    ...v % 10 === 0 ? [[v + 2, random.int(0, 8)]] : [],
  ]);
  const edgesFrom = (v, visit) => rows[v]?.forEach(([to, weight]) => visit(to, weight));
  const settled = [];
  dijkstra({ size, edgesFrom, maxWeight: 7 }, 0, { watch: (_, d) => settled.push(d) });
  const { distances } = dijkstra({ size, edgesFrom }, 0);
  assert.deepEqual(settled, [...distances.filter(Number.isFinite).sort()]);
});
