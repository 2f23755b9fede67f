import { refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { rowsOf } from "./graph.ts";
import type { ImplicitGraph } from "./implicit_graph.ts";
import { bothWays, type Rows } from "./rows.ts";

// It also bounds the depth of the searches.
const MOST_VERTICES = 256;

/**
 * Finds a largest set of vertices that are all joined, in increasing order. Directions and loops are
 * ignored. It branches and bounds, in exponential time: for about 60 vertices of any graph, and up to
 * 256 of a sparse or random one. More than that throws.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "./graph.ts";
 *
 * const graph = Graph.undirected(4, [[0, 1], [1, 2], [2, 3], [3, 1]]);
 * assert.deepEqual(maximumClique(graph), [1, 2, 3]);
 * ```
 */
export function maximumClique(graph: ImplicitGraph<unknown>): number[] {
  return largestSet(smallRows(graph), true);
}

/**
 * Finds a largest set of vertices that holds both ends of no edge, in increasing order. It is the
 * search of {@link maximumClique} on the pairs that are not joined.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "./graph.ts";
 *
 * assert.deepEqual(maximumIndependentSet(Graph.undirected(3, [[0, 1], [1, 2]])), [0, 2]);
 * ```
 */
export function maximumIndependentSet(graph: ImplicitGraph<unknown>): number[] {
  return largestSet(smallRows(graph), false);
}

/** The undirected rows of `graph`. Throws if it is too large for an exponential search. */
export function smallRows(graph: ImplicitGraph<unknown>): Rows {
  if (graph?.size > MOST_VERTICES) {
    refuse(`search ${graph.size} vertices in exponential time`, `the limit is ${MOST_VERTICES}`);
  }
  return bothWays(rowsOf(graph));
}

/** A largest set whose pairs are all `joined`, or else none. Tomita's search, on sets of bits. */
export function largestSet({ size, offsets, targets }: Rows, joined: boolean): number[] {
  const words = size + 31 >> 5, degree = (v: number): number => offsets[v + 1] - offsets[v];
  // Bit `i` stands for `order[i]`. Those with the fewest clashes come first.
  const order: number[] = [], bitOf = int32s(size);
  for (let v = 0; v < size; v++) order.push(v);
  order.sort((u, v) => joined ? degree(v) - degree(u) : degree(u) - degree(v));
  for (let i = 0; i < size; i++) bitOf[order[i]] = i;
  // Row `i` of `clashes` is what cannot go with `i`. Row `d` of `open` is what may follow `d` choices.
  const clashes = int32s(size * words).fill(joined ? -1 : 0), open = int32s((size + 1) * words);
  for (let i = 0; i < size; i++) {
    const v = order[i], row = i * words;
    for (let arc = offsets[v]; arc < offsets[v + 1]; arc++) {
      const j = bitOf[targets[arc]];
      if (joined) clashes[row + (j >> 5)] &= ~(1 << j);
      else clashes[row + (j >> 5)] |= 1 << j;
    }
    if (joined || !(clashes[row + (i >> 5)] >> i & 1)) open[i >> 5] |= 1 << i;
  }
  const chosen: number[] = [], left = int32s(words), fitting = int32s(words);
  let best: number[] = [];

  // Splits the open set into classes that clash throughout, and lists each bit with the number of its
  // class. No set among the bits up to one is larger than that number.
  function classify(row: number): number[] {
    const list = [];
    for (let w = 0; w < words; w++) left[w] = open[row + w];
    for (let number = 1, listed = -1; listed < list.length; number++) {
      listed = list.length;
      for (let w = 0; w < words; w++) fitting[w] = left[w];
      for (let w = 0; w < words; w++) {
        while (fitting[w] !== 0) {
          const bit = fitting[w] & -fitting[w], i = 32 * w + 31 - Math.clz32(bit);
          left[w] ^= bit, fitting[w] ^= bit;
          for (let k = w; k < words; k++) fitting[k] &= clashes[i * words + k];
          list.push(i, number);
        }
      }
    }
    return list;
  }

  function extend(): void {
    if (chosen.length > best.length) best = chosen.slice();
    const row = chosen.length * words, list = classify(row);
    while (list.length > 0 && chosen.length + list.pop()! > best.length) {
      const i = list.pop()!;
      open[row + (i >> 5)] ^= 1 << i;
      for (let w = 0; w < words; w++) {
        open[row + words + w] = open[row + w] & ~clashes[i * words + w];
      }
      chosen.push(order[i]);
      extend();
      chosen.pop();
    }
  }

  extend();
  return best.sort((u, v) => u - v);
}
