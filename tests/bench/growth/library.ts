// Each case takes a size, makes its input, and returns the work to measure.
// Run alone, with a case and a size, this prints the work's milliseconds and the MiB that it added.
import * as kit from "../../../mod.ts";
import { peakMemory } from "../../../scripts/cli/process_tree.ts";

declare function gc(): void;

type Case = (n: number) => () => unknown;

const random = new kit.Random(1), P = 998244353;
const values = (n: number, limit = 1e9) => new Int32Array(n).map(() => random.int(0, limit));
const side = (n: number) => Math.round(Math.sqrt(n));

function reading(token: string, read: (input: kit.Reader, n: number) => unknown): Case {
  return (n) => {
    const bytes = new TextEncoder().encode(token.repeat(n));
    return () => read(new kit.Reader(bytes), n);
  };
}

function onValues(work: (values: Int32Array) => unknown, limit?: number): Case {
  return (n) => work.bind(null, values(n, limit));
}

/** Builds a structure of n values, and makes n calls with a value and a range. */
function exercising<T>(
  make: (values: Int32Array) => T,
  call: (it: T, x: number, l: number, r: number) => unknown,
): Case {
  return (n) => {
    const xs = values(n, 1e6), ends = values(n + 1, n);
    return () => {
      const it = make(xs);
      xs.forEach((x, i) =>
        call(it, x, Math.min(ends[i], ends[i + 1]), Math.max(ends[i], ends[i + 1]))
      );
    };
  };
}

function onEdges(work: (n: number, edges: kit.EdgeColumns) => unknown): Case {
  return (n) =>
    work.bind(null, n, { from: values(2 * n, n), to: values(2 * n, n), weight: values(2 * n, 2) });
}

const onGraph = (work: (graph: kit.Graph) => unknown) =>
  onEdges((n, edges) => work(kit.Graph.directed(n, edges)));
const treeOf = (xs: Int32Array) =>
  kit.RootedTree.fromParents(xs.length, xs.map((x, v) => v ? x % v : -1));
const openGrid = (n: number) =>
  new kit.Grid(side(n), side(n), new Uint8Array(side(n) ** 2).fill(46));

