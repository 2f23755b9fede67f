import { checkIndex, checkSize, refuse } from "../internal/checks.ts";
import { cells, int32s } from "../internal/slab.ts";
import { small } from "../internal/wide.ts";
import { PriorityQueue } from "../collections/priority_queue.ts";
import {
  type ImplicitGraph,
  type Visit,
  visitWeight,
  wantsBigints,
} from "../graph/implicit_graph.ts";
import type { Rows } from "../graph/rows.ts";
import { BucketQueue, MOST_BUCKETS } from "./bucket_queue.ts";
import { tooFar } from "./lengths.ts";
import { noParents, SOURCE } from "./shortest_paths.ts";

const INT32_MAX = 2147483647, INT64_MAX = 0x7fffffffffffffffn;
// With fewer vertices than this for each bucket, making the buckets costs more than they save.
const VERTICES_PER_BUCKET = 256;

/**
 * Dijkstra's search, for all that is built on it. A length from `tooFar` up is not exact, but it
 * still orders after every exact one, so it does no harm unless it is handed out.
 */
export class Search {
  /** Whether the lengths are bigints. */
  readonly wide: boolean;
  /** In 32 bits where they must fit, since the search mostly waits for memory. */
  readonly lengths: Int32Array | Float64Array;
  /** The length of a vertex that has not been reached. */
  readonly none: number;
  readonly parents: Int32Array;
  readonly #queue: BucketQueue | PriorityQueue;
  readonly #expand: (v: number) => void;

  /** `most` is the greatest weight that is allowed. If it is small, weights must be integers. */
  constructor(graph: Rows | ImplicitGraph<unknown>, sources: number[], most = Infinity) {
    const { size } = graph, stored = !("edgesFrom" in graph);
    const wide = this.wide = stored ? graph.wide : wantsBigints(graph);
    if (most < MOST_BUCKETS) checkSize(most);
    const buckets = !wide && most < MOST_BUCKETS && size > VERTICES_PER_BUCKET * most;
    const narrow = buckets && size * most < INT32_MAX;
    this.none = (narrow ? INT32_MAX : wide ? INT64_MAX : Infinity) as number;
    this.lengths = (narrow ? int32s(size) : cells(wide, size)).fill(this.none);
    this.parents = noParents(size);
    this.#queue = buckets ? new BucketQueue(most) : new PriorityQueue();
    this.#expand = stored ? this.#walkRows(graph, most) : this.#walkRule(graph, most);
    const zero = small(wide, 0);
    for (const source of sources) {
      if (this.lengths[source] > zero) this.#reach(SOURCE, source, zero);
    }
  }

  /** Lengths up to this are final, and no other is below it. It is `Infinity` at the end. */
  get radius(): number {
    return this.#queue.size > 0 ? this.#queue.peekPriority() : Infinity;
  }

  /** The least length found so far for `v`, or `Infinity`. */
  lengthOf(v: number): number {
    checkIndex(v, this.lengths.length);
    return this.lengths[v] === this.none ? Infinity : this.lengths[v];
  }

  /** Settles `count` more vertices, or stops after `goal`. `watch` is told of each. */
  advance(count: number, goal: number, watch: ((v: number) => void) | undefined): void {
    const queue = this.#queue, lengths = this.lengths, expand = this.#expand;
    for (let settled = 0; settled < count && queue.size > 0;) {
      const length = queue.peekPriority(), v = queue.pop();
      if (length > lengths[v]) continue;
      settled++;
      watch?.(v);
      expand(v);
      if (v === goal) break;
    }
  }

  #walkRows(rows: Rows, most: number): (v: number) => void {
    const { offsets, targets, weights } = rows;
    // A search that stops early might not meet a negative edge that would change its answer.
    if (weights) checkRows(rows, most);
    return (v) => {
      for (let arc = offsets[v], end = offsets[v + 1]; arc < end; arc++) {
        this.#relax(v, targets[arc], weights ? weights[arc] : 1);
      }
    };
  }

  #walkRule(graph: ImplicitGraph<unknown>, most: number): (v: number) => void {
    const { wide, lengths: { length: size } } = this, zero = small(wide, 0);
    let from = SOURCE;
    const follow = (to: number, weight: number): void => {
      checkIndex(to, size);
      if (!allows(weight, zero, most)) badWeight(from, to, weight, most);
      this.#relax(from, to, weight);
    };
    const visit: Visit<unknown> = function (to, weight, list?: unknown): void {
      follow(to, visitWeight(wide, arguments.length, weight, list));
    };
    return (v) => graph.edgesFrom(from = v, visit);
  }

  #relax(from: number, to: number, weight: number): void {
    const lengths = this.lengths, length = lengths[from] + weight;
    if (length < lengths[to]) this.#reach(from, to, length);
    else if (this.wide && lengths[to] === this.none) this.#reach(from, to, tooFar(true));
  }

  #reach(from: number, to: number, length: number): void {
    this.lengths[to] = length;
    this.parents[to] = from;
    this.#queue.push(to, length);
  }
}

function checkRows({ wide, offsets, targets, weights }: Rows, most: number): void {
  const zero = small(wide, 0);
  for (let arc = 0; arc < targets.length; arc++) {
    if (allows(weights![arc], zero, most)) continue;
    badWeight(offsets.findIndex((end) => end > arc) - 1, targets[arc], weights![arc], most);
  }
}

function allows(weight: number, zero: number, most: number): boolean {
  if (weight < zero) return false;
  if (most === Infinity) return true;
  return weight <= most &&
    (most >= MOST_BUCKETS || typeof weight === "bigint" || (weight | 0) === weight);
}

function badWeight(from: number, to: number, weight: number, most: number): never {
  const cause = weight < 0 ? "is negative; use bellmanFord" : `is not an integer in [0, ${most}]`;
  refuse(`follow the edge from ${from} to ${to}`, `its weight ${weight} ${cause}`);
}
