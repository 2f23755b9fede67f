import { SccGraph, TwoSat } from "ac-library-js";
import { DirectedGraph, UndirectedGraph } from "data-structure-typed";
import { bellmanFord, Graph, Random } from "../../../mod.ts";
import {
  allPairs,
  cycle,
  type GraphInput,
  order,
  strongComponents,
  sumOfFinite,
  twoSat,
} from "../graph_bench.ts";
import { workload } from "../workload.ts";

/** The edges out of each vertex, as lists linked through typed arrays and ended by -1. */
function linkedEdges(n: number, from: ArrayLike<number>) {
  const first = new Int32Array(n).fill(-1), next = new Int32Array(from.length);
  for (let i = 0; i < from.length; i++) next[i] = first[from[i]], first[from[i]] = i;
  return { first, next };
}

function fill<G extends DirectedGraph | UndirectedGraph>(graph: G, { n, edges }: GraphInput): G {
  const { from, to, weight } = edges;
  for (let v = 0; v < n; v++) graph.addVertex(v);
  for (let i = 0; i < from.length; i++) graph.addEdge(from[i], to[i], weight?.[i]);
  return graph;
}

const typed = "data-structure-typed";

order.beside(typed, (input) => fill(new DirectedGraph(), input).topologicalSort()?.length);

cycle.beside(typed, (input) => fill(new UndirectedGraph(), input).hasCycle());

strongComponents
  .beside("ac-library-js", ({ n, edges: { from, to } }) => {
    const graph = new SccGraph(n);
    for (let i = 0; i < from.length; i++) graph.add_edge(from[i], to[i]);
    return graph.scc().length;
  })
  .beside(typed, (input) => fill(new DirectedGraph(), input).getSCCs().size);

twoSat.beside("ac-library-js", ({ n, edges: { from, to } }) => {
  const formula = new TwoSat(n / 2);
  for (let i = 0; i < from.length; i++) {
    formula.add_clause(from[i] >> 1, from[i] % 2 === 1, to[i] >> 1, to[i] % 2 === 1);
  }
  return formula.satisfiable();
});

allPairs.beside(
  typed,
  (input) => sumOfFinite(fill(new DirectedGraph(), input).floydWarshall().costs[0].slice(1)),
);

allPairs.beside("loops over typed rows", ({ n, edges: { from, to, weight } }) => {
  const rows = Array.from({ length: n }, () => new Float64Array(n).fill(Infinity));
  for (let v = 0; v < n; v++) rows[v][v] = 0;
  from.forEach((v, i) => rows[v][to[i]] = Math.min(rows[v][to[i]], weight![i]));
  for (let k = 0; k < n; k++) {
    for (let i = 0; i < n; i++) {
      const row = rows[i], onward = rows[k], first = row[k];
      if (first === Infinity) continue;
      for (let j = 0; j < n; j++) if (first + onward[j] < row[j]) row[j] = first + onward[j];
    }
  }
  return sumOfFinite(rows[0].slice(1));
});

order.beside("typed arrays", ({ n, edges: { from, to } }) => {
  const { first, next } = linkedEdges(n, from);
  const waiting = new Int32Array(n), sorted = new Int32Array(n);
  let count = 0;
  for (let i = 0; i < to.length; i++) waiting[to[i]]++;
  for (let v = 0; v < n; v++) if (waiting[v] === 0) sorted[count++] = v;
  for (let head = 0; head < count; head++) {
    for (let i = first[sorted[head]]; i >= 0; i = next[i]) {
      if (--waiting[to[i]] === 0) sorted[count++] = to[i];
    }
  }
  return count === n ? count : undefined;
});

// Like `findCycle`, it could give the cycle: the path to the first edge that closes one.
cycle.beside("search in typed arrays", ({ n, edges: { from, to } }) => {
  const m = from.length, ends = new Int32Array(2 * m);
  for (let i = 0; i < m; i++) ends[2 * i] = from[i], ends[2 * i + 1] = to[i];
  const { first, next } = linkedEdges(n, ends);
  const via = new Int32Array(n).fill(-1), queue = new Int32Array(n);
  for (let root = 0, head = 0, tail = 0; root < n; root++) {
    if (via[root] >= 0) continue;
    for (via[queue[tail++] = root] = 2 * m; head < tail; head++) {
      for (let v = queue[head], i = first[v]; i >= 0; i = next[i]) {
        if (i === via[v]) continue;
        if (via[ends[i ^ 1]] >= 0) return true;
        via[queue[tail++] = ends[i ^ 1]] = i ^ 1;
      }
    }
  }
  return false;
});