export const cases: Record<string, Case> = {
  // Plainly linear, so its growth past 10 is the price of missing the cache.
  "control: n random steps": (n) => {
    const order = random.permutation(n), next = new Int32Array(n);
    order.forEach((v, i) => next[v] = order[(i + 1) % n]);
    return () => next.reduce((v) => next[v], 0);
  },
  ...Object.fromEntries(
    (["ints", "indices", "int32s", "float64s", "bigints", "floats", "words"] as const).map((
      method,
    ) => [`Reader.${method}`, reading("123456789 ", (input, n) => input[method](n))]),
  ),
  "Reader.edges": reading("1 2 3\n", (input, n) => input.edges(n, { weighted: true })),
  "Reader.grid": reading(".#.#.#.#\n", (input, n) => input.grid(n, 8)),
  "Reader.line, blank lines": reading(
    "\n",
    (input, n) => random.array(n, () => input.eof() && input.line()),
  ),
  "Reader.line, one line": reading("abcd efgh ", (input) => input.line()),
  "Reader.word, one token": reading("あいうえお", (input) => input.word()),
  "Reader.bytes, one token": reading("abcdefghij", (input) => input.bytes()),
  "Writer.lines": onValues((xs) => new kit.Writer(() => {}).lines(xs)),
  "sort": onValues(kit.sort),
  "compress": onValues(kit.compress),
  "longestIncreasingSubsequence": onValues(kit.longestIncreasingSubsequence),
  "PrefixSums": exercising((xs) => new kit.PrefixSums(xs), (it, _, l, r) => it.sum(l, r)),
  "PrefixSums2D": (n) => () => new kit.PrefixSums2D(side(n), side(n), (y, x) => y ^ x),
  "PriorityQueue": exercising(
    () => new kit.PriorityQueue(),
    (it, x) => x % 4 || !it.size ? it.push(x) : it.pop(),
  ),
  "Heap": exercising(
    (xs) => new kit.Heap<number>((a, b) => a - b, xs),
    (it, x) => x % 2 ? it.push(x) : it.pop(),
  ),
  "Deque": exercising((xs) => new kit.Deque(xs), (it, x) => x % 2 ? it.pushBack(x) : it.popFront()),
  "SortedSet": exercising(
    () => new kit.SortedSet(),
    (it, x, l) => x % 4 ? it.add(l) : it.delete(l),
  ),
  "SortedMultiset": exercising(
    (xs) => new kit.SortedMultiset(xs),
    (it, x) => x % 2 ? it.add(x) : it.popMin(),
  ),
  "SortedMap": exercising(() => new kit.SortedMap(), (it, x, l) => it.set(l, x)),
  "HashMap": exercising(() => new kit.HashMap(), (it, x, l) => x % 4 ? it.set(l, x) : it.delete(l)),
  "Bitset": exercising(
    (xs) => new kit.Bitset(xs.length),
    (it, x, l) => x % 2 ? it.toggle(l) : it.next(l),
  ),
  "UnionFind": exercising((xs) => new kit.UnionFind(xs.length), (it, _, l, r) => it.merge(l, r)),
  "WeightedUnionFind": exercising(
    (xs) => new kit.WeightedUnionFind(xs.length),
    (it, x, l, r) => it.merge(l, r, x),
  ),
  "FenwickTree": exercising(
    (xs) => new kit.FenwickTree(xs),
    (it, x, l, r) => x % 2 ? it.add(l, x) : it.sum(l, r),
  ),
  "SparseTable": exercising(kit.SparseTable.min, (it, _, l, r) => it.prod(l, r)),
  "SegmentTree": exercising(
    (xs) => kit.SegmentTree.sum(xs),
    (it, x, l, r) => x % 2 ? it.set(l, x) : it.prod(l, r),
  ),
  "LazySegmentTree": exercising(
    kit.LazySegmentTree.min,
    (it, x, l, r) => x % 2 ? it.assign(l, r, x) : it.prod(l, r),
  ),
  "bfs": onGraph((graph) => kit.bfs(graph, [0, 1, 2, 3])),
  "zeroOneBfs": onGraph((graph) => kit.zeroOneBfs(graph, [0, 1, 2, 3])),
  "dijkstra": onGraph((graph) => kit.dijkstra(graph, [0, 1, 2, 3])),
  "gridBfs": (n) => () => kit.gridBfs(openGrid(10 * n), 0),
  "stronglyConnectedComponents": onGraph(kit.stronglyConnectedComponents),
  "connectedComponents": onGraph(kit.connectedComponents),
  "topologicalSort": onGraph(kit.topologicalSort),
  "minimumSpanningTree": onEdges(kit.minimumSpanningTree),
  "bipartiteMatching": onEdges((n, edges) => kit.bipartiteMatching(n, n, edges)),
  "TwoSat": onEdges((n, { from, to }) => {
    const formula = new kit.TwoSat(n);
    for (let i = 0; i < n; i++) formula.addClause(from[i], i % 2 === 0, to[i], i % 3 === 0);
    return formula.solve();
  }),
  ...Object.fromEntries(
    (["MaxFlow", "MinCostFlow"] as const).map((name) => [`${name}, a path`, (n: number) => () => {
      const network = new kit[name](n);
      for (let v = 1; v < n; v++) network.addEdge(v - 1, v, 5, 1);
      return network.flow(0, n - 1);
    }]),
  ),
  "RootedTree": exercising(treeOf, (it, _, l, r) => it.jump(l, r, 3)),
  "HeavyPaths": exercising(
    (xs) => new kit.HeavyPaths(treeOf(xs)),
    (it, _, l, r) => it.fold(l, r, 0, (sum) => sum + 1),
  ),
  "Binomials": exercising(() => new kit.Binomials(P), (it, _, l, r) => it.choose(r, l)),
  "FactorTable": exercising(
    (xs) => new kit.FactorTable(xs.length),
    (it, _, l) => it.factorize(l + 1),
  ),
  "primesUpTo": (n) => () => kit.primesUpTo(100 * n),
  "convolution": onValues((xs) => kit.convolution(xs, xs, P)),
  "RollingHash": exercising((xs) => new kit.RollingHash(xs), (it, _, l, r) => it.hash(l, r)),
  "suffixArray": onValues(kit.suffixArray, 26),
  "zAlgorithm": onValues(kit.zAlgorithm, 1),
  "manacher": onValues(kit.manacher, 1),
};

if (import.meta.main) {
  const [name, size] = Deno.args;
  // A small run first, so that compiling is not counted.
  cases[name](20_000)();
  const work = cases[name](Number(size));
  gc();
  // Writing 5 here resets the peak to what is resident now.
  Deno.writeTextFileSync("/proc/self/clear_refs", "5");
  const before = peakMemory(Deno.pid), began = performance.now();
  work();
  console.log(performance.now() - began, (peakMemory(Deno.pid) - before) / 1024);
}
