// The plain way for a graph of five vertices is mostly brute force over sets of bits.

import * as kit from "../../../mod.ts";
import { small } from "./small.ts";

const N = 5, ALL = (1 << N) - 1, VERTICES = [0, 1, 2, 3, 4];
type Rows = number[][];

const edges = (random: kit.Random) =>
  random.array(N, (): number[] => {
    const u = random.int(0, N);
    return [u, (u + random.int(1, N)) % N, random.int(1, 10)];
  });
const directed = (rows: Rows) => kit.Graph.directed(N, rows);
const undirected = (rows: Rows) => kit.Graph.undirected(N, rows);
const count = (test: (v: number) => unknown) => VERTICES.filter(test).length;

function masks(rows: Rows, bothWays = true) {
  const next = [0, 0, 0, 0, 0];
  for (const [u, v] of rows) next[u] |= 1 << v, next[v] |= +bothWays << u;
  return next;
}

function reach(next: number[], start: number, within = ALL) {
  let seen = 1 << start;
  for (let before = 0; before !== seen;) {
    before = seen;
    for (let v = 0; v < N; v++) if (seen >> v & 1) seen |= next[v] & within;
  }
  return seen;
}

const parts = (next: number[], within = ALL) =>
  count((v) => within >> v & 1 && !(reach(next, v, within) & (1 << v) - 1));
const bridges = (rows: Rows) =>
  rows.filter(([u, v], i) => !(reach(masks(rows.toSpliced(i, 1)), u) >> v & 1)).length;

function largestFree(next: number[], open = ALL): number {
  if (open === 0) return 0;
  const v = 31 - Math.clz32(open), rest = open ^ 1 << v;
  return Math.max(largestFree(next, rest), 1 + largestFree(next, rest & ~next[v]));
}

const complement = (rows: Rows) => masks(rows).map((bits) => ALL ^ bits);

// The weights of the sets of `size` edges, or of any size, by which vertex 0 reaches `goals`.
function spanning(rows: Rows, bothWays: boolean, goals: number, size?: number) {
  const weights = [];
  for (let set = 0; set <= ALL; set++) {
    if (size !== undefined && kit.popcount(set) !== size) continue;
    const chosen = rows.filter((_, i) => set >> i & 1);
    if (!(goals & ~reach(masks(chosen, bothWays), 0))) {
      weights.push(chosen.reduce((sum, row) => sum + row[2], 0));
    }
  }
  return weights;
}

small("bridges", edges, (rows) => kit.bridges(undirected(rows)).length, bridges);

small(
  "twoEdgeConnectedComponents",
  edges,
  (rows) => kit.twoEdgeConnectedComponents(undirected(rows)).count,
  (rows) => parts(masks(rows)) + bridges(rows),
);

small(
  "biconnectedComponents",
  edges,
  (rows) => kit.biconnectedComponents(undirected(rows)).cutVertices().length,
  (rows) => {
    const next = masks(rows), before = parts(next);
    return count((v) => parts(next, ALL ^ 1 << v) > before);
  },
);

small(
  "complementComponents",
  edges,
  (rows) => kit.complementComponents(undirected(rows)).count,
  (rows) => parts(complement(rows)),
);

small("dominators", edges, (rows) => kit.dominators(directed(rows), 0)[4] > 0 ? 1 : 0, (rows) => {
  const next = masks(rows, false), reaches = (within: number) => reach(next, 0, within) >> 4;
  return reaches(ALL) && [1, 2, 3].some((v) => !reaches(ALL ^ 1 << v)) ? 1 : 0;
});

small("eulerTrail", edges, (rows) => kit.eulerTrail(undirected(rows)) ? 1 : 0, (rows) => {
  const walks = (at: number, used: number): boolean =>
    used === ALL ||
    rows.some(([u, v], i) =>
      !(used >> i & 1) && (u === at || v === at) && walks(u + v - at, used | 1 << i)
    );
  return VERTICES.some((v) => walks(v, 0)) ? 1 : 0;
});

small(
  "minimumArborescence",
  edges,
  (rows) => kit.minimumArborescence(directed(rows), 0)?.weight ?? 99,
  (rows) => Math.min(99, ...spanning(rows, false, ALL, N - 1)),
);

