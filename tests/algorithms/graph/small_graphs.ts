import { type Graph, type ImplicitGraph, Random } from "../../../mod.ts";
import { fc } from "../../support/property.ts";

export const range = (n: number) => Array.from({ length: n }, (_, i) => i);

export const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

export const randoms = fc.nat().map((seed) => new Random(seed));

/** Graphs with loops and repeated edges, as rows of `[from, to, weight]`. */
export function smallGraphs({ vertices = 7, edges = 10, lightest = 0 } = {}) {
  return randoms.map((random) => {
    const n = random.int(1, vertices + 1);
    const row = () => [random.int(0, n), random.int(0, n), random.int(lightest, 10)];
    return { n, edges: random.array(random.int(0, edges + 1), row) };
  });
}

export const bothWays = (edges: number[][]) => edges.flatMap(([u, v, w]) => [[u, v, w], [v, u, w]]);

/** Whether each vertex reaches each other. */
export function reachability(n: number, edges: number[][]) {
  return range(n).map((source) => {
    const seen = range(n).map((v) => v === source);
    for (const _ of range(n)) for (const [u, v] of edges) seen[v] ||= seen[u];
    return seen;
  });
}

/** Every list whose item `i` is in `[0, limits[i])`, in lexicographic order. */
export function choices(limits: number[]) {
  return limits.reduce<number[][]>(
    (lists, limit) => lists.flatMap((list) => range(limit).map((item) => [...list, item])),
    [[]],
  );
}

export function subsets<T>(items: T[]) {
  return choices(items.map(() => 2)).map((taken) => items.filter((_, i) => taken[i]));
}

/** The arcs of `graph`, as a rule. */
export function implicitOf<W>(graph: Graph<W>): ImplicitGraph<W> {
  const { size, zero } = graph;
  return { size, zero, edgesFrom: (v, visit) => graph.edgesFrom(v, visit) };
}
