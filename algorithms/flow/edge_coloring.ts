import type { Coloring } from "../graph/coloring.ts";
import type { Edges } from "../graph/edges.ts";
import { bytes, int32s } from "../internal/slab.ts";
import type { Numeric } from "../internal/wide.ts";
import { bipartiteColumns, bipartiteMatching } from "./bipartite_matching.ts";

/**
 * Colours the edges of a bipartite graph, given as to {@link bipartiteMatching}, so that those at a
 * vertex all differ. `count` is the greatest degree, d. O(n + m log d), and matchings over
 * O(m log d) edges in all.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const { count, colors } = bipartiteEdgeColoring(2, 2, [[0, 0], [0, 1], [1, 1]]);
 * assert.equal(count, 2);
 * assert.ok(colors[0] !== colors[1] && colors[1] !== colors[2]);
 * ```
 */
export function bipartiteEdgeColoring(
  left: number,
  right: number,
  edges: Edges<Numeric>,
): Coloring {
  const { from, to } = bipartiteColumns(left, right, edges), m = from.length;
  const lefts = degreesOf(left, from), rights = degreesOf(right, to);
  const count = Math.max(greatestOf(lefts), greatestOf(rights)), colors = new Int32Array(m);
  if (m === 0) return { count, colors };

  // With small vertices merged and spare edges added, each side has `size` vertices of degree `count`.
  const size = Math.max(pack(lefts, count), pack(rights, count));
  const slots = int32s(size * count).fill(-1), ends = int32s(size * count);
  const leftDegrees = int32s(size), rightDegrees = int32s(size);
  for (let edge = 0; edge < m; edge++) {
    const u = lefts[from[edge]];
    slots[u * count + leftDegrees[u]++] = edge;
    rightDegrees[ends[edge] = rights[to[edge]]]++;
  }
  for (let i = 0, spare = m, v = 0; i < slots.length; i++) {
    if (slots[i] >= 0) continue;
    while (rightDegrees[v] === count) v++;
    rightDegrees[ends[slots[i] = spare++] = v]++;
  }
  new Splitter(size, slots, ends).split(0, count);
  for (let i = 0; i < slots.length; i++) if (slots[i] < m) colors[slots[i]] = i / size | 0;
  return { count, colors };
}

function degreesOf(size: number, ends: ArrayLike<number>): Int32Array {
  const degrees = int32s(size);
  for (let i = 0; i < ends.length; i++) degrees[ends[i]]++;
  return degrees;
}

function greatestOf(degrees: Int32Array): number {
  return degrees.reduce((a, b) => Math.max(a, b), 0);
}

// Groups vertices while their degrees add up to at most `most`. It writes each one's group over its
// degree, and returns the number of groups.
function pack(degrees: Int32Array, most: number): number {
  let group = 0;
  for (let v = 0, load = 0; v < degrees.length; v++) {
    if (load + degrees[v] > most) group++, load = 0;
    load += degrees[v];
    degrees[v] = group;
  }
  return group + 1;
}

// Reorders the edges of a regular graph into perfect matchings. A part of degree d is a run of the
// slots, with d edges of each left vertex in turn.
class Splitter {
  readonly #size: number;
  readonly #slots: Int32Array;
  // The right vertex of each edge.
  readonly #ends: Int32Array;
  readonly #reordered: Int32Array;
  readonly #partners: Int32Array;
  readonly #waiting: Int32Array;
  readonly #unplaced: Uint8Array;

  constructor(size: number, slots: Int32Array, ends: Int32Array) {
    this.#size = size;
    this.#slots = slots;
    this.#ends = ends;
    this.#reordered = int32s(slots.length);
    this.#partners = int32s(slots.length);
    this.#waiting = int32s(size).fill(-1);
    this.#unplaced = bytes(slots.length >> 1);
  }

  split(start: number, degree: number): void {
    if (degree === 1) return;
    if (degree & 1) this.#matchLast(start, degree--);
    const half = this.#size * degree >> 1;
    this.#halve(start, half);
    this.split(start, degree >> 1);
    this.split(start + half, degree >> 1);
  }

  // Moves a perfect matching to the end of the part.
  #matchLast(start: number, degree: number): void {
    const size = this.#size, slots = this.#slots, length = size * degree;
    const from = int32s(length), to = int32s(length), reordered = this.#reordered;
    for (let i = 0; i < length; i++) from[i] = i / degree | 0, to[i] = this.#ends[slots[start + i]];
    const { rightOf } = bipartiteMatching(size, size, { from, to });
    for (let i = 0, kept = 0; i < length; i++) {
      const u = from[i], matched = rightOf[u] === to[i];
      if (matched) rightOf[u] = -1;
      reordered[matched ? length - size + u : kept++] = slots[start + i];
    }
    this.#adopt(start, length);
  }

  // Pairs the edges at each vertex, and sends the two of every pair to different halves. On the left
  // the pairs are the slots `i` and `i ^ 1`.
  #halve(start: number, half: number): void {
    const slots = this.#slots, partners = this.#partners, waiting = this.#waiting;
    const reordered = this.#reordered, unplaced = this.#unplaced;
    for (let i = 0; i < 2 * half; i++) {
      const v = this.#ends[slots[start + i]], other = waiting[v];
      waiting[v] = other < 0 ? i : -1;
      if (other >= 0) partners[partners[i] = other] = i;
      unplaced[i >> 1] = 1;
    }
    for (let pair = 0; pair < half; pair++) {
      for (let i = 2 * pair; unplaced[i >> 1]; i = partners[i ^ 1]) {
        unplaced[i >> 1] = 0;
        reordered[i >> 1] = slots[start + i];
        reordered[half + (i >> 1)] = slots[start + (i ^ 1)];
      }
    }
    this.#adopt(start, 2 * half);
  }

  #adopt(start: number, length: number): void {
    for (let i = 0; i < length; i++) this.#slots[start + i] = this.#reordered[i];
  }
}
