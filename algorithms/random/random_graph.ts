import { checkOptions } from "../internal/arguments.ts";
import { checkSize, refuse } from "../internal/checks.ts";
import type { Random } from "./random.ts";
import { randomTree } from "./random_tree.ts";

/** What kind of graph `randomGraph` makes. By default it is undirected and simple. */
export interface RandomGraphOptions {
  /** The first vertex: 0 by default, 1 for most judges' input. */
  readonly base?: number;
  /** Whether `[u, v]` and `[v, u]` are different edges. */
  readonly directed?: boolean;
  /** Whether the edges are directed, and form no cycle. */
  readonly acyclic?: boolean;
  /** Whether the graph is in one piece, if directions are ignored. It needs `m >= n - 1`. */
  readonly connected?: boolean;
  /** `false` allows repeated edges, and loops unless the graph is acyclic. */
  readonly simple?: boolean;
  /** Gives each edge a third column, a weight in `[lo, hi)`. */
  readonly weights?: readonly [lo: number, hi: number];
}

/**
 * `m` edges on `n` vertices as rows of `[from, to]`, in a random order. O(n + m), dense graphs too.
 * `n` goes up to 9 × 10^7.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Random } from "./random.ts";
 *
 * const edges = randomGraph(new Random(1), 4, 5, { base: 1, connected: true, weights: [1, 10] });
 * assert.equal(edges.length, 5);
 * assert.ok(edges.every(([from, to, weight]) => from !== to && weight < 10));
 * ```
 */
export function randomGraph(
  random: Random,
  n: number,
  m: number,
  options: RandomGraphOptions = {},
): number[][] {
  checkOptions(options, "base", "directed", "acyclic", "connected", "simple", "weights");
  const { base = 0, directed, acyclic, connected, simple = true, weights } = options;
  checkSize(n);
  checkSize(m);
  const ordered = directed && !acyclic, loops = !simple && !acyclic;
  const pairs = loops ? n * n : n * (n - 1) / (ordered ? 1 : 2);
  const action = `make a graph of ${n} vertices and ${m} edges`;
  if (m > pairs && (simple || pairs === 0)) refuse(action, `at most ${pairs} edges fit`);
  if (connected && m < n - 1) refuse(action, `it needs ${n - 1} to be connected`);

  const edges = connected ? randomTree(random, n) : [];
  const key = (u: number, v: number): number => ordered || u < v ? u * n + v : v * n + u;
  const taken = new Set(simple ? edges.map(([u, v]) => key(u, v)) : []);
  // Pair k joins k % n to the vertex floor(k / n) + 1 further round a circle. So the first
  // n(n - 1) / 2 are the unordered pairs, their reverses come next, and the loops are last.
  for (const k of simple ? random.distinct(m, 0, pairs) : random.ints(m, 0, pairs)) {
    const u = k % n, v = (u + Math.floor(k / n) + 1) % n;
    if (edges.length < m && !taken.has(key(u, v))) edges.push([u, v]);
  }

  // The labels hide that an acyclic graph's edges all go up.
  const labels = random.permutation(n, base);
  return random.shuffle(edges).map(([u, v]) => {
    const flip = acyclic ? u > v : !directed && random.chance();
    const edge = flip ? [labels[v], labels[u]] : [labels[u], labels[v]];
    if (weights) edge.push(random.int(weights[0], weights[1]));
    return edge;
  });
}
