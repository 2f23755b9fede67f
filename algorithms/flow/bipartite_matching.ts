import { checkVertices, type EdgeColumns, edgeColumns, type Edges } from "../graph/edges.ts";
import { layRows, type Rows } from "../graph/rows.ts";
import { checkSize } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import type { Numeric } from "../internal/wide.ts";

/** Pairs of a left and a right vertex, no two of which share a vertex. */
export interface Matching {
  /** The number of pairs. */
  readonly size: number;
  /** The partner of each left vertex, or -1. */
  readonly rightOf: Int32Array;
  /** The partner of each right vertex, or -1. */
  readonly leftOf: Int32Array;
}

/**
 * Finds a largest matching. Each edge goes from a left vertex in `[0, left)` to a right vertex in
 * `[0, right)`. It pushes and relabels: O(nm) at worst, and in practice a few passes over the edges.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const { size, rightOf } = bipartiteMatching(3, 2, [[0, 0], [0, 1], [2, 0]]);
 * assert.equal(size, 2);
 * assert.deepEqual([...rightOf], [1, -1, 0]);
 * ```
 */
export function bipartiteMatching(left: number, right: number, edges: Edges<Numeric>): Matching {
  const matcher = new Matcher(left, right, bipartiteColumns(left, right, edges));
  while (matcher.pushAwhile()) matcher.relabel();
  const { rightOf, leftOf } = matcher;
  return { size: leftOf.reduce((size, u) => u === -1 ? size : size + 1, 0), rightOf, leftOf };
}

/** `edges` as columns, after checking that each goes from `[0, left)` to `[0, right)`. */
export function bipartiteColumns(left: number, right: number, edges: Edges<Numeric>): EdgeColumns {
  checkSize(left);
  checkSize(right);
  const { from, to } = edgeColumns(Math.max(left, right), edges);
  checkVertices(from, left);
  checkVertices(to, right);
  return { from, to };
}

// A single left vertex takes its neighbour of least label, whose old partner becomes single. A label
// is at most the number of partners that must move to free that right vertex, so one that reaches
// the number of right vertices can never be freed.
class Matcher {
  readonly rightOf: Int32Array;
  readonly leftOf: Int32Array;
  readonly #edges: EdgeColumns;
  readonly #graph: Rows;
  #reversed: Rows | undefined;
  readonly #labels: Int32Array;
  // The left vertices that are single and may yet be matched.
  readonly #singles: Int32Array;
  #waiting: number;

  constructor(left: number, right: number, { from, to }: EdgeColumns) {
    this.rightOf = new Int32Array(left).fill(-1);
    this.leftOf = new Int32Array(right).fill(-1);
    this.#edges = { from, to };
    this.#graph = layRows(left, { from, to, weight: undefined }, true);
    this.#labels = int32s(right);
    this.#singles = int32s(left);
    for (let u = 0; u < left; u++) this.#singles[u] = u;
    this.#waiting = left;
  }

  /** Gives the singles their turns for about as long as a `relabel` takes. Tells if any remain. */
  pushAwhile(): boolean {
    const { offsets, targets } = this.#graph, singles = this.#singles;
    for (
      let work = singles.length + this.leftOf.length + targets.length;
      work > 0 && this.#waiting > 0;
    ) {
      const waiting = this.#waiting;
      let kept = 0;
      for (let i = 0; i < waiting; i++) {
        const u = singles[i], displaced = this.#push(u);
        if (displaced !== -1) singles[kept++] = displaced;
        work -= 1 + offsets[u + 1] - offsets[u];
      }
      this.#waiting = kept;
    }
    return this.#waiting > 0;
  }

  /** Makes every label exact, by a search back from the free right vertices. */
  relabel(): void {
    const { from, to } = this.#edges;
    this.#reversed ??= layRows(this.leftOf.length, { from: to, to: from, weight: undefined }, true);
    const { offsets, targets } = this.#reversed;
    const { rightOf, leftOf } = this, never = leftOf.length, labels = this.#labels.fill(never);
    const queue = int32s(leftOf.length);
    let tail = 0;
    for (let v = 0; v < leftOf.length; v++) if (leftOf[v] === -1) labels[queue[tail++] = v] = 0;
    for (let head = 0; head < tail; head++) {
      const v = queue[head];
      for (let arc = offsets[v]; arc < offsets[v + 1]; arc++) {
        const held = rightOf[targets[arc]];
        if (held !== -1 && labels[held] === never) labels[queue[tail++] = held] = labels[v] + 1;
      }
    }
  }

  // Matches `u` if it can be, and returns the vertex that it displaced, or -1.
  #push(u: number): number {
    const { offsets, targets } = this.#graph, { rightOf, leftOf } = this, labels = this.#labels;
    const never = labels.length;
    let best = -1, least = never, second = never;
    for (let arc = offsets[u], end = offsets[u + 1]; arc < end; arc++) {
      const label = labels[targets[arc]];
      if (label < least) {
        best = targets[arc];
        second = least;
        least = label;
      } else if (label < second) second = label;
    }
    if (best === -1) return -1;
    const displaced = leftOf[best];
    if (displaced !== -1) rightOf[displaced] = -1;
    leftOf[rightOf[u] = best] = u;
    labels[best] = second + 1;
    return displaced;
  }
}