small(
  "countSpanningTrees",
  edges,
  (rows) => kit.countSpanningTrees(undirected(rows), 998244353),
  (rows) => spanning(rows, true, ALL, N - 1).length,
);

small(
  "minimumSteinerTree",
  edges,
  (rows) => kit.minimumSteinerTree(undirected(rows), [0, 1, 2])?.weight ?? 99,
  (rows) => Math.min(99, ...spanning(rows, true, 0b111)),
);

small("forEachTriangle", edges, (rows) => {
  let found = 0;
  kit.forEachTriangle(undirected(rows), () => found++);
  return found;
}, (rows) => {
  const next = masks(rows);
  let found = 0;
  for (let a = 0; a < N; a++) {
    for (let b = 0; b < a; b++) {
      if (next[a] >> b & 1) found += count((c) => c < b && (next[a] & next[b]) >> c & 1);
    }
  }
  return found;
});

small(
  "maximumIndependentSet",
  edges,
  (rows) => kit.maximumIndependentSet(undirected(rows)).length,
  (rows) => largestFree(masks(rows)),
);

small(
  "maximumClique",
  edges,
  (rows) => kit.maximumClique(undirected(rows)).length,
  (rows) => largestFree(complement(rows)),
);

small("minimumColoring", edges, (rows) => kit.minimumColoring(undirected(rows)).count, (rows) => {
  const next = masks(rows);
  const fits = (v: number, classes: number[]): boolean =>
    v === N ||
    classes.some((set, i) => !(set & next[v]) && fits(v + 1, classes.with(i, set | 1 << v)));
  return VERTICES.find((k) => fits(0, new Array(k).fill(0)))!;
});

small("generalMatching", edges, (rows) => kit.generalMatching(undirected(rows)).size, (rows) => {
  const most = (i: number, taken: number): number => {
    if (i === N) return 0;
    const ends = 1 << rows[i][0] | 1 << rows[i][1];
    return Math.max(most(i + 1, taken), taken & ends ? 0 : 1 + most(i + 1, taken | ends));
  };
  return most(0, 0);
});

small(
  "bipartiteEdgeColoring",
  edges,
  (rows) => kit.bipartiteEdgeColoring(N, N, rows).count,
  (rows) => {
    const colors: number[] = [];
    const fits = (i: number, k: number): boolean =>
      i === N || VERTICES.some((color) => {
        const clashes = ([u, v]: number[], j: number) =>
          j < i && colors[j] === color && (u === rows[i][0] || v === rows[i][1]);
        colors[i] = color;
        return color < k && !rows.some(clashes) && fits(i + 1, k);
      });
    return [1, 2, 3, 4, 5].find((k) => fits(0, k))!;
  },
);

small(
  "shortestWalks",
  edges,
  (rows) => kit.shortestWalks(directed(rows), 0, 1, 3)[2] ?? -1,
  (rows) => {
    const visits = [0, 0, 0, 0, 0], waiting = [[0, 0]];
    while (waiting.length > 0) {
      const [length, at] = waiting.sort((a, b) => b[0] - a[0]).pop()!;
      if (++visits[at] === 3 && at === 1) return length;
      for (const [u, v, w] of rows) if (u === at && visits[at] <= 3) waiting.push([length + w, v]);
    }
    return -1;
  },
);

small("BoundedFlow", edges, (rows) => {
  const network = new kit.BoundedFlow(N);
  for (const [u, v, w] of rows) network.addEdge(u, v, 0, 1, w - 7);
  return network.solve()!.cost;
}, (rows) => {
  let least = 0;
  for (let set = 0; set <= ALL; set++) {
    const surplus = [0, 0, 0, 0, 0];
    let cost = 0;
    rows.forEach(([u, v, w], i) => set >> i & 1 && (surplus[u]--, surplus[v]++, cost += w - 7));
    if (surplus.every((left) => left === 0)) least = Math.min(least, cost);
  }
  return least;
});

small("OfflineConnectivity", edges, (rows) => {
  const graph = new kit.OfflineConnectivity(N);
  for (const [u, v] of rows) graph.addEdge(u, v);
  graph.query((now) => now.groupCount);
  graph.removeEdge(rows[0][0], rows[0][1]);
  graph.query((now) => now.groupCount);
  const [before, after] = graph.run();
  return before + after;
}, (rows) => parts(masks(rows)) + parts(masks(rows.slice(1))));