/** Tarjan's method, by recursion: the number of each vertex's component, from 1, and their count. */
function components(n: number, from: Int32Array, to: Int32Array) {
  const { first, next } = linkedEdges(n, from);
  const times = new Int32Array(n), ids = new Int32Array(n), stack = new Int32Array(n);
  let time = 0, top = 0, count = 0;
  const visit = (v: number): number => {
    let low = times[stack[top++] = v] = ++time;
    for (let i = first[v]; i >= 0; i = next[i]) {
      if (ids[to[i]] === 0) low = Math.min(low, times[to[i]] || visit(to[i]));
    }
    if (low === times[v]) { for (count++; ids[v] === 0;) ids[stack[--top]] = count; }
    return low;
  };
  for (let v = 0; v < n; v++) if (times[v] === 0) visit(v);
  return { ids, count };
}

strongComponents.beside("recursion over typed arrays", ({ n, edges: { from, to } }) => {
  const { ids, count } = components(n, from, to), groups = new Array<number[]>(count);
  for (let v = 0; v < n; v++) {
    if (groups[count - ids[v]]) groups[count - ids[v]].push(v);
    else groups[count - ids[v]] = [v];
  }
  return groups.length;
});

twoSat.beside("recursion over typed arrays", ({ n, edges: { from, to } }) => {
  const ifs = new Int32Array(2 * from.length), thens = new Int32Array(2 * from.length);
  for (let i = 0; i < from.length; i++) {
    ifs[2 * i] = from[i] ^ 1, thens[2 * i] = to[i];
    ifs[2 * i + 1] = to[i] ^ 1, thens[2 * i + 1] = from[i];
  }
  const { ids } = components(n, ifs, thens), values: boolean[] = [];
  for (let v = 0; v < n && ids[v] !== ids[v + 1]; v += 2) values.push(ids[v + 1] < ids[v]);
  return values.length === n / 2;
});

// Potentials make many weights negative, and no cycle. data-structure-typed is left out, since it
// takes every round even when nothing changes. No way is told that there is no negative cycle.
workload("Bellman-Ford, a random graph", () => {
  const n = 30_000, random = new Random(1), potentials = random.ints(n, 0, 1000);
  const from = Int32Array.from(random.ints(5 * n, 0, n)), to = from.map(() => random.int(0, n));
  const weight = Float64Array.from(
    from,
    (v, i) => random.int(0, 1000) + potentials[v] - potentials[to[i]],
  );
  return { n, edges: { from, to, weight } };
}, ({ n, edges }) => sumOfFinite(bellmanFord(Graph.directed(n, edges), 0).distances))
  .beside("rounds until nothing changes", ({ n, edges: { from, to, weight } }) => {
    const distances = new Float64Array(n).fill(Infinity, 1);
    for (let round = 0; round < n; round++) {
      let changed = false;
      for (let i = 0; i < from.length; i++) {
        const through = distances[from[i]] + weight[i];
        if (through < distances[to[i]]) distances[to[i]] = through, changed = true;
      }
      if (!changed) return sumOfFinite(distances);
    }
  })
  .beside("a queue in typed arrays", ({ n, edges: { from, to, weight } }) => {
    const { first, next } = linkedEdges(n, from), queue = new Int32Array(n);
    const distances = new Float64Array(n).fill(Infinity, 1);
    const queued = new Uint8Array(n), steps = new Int32Array(n);
    for (let head = 0, tail = 1; head < tail; head++) {
      const v = queue[head % n];
      if (steps[v] >= n) return undefined;
      queued[v] = 0;
      for (let i = first[v]; i >= 0; i = next[i]) {
        const u = to[i], through = distances[v] + weight[i];
        if (through >= distances[u]) continue;
        distances[u] = through, steps[u] = steps[v] + 1;
        if (!queued[u]) queued[queue[tail++ % n] = u] = 1;
      }
    }
    return sumOfFinite(distances);
  });
