import { cells, int32s } from "../internal/slab.ts";
import { small } from "../internal/wide.ts";
import type { CheckedEdges } from "../graph/edges.ts";
import { edgesOf, type Rows } from "../graph/rows.ts";
import { refuseLength, tooFar } from "./lengths.ts";
import { noParents, SOURCE, UNREACHED } from "./shortest_paths.ts";

/** The parent of a vertex that lies past a negative cycle. */
export const UNBOUNDED = -3;

// An arc that is tried from the queue costs about this many edges of a sweep.
const QUEUE_COST = 16;
// The rounds that the queue has to itself, which are enough for most graphs.
const HEAD_START = 8;

/**
 * Bellman and Ford's search of a graph with weights. A queue of improved vertices is fast on most
 * graphs, and a sweep over the edges in their order on some that are built against the queue. The
 * two take turns on the same lengths, so it needs no more sweeps than they alone would.
 */
export class Relaxation {
  readonly lengths: Float64Array;
  /** The length of a vertex that is unreached or unbounded. No greater length is ever stored. */
  readonly none: number;
  readonly parents: Int32Array;
  readonly #floor: number;
  readonly #rows: Rows;
  // No vertex is queued twice, so the queue fits a ring, whose length is a power of two.
  readonly #ring: Int32Array;
  readonly #queued: Int32Array;
  #head = 0;
  #tail = 0;

  constructor(rows: Rows) {
    const { size, wide } = this.#rows = rows;
    this.none = tooFar(wide);
    this.#floor = -this.none;
    this.lengths = cells(wide, size).fill(this.none);
    this.parents = noParents(size);
    this.#ring = int32s(2 ** (32 - Math.clz32(size)));
    this.#queued = int32s(size);
  }

  /** Lowers the lengths from `sources` until none can fall. */
  run(sources: number[]): this {
    const rows = this.#rows, work = rows.size + rows.targets.length;
    for (const source of sources) this.#improve(SOURCE, source, small(rows.wide, 0));
    let edges: CheckedEdges | undefined;
    for (let round = 1; !this.#drain(round > HEAD_START ? work / QUEUE_COST : work); round++) {
      // After n sweeps, a length that still falls has a cycle among the parents behind it.
      if ((round & round - 1) === 0) this.#dropCycles();
      if (round < HEAD_START) continue;
      const { from, to, weight } = edges ??= edgesOf(rows);
      this.#sweep(from, to, weight!);
      if (!rows.directed) this.#sweep(to, from, weight!);
    }
    this.#checkReached();
    return this;
  }

  // Tries about `budget` arcs from the queue, and returns whether it is empty.
  #drain(budget: number): boolean {
    const { offsets, targets, weights } = this.#rows, { lengths, none } = this, ring = this.#ring;
    for (let work = 0; work <= budget && this.#head !== this.#tail; work++) {
      const v = ring[this.#head], end = offsets[v + 1];
      this.#head = this.#head + 1 & ring.length - 1;
      this.#queued[v] = 0;
      for (let arc = offsets[v]; arc < end && lengths[v] !== none; arc++, work++) {
        const length = lengths[v] + weights![arc];
        if (length < lengths[targets[arc]]) this.#improve(v, targets[arc], length);
      }
    }
    return this.#head === this.#tail;
  }

  #sweep(from: ArrayLike<number>, to: ArrayLike<number>, weight: Float64Array): void {
    const { lengths, none, parents } = this, queued = this.#queued, floor = this.#floor;
    for (let i = 0; i < from.length; i++) {
      const u = from[i], v = to[i], start = lengths[u];
      if (start === none) continue;
      const length = start + weight[i];
      if (length >= lengths[v]) continue;
      // Where sweeps are many, nearly every vertex that they improve is queued already.
      if (queued[v] && length > floor) {
        lengths[v] = length;
        parents[v] = u;
      } else this.#improve(u, v, length);
    }
  }

  #improve(from: number, to: number, length: number): void {
    if (this.parents[to] === UNBOUNDED) return;
    if (length <= this.#floor) return this.#fallThrough(from, to);
    this.lengths[to] = length;
    this.parents[to] = from;
    if (this.#queued[to]) return;
    this.#queued[this.#ring[this.#tail] = to] = 1;
    this.#tail = this.#tail + 1 & this.#ring.length - 1;
  }

  // A length too low to keep is no fault if it comes of going round a negative cycle.
  #fallThrough(from: number, to: number): void {
    this.parents[to] = from;
    this.#dropCycles();
    if (this.parents[to] !== UNBOUNDED) refuseLength(this.#rows.wide);
  }

  // Every cycle among the parents is negative.
  #dropCycles(): void {
    const { parents } = this, seenFrom = int32s(parents.length).fill(-1);
    for (let start = 0; start < parents.length; start++) {
      let v = start;
      for (; v >= 0 && seenFrom[v] < 0; v = parents[v]) seenFrom[v] = start;
      if (v >= 0 && seenFrom[v] === start) this.#dropFrom(v);
    }
  }

  // Marks all that `start` reaches as unbounded.
  #dropFrom(start: number): void {
    const { offsets, targets } = this.#rows, stack = [start];
    while (stack.length > 0) {
      const v = stack.pop()!;
      if (this.parents[v] === UNBOUNDED) continue;
      this.parents[v] = UNBOUNDED;
      this.lengths[v] = this.none;
      this.#queued[v] = 0;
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
