import { refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { popcount32 } from "../numbers/bits.ts";
import { rowsOf } from "./graph.ts";
import type { ImplicitGraph } from "./implicit_graph.ts";
import { bothWays, type Rows } from "./rows.ts";

// It also bounds the depth of the searches.
const MOST_VERTICES = 256;

/**
 * Finds a largest set of vertices that are all joined, in increasing order. Directions and loops are
 * ignored. It branches and bounds: O(1.39^n) at worst, and in practice for about 60 vertices, or up
 * to 256 if at most half of the pairs are joined, at random. More than that throws.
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
  return largestInOrder(graph, true);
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
  return largestInOrder(graph, false);
}

function largestInOrder(graph: ImplicitGraph<unknown>, joined: boolean): number[] {
  return largestSet(smallRows(graph), joined).sort((u, v) => u - v);
}

/** The undirected rows of `graph`. Throws if it is too large for an exponential search. */
export function smallRows(graph: ImplicitGraph<unknown>): Rows {
  if (graph?.size > MOST_VERTICES) {
    refuse(`search ${graph.size} vertices in exponential time`, `the limit is ${MOST_VERTICES}`);
  }
  return bothWays(rowsOf(graph));
}

/** A largest set whose pairs are all `joined`, or else none, in any order. */
export function largestSet({ size, offsets, targets }: Rows, joined: boolean): number[] {
  // Sets are rows of bits. Row `v` of `clashes` is what cannot go with `v`, and row `d` of `open` is
  // what may follow `d` choices.
  const words = size + 31 >> 5;
  const clashes = int32s(size * words).fill(joined ? -1 : 0), open = int32s((size + 1) * words);
  for (let v = 0; v < size; v++) {
    const row = v * words;
    for (let arc = offsets[v]; arc < offsets[v + 1]; arc++) {
      const to = targets[arc];
      if (joined) clashes[row + (to >> 5)] &= ~(1 << to);
      else clashes[row + (to >> 5)] |= 1 << to;
    }
    if (joined || !(clashes[row + (v >> 5)] >> v & 1)) open[v >> 5] |= 1 << v;
    clashes[row + (v >> 5)] &= ~(1 << v);
  }
  const chosen: number[] = [], left = int32s(words), fitting = int32s(words);
  let best: number[] = [];

  // Splits an open set into classes that clash throughout, and counts them. Each gives one at most.
  function bound(row: number): number {
    let classes = 0;
    for (let w = 0; w < words; w++) left[w] = open[row + w];
    for (let first = 0; first < words; first++) {
      for (; left[first] !== 0; classes++) {
        for (let w = first; w < words; w++) fitting[w] = left[w];
        for (let w = first; w < words; w++) {
          while (fitting[w] !== 0) {
            const v = 32 * w + 31 - Math.clz32(fitting[w]);
            left[w] ^= 1 << v;
            for (let k = w; k < words; k++) fitting[k] &= clashes[v * words + k];
          }
        }
      }
    }
    return classes;
  }

  // The open vertex with the most clashes; or `~v` for one that some largest set holds. That is so if
  // it has at most one clash, or if all that is left is rings.
  function pick(row: number): number {
    let worst = -1, most = -1;
    for (let w = 0; w < words; w++) {
      for (let bits = open[row + w]; bits !== 0; bits &= bits - 1) {
        const v = 32 * w + 31 - Math.clz32(bits & -bits);
        let count = 0;
        for (let k = 0; k < words; k++) count += popcount32(open[row + k] & clashes[v * words + k]);
        if (count < 2) return ~v;
        if (count > most) worst = v, most = count;
      }
    }
    return most === 2 ? ~worst : worst;
  }

  function extend(): void {
    const row = chosen.length * words;
    if (chosen.length > best.length) best = chosen.slice();
    for (let sure = false; !sure && chosen.length + bound(row) > best.length;) {
      const picked = pick(row), v = picked < 0 ? ~picked : picked;
      sure = picked < 0;
      open[row + (v >> 5)] ^= 1 << v;
      for (let w = 0; w < words; w++) {
        open[row + words + w] = open[row + w] & ~clashes[v * words + w];
      }
      chosen.push(v);
      extend();
      chosen.pop();
    }
  }

  extend();
  return best;
}
