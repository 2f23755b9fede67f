import * as kit from "../../../mod.ts";
import { type Hold, small } from "./small.ts";

const N = 5;
type Rows = number[][];
type Lists = number[][][];

const edges = (lightest: number) => (random: kit.Random) =>
  random.array(N, () => [random.int(0, N), random.int(0, N), random.int(lightest, 10)]);
const directed = (rows: Rows) => kit.Graph.directed(N, rows);
const undirected = (rows: Rows) => kit.Graph.undirected(N, rows);
const finite = (distance = Infinity) => Number.isFinite(distance) ? distance : -1;
const filled = <T>(value: T) => new Array<T>(N).fill(value);

function lists(rows: Rows, bothWays: boolean, size = N) {
  const out: Lists = [];
  for (let v = 0; v < size; v++) out.push([]);
  for (const [u, v, w] of rows) {
    out[u].push([v, w]);
    if (bothWays) out[v].push([u, w]);
  }
  return out;
}

function plainDijkstra(out: Lists, source = 0) {
  const distances = out.map(() => Infinity), waiting = [[distances[source] = 0, source]];
  while (waiting.length > 0) {
    const [d, v] = waiting.sort((a, b) => b[0] - a[0]).pop()!;
    for (const [to, w] of out[v]) {
      if (d + w < distances[to]) waiting.push([distances[to] = d + w, to]);
    }
  }
  return distances;
}

function plainBfs(out: Lists, source = 0, distances = filled(Infinity)) {
  const queue = [source];
  distances[source] = 0;
  for (const v of queue) {
    for (const [to] of out[v]) {
      if (distances[to] === Infinity) distances[queue[queue.push(to) - 1]] = distances[v] + 1;
    }
  }
  return distances;
}

function plainFlood(out: Lists) {
  const depths = filled(Infinity);
  for (let v = 0; v < N; v++) if (depths[v] === Infinity) plainBfs(out, v, depths);
  return depths;
}

function plainOrder(out: Lists) {
  const degrees = filled(0), order = [];
  for (const row of out) for (const [to] of row) degrees[to]++;
  for (let v = 0; v < N; v++) if (degrees[v] === 0) order.push(v);
  for (const v of order) for (const [to] of out[v]) if (--degrees[to] === 0) order.push(to);
  return order;
}

// Kosaraju's method.
function plainStrong(rows: Rows, size: number) {
  const out = lists(rows, false, size), into = lists(rows.map(([u, v]) => [v, u, 0]), false, size);
  const ids = out.map(() => -2), finished: number[] = [];
  const walk = (graph: Lists, v: number, unseen: number, mark: number) => {
    ids[v] = mark;
    for (const [to] of graph[v]) if (ids[to] === unseen) walk(graph, to, unseen, mark);
    if (mark < 0) finished.push(v);
  };
  let count = 0;
  for (let v = 0; v < size; v++) if (ids[v] === -2) walk(out, v, -2, -1);
  for (const v of finished.reverse()) if (ids[v] === -1) walk(into, v, -1, count++);
  return { count, ids };
}

function onRows(
  name: string,
  withKit: (rows: Rows, hold: Hold) => number,
  plain: (rows: Rows, hold: Hold) => number,
  lightest = 0,
) {
  small(name, edges(lightest), withKit, plain);
}

