import { cells, int32s } from "../internal/slab.ts";
import { small } from "../internal/wide.ts";
import type { CheckedEdges } from "../graph/edges.ts";
import { edgesOf, type Rows } from "../graph/rows.ts";
import { refuseLength, tooFar } from "./lengths.ts";
import { noParents, SOURCE, UNREACHED } from "./shortest_paths.ts";

/** The parent of a vertex that lies past a negative cycle. */
export const UNBOUNDED = -3;

// The queue has this many passes' worth of arcs to itself, which is enough for most graphs.
const HEAD_START = 4;

/**
 * Bellman and Ford's search, with Tarjan's rule: when a vertex improves, those below it in the tree
 * of parents leave the tree, and are not followed until they improve too. If one of them is what
 * improved it, they lie on a negative cycle.
 *
 * A queue of improved vertices takes turns with a sweep over the edges in their order, which is
 * quick on some graphs built against the queue. So it needs no more sweeps than they alone would.
 */
export class Relaxation {
  readonly lengths: Float64Array;
  /** The length of a vertex that is unreached or unbounded. No greater length is ever stored. */
  readonly none: number;
  readonly parents: Int32Array;
  readonly #floor: number;
  readonly #rows: Rows;
  // The tree in preorder, as a ring through an extra vertex above the sources. A depth of 0 is outside.
  readonly #next: Int32Array;
  readonly #previous: Int32Array;
  readonly #depths: Int32Array;
  // No vertex is queued twice, so the queue fits a ring, whose length is a power of two.
  readonly #ring: Int32Array;
  // How many more times each vertex comes to the head. One of many arcs goes round more than once, so
  // that it gathers several gains before it hands them on.
  readonly #turns: Int32Array;
  #head = 0;
  #tail = 0;

  constructor(rows: Rows) {
    const { size, wide } = this.#rows = rows;
    this.none = tooFar(wide);
    this.#floor = -this.none;
    this.lengths = cells(wide, size).fill(this.none);
    this.parents = noParents(size);
    this.#next = int32s(size + 1);
    this.#previous = int32s(size + 1);
    this.#depths = int32s(size + 1);
    this.#next[size] = size;
    this.#ring = int32s(2 ** (32 - Math.clz32(size)));
    this.#turns = int32s(size);
  }

  /** Lowers the lengths from `sources` until none can fall. */
  run(sources: number[]): this {
    const rows = this.#rows, pass = rows.size + rows.targets.length;
    for (const source of sources) this.#improve(SOURCE, source, small(rows.wide, 0));
    let edges: CheckedEdges | undefined;
    while (!this.#drain(edges ? pass / 2 : HEAD_START * pass)) {
      const { from, to, weight } = edges ??= edgesOf(rows);
      this.#sweep(from, to, weight!);
      if (!rows.directed) this.#sweep(to, from, weight!);
    }
    this.#checkReached();
    return this;
  }

  // Tries about `budget` arcs from the queue, and returns whether it is empty.
  #drain(budget: number): boolean {
    const { offsets, targets, weights } = this.#rows, { lengths, parents } = this;
    const ring = this.#ring, depths = this.#depths;
    for (let work = 0; work <= budget && this.#head !== this.#tail; work++) {
      const v = ring[this.#head], end = offsets[v + 1];
      this.#head = this.#head + 1 & ring.length - 1;
      if (--this.#turns[v] > 0) {
        this.#enqueue(v);
        continue;
      }
      for (let arc = offsets[v]; arc < end && depths[v] > 0; arc++, work++) {
        const to = targets[arc], length = lengths[v] + weights![arc];
        if (length > lengths[to]) continue;
        // With real weights, rounding may absorb the gain that a child left the tree to wait for.
        if (length < lengths[to] || depths[to] === 0 && parents[to] === v) {
          this.#improve(v, to, length);
        }
      }
    }
    return this.#head === this.#tail;
  }

  #sweep(from: ArrayLike<number>, to: ArrayLike<number>, weight: Float64Array): void {
    const lengths = this.lengths, depths = this.#depths;
    for (let i = 0; i < from.length; i++) {
      if (depths[from[i]] === 0) continue;
      const length = lengths[from[i]] + weight[i];
      if (length < lengths[to[i]]) this.#improve(from[i], to[i], length);
    }
  }

  #improve(from: number, to: number, length: number): void {
    const next = this.#next, previous = this.#previous, depths = this.#depths;
    const above = from === SOURCE ? this.parents.length : from;
    if (this.parents[to] === UNBOUNDED) return;
    this.#cut(to);
    if (from !== SOURCE && depths[from] === 0) return this.#dropFrom(to);
    if (length <= this.#floor) refuseLength(this.#rows.wide);
    this.lengths[to] = length;
    this.parents[to] = from;
    depths[to] = depths[above] + 1;
    previous[next[to] = next[above]] = to;
    next[previous[to] = above] = to;
    if (this.#turns[to] > 0) return;
    this.#turns[to] = 1 + (this.#rows.offsets[to + 1] - this.#rows.offsets[to] >> 4);
    this.#enqueue(to);
  }

  #enqueue(v: number): void {
    this.#ring[this.#tail] = v;
    this.#tail = this.#tail + 1 & this.#ring.length - 1;
  }

  // Takes `v`, and all below it, out of the tree.
  #cut(v: number): void {
    const next = this.#next, previous = this.#previous, depths = this.#depths, depth = depths[v];
    if (depth === 0) return;
    let after = next[v];
    for (; depths[after] > depth; after = next[after]) depths[after] = 0;
    depths[v] = 0;
    next[previous[after] = previous[v]] = after;
  }

  // Marks all that `start` reaches as unbounded.
  #dropFrom(start: number): void {
    const { offsets, targets } = this.#rows, stack = [start];
    while (stack.length > 0) {
      const v = stack.pop()!;
      if (this.parents[v] === UNBOUNDED) continue;
      this.#cut(v);
      this.parents[v] = UNBOUNDED;
      this.lengths[v] = this.none;
      for (let arc = offsets[v]; arc < offsets[v + 1]; arc++) stack.push(targets[arc]);
    }
  }

  // If an arc leads from a reached vertex to one that is not, the length was too great to store.
  #checkReached(): void {
    const { size, wide, offsets, targets } = this.#rows, { parents } = this;
    for (let v = 0; v < size; v++) {
      if (parents[v] < SOURCE) continue;
      for (let arc = offsets[v]; arc < offsets[v + 1]; arc++) {
        if (parents[targets[arc]] === UNREACHED) refuseLength(wide);
      }
    }
  }
}