onRows(
  "Graph",
  (rows, hold) => hold(undirected(rows)).neighbors(0).length,
  (rows, hold) => hold(lists(rows, true))[0].length,
);
small(
  "dijkstra, two vertices",
  (random) => [[0, 1, random.int(0, 10)]],
  (rows) => kit.dijkstra(kit.Graph.undirected(2, rows), 0).distances[1],
  (rows) => plainDijkstra(lists(rows, true, 2))[1],
);
onRows(
  "dijkstra",
  (rows, hold) => finite(hold(kit.dijkstra(hold(undirected(rows)), 0)).distances[4]),
  (rows, hold) => finite(hold(plainDijkstra(hold(lists(rows, true))))[4]),
);
onRows("dijkstra, maxWeight", (rows) => {
  const graph = undirected(rows);
  const rule: kit.ImplicitGraph = {
    size: N,
    maxWeight: 1000,
    edgesFrom: (v, visit) => graph.edgesFrom(v, visit),
  };
  return finite(kit.dijkstra(rule, 0).distances[4]);
}, (rows) => finite(plainDijkstra(lists(rows, true))[4]));
small(
  "zeroOneBfs",
  (random) => edges(0)(random).map(([u, v, w]) => [u, v, w % 2]),
  (rows) => finite(kit.zeroOneBfs(undirected(rows), 0).distances[4]),
  (rows) => finite(plainDijkstra(lists(rows, true))[4]),
);
onRows(
  "bfs",
  (rows, hold) => finite(hold(kit.bfs(hold(undirected(rows)), 0)).distances[4]),
  (rows, hold) => finite(hold(plainBfs(hold(lists(rows, true))))[4]),
);
onRows(
  "shortestPath",
  (rows) => finite(kit.shortestPath(directed(rows), 0, 4)?.cost),
  (rows) => finite(plainDijkstra(lists(rows, false))[4]),
);
onRows("stitch", (rows) => {
  const graph = undirected(rows), ends = [new kit.Dijkstra(graph, 0), new kit.Dijkstra(graph, 4)];
  return finite(kit.stitch(ends[0], ends[1], (visit) => visit(1, 2, 3))?.cost);
}, (rows) => {
  const out = lists(rows, true);
  return finite(plainDijkstra(out)[1] + 3 + plainDijkstra(out, 4)[2]);
});
onRows("bellmanFord", (rows) => finite(kit.bellmanFord(directed(rows), 0).distances[4]), (rows) => {
  const distances = filled(Infinity).fill(0, 0, 1);
  for (let round = 0; round < 2 * N; round++) {
    for (const [u, v, w] of rows) {
      if (distances[u] + w < distances[v]) distances[v] = round < N ? distances[u] + w : -Infinity;
    }
  }
  return finite(distances[4]);
}, -3);
onRows("floydWarshall", (rows, hold) => finite(hold(kit.floydWarshall(directed(rows)))[0][4]), (
  rows,
  hold,
) => {
  const all = hold(filled(0).map((_, v) => filled(Infinity).fill(0, v, v + 1)));
  for (const [u, v, w] of rows) all[u][v] = Math.min(all[u][v], w);
  for (let k = 0; k < N; k++) {
    for (const row of all) {
      for (let v = 0; v < N; v++) row[v] = Math.min(row[v], row[k] + all[k][v]);
    }
  }
  return finite(all[0][4]);
});
onRows("minimumSpanningTree", (rows) => kit.minimumSpanningTree(N, rows).weight, (rows) => {
  const parents = filled(-1),
    leader = (v: number): number => parents[v] < 0 ? v : leader(parents[v]);
  let weight = 0;
  for (const [u, v, w] of rows.slice().sort((a, b) => a[2] - b[2])) {
    if (leader(u) === leader(v)) continue;
    parents[leader(u)] = leader(v);
    weight += w;
  }
  return weight;
});
onRows(
  "connectedComponents",
  (rows, hold) => hold(kit.connectedComponents(hold(undirected(rows)))).groups().length,
  (rows, hold) => hold(plainFlood(hold(lists(rows, true)))).filter((depth) => depth === 0).length,
);
onRows("twoColor", (rows) => +!kit.twoColor(undirected(rows)), (rows) => {
  const depths = plainFlood(lists(rows, true));
  return +rows.some(([u, v]) => depths[u] === depths[v]);
});
onRows(
  "topologicalSort",
  (rows) => +!kit.topologicalSort(directed(rows)),
  (rows) => +(plainOrder(lists(rows, false)).length < N),
);
onRows(
  "findCycle",
  (rows) => +!kit.findCycle(directed(rows)),
  (rows) => +(plainOrder(lists(rows, false)).length === N),
);
onRows(
  "stronglyConnectedComponents",
  (rows, hold) => hold(kit.stronglyConnectedComponents(directed(rows))).count,
  (rows, hold) => hold(plainStrong(rows, N)).count,
);
onRows("TwoSat", (rows, hold) => {
  const formula = hold(new kit.TwoSat(N));
  for (const [i, j, w] of rows) formula.addClause(i, (w & 1) > 0, j, (w & 2) > 0);
  return +!formula.solve();
}, (rows, hold) => {
  const implications: Rows = hold([]);
  for (const [i, j, w] of rows) {
    const a = 2 * i + (w & 1), b = 2 * j + (w >> 1 & 1);
    implications.push([a ^ 1, b, 0], [b ^ 1, a, 0]);
  }
  const { ids } = plainStrong(implications, 2 * N);
  return +ids.some((id, v) => id === ids[v ^ 1]);
});
small(
  "FunctionalGraph",
  (random) => random.ints(N, 0, N),
  (next, hold) => hold(new kit.FunctionalGraph(next)).jump(0, 2 ** 30),
  (next, hold) => {
    const table = hold([next]);
    for (let i = 0; i < 30; i++) table.push(table[i].map((v) => table[i][v]));
    return table[30][0];
  },
);
small("searchStates", (random) => random.int(1, N), (step, hold) => {
  const found = hold(kit.searchStates([0, 0], ([x], visit) => {
    visit([(x + step) % N, 0]);
    visit([2 * x % N, 0]);
  }));
  return found.distanceTo([1, 0]);
}, (step, hold) => {
  const distances = hold(new Map([["0,0", 0]])), queue = [[0, 0]];
  for (const [x, y] of queue) {
    for (const next of [[(x + step) % N, 0], [2 * x % N, 0]]) {
      const key = `${next[0]},${next[1]}`;
      if (distances.has(key)) continue;
      distances.set(key, distances.get(`${x},${y}`)! + 1);
      queue.push(next);
    }
  }
  return distances.get("1,0")!;
});
