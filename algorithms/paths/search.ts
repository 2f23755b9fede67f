import { checkIndex, checkSize, refuse } from "../internal/checks.ts";
import { cells, int32s } from "../internal/slab.ts";
import { small } from "../internal/wide.ts";
import { PriorityQueue } from "../collections/priority_queue.ts";
import { type ImplicitGraph, visitWeight, wantsBigints } from "../graph/implicit_graph.ts";
import type { Rows } from "../graph/rows.ts";
import { BatchQueue } from "./batch_queue.ts";
import { BucketQueue, MOST_BUCKETS } from "./bucket_queue.ts";
import { tooFar } from "./lengths.ts";
import { SOURCE } from "./shortest_paths.ts";

const INT32_MAX = 2147483647, INT64_MAX = 0x7fffffffffffffffn;
// With fewer vertices than this for each bucket, making the buckets costs more than they save.
const VERTICES_PER_BUCKET = 256;
// From this many vertices on, a search of rows gains by taking them in batches.
const LARGE = 32768;

type Lengths = Int32Array | Float64Array;
// Offers `to` a way of `length` that comes by `from`.
type Relax = (from: number, to: number, length: number) => void;
// Relaxes every edge out of `v`.
type Expand = (v: number) => void;

/**
 * Dijkstra's search, for all that is built on it. A length from `tooFar` up is not exact, but it
 * still orders after every exact one, so it does no harm unless it is handed out.
 */
export class Search {
  /** Whether the lengths are bigints. */
  readonly wide: boolean;
  /** In 32 bits where they must fit, since the search mostly waits for memory. */
  readonly lengths: Lengths;
  /** The length of a vertex that has not been reached. */
  readonly none: number;
  /** Only those of reached vertices are written, so the system maps no page for the rest. */
  readonly parents: Int32Array;
  /** Whether any length was ever too great to be exact. */
  wentTooFar = false;
  readonly #queue: BatchQueue | BucketQueue | PriorityQueue;
  readonly #expand: Expand;

  /** `most` is the `maxWeight` that an implicit graph promises. */
  constructor(graph: Rows | ImplicitGraph<unknown>, sources: number[], most = Infinity) {
    const { size } = graph, stored = !("edgesFrom" in graph);
    const wide = this.wide = stored ? graph.wide : wantsBigints(graph);
    if (most < MOST_BUCKETS) checkSize(most);
    const buckets = !wide && most < MOST_BUCKETS && size > VERTICES_PER_BUCKET * most;
    const narrow = buckets && size * most < INT32_MAX;
    this.none = (narrow ? INT32_MAX : wide ? INT64_MAX : Infinity) as number;
    this.lengths = (narrow ? int32s(size) : cells(wide, size)).fill(this.none);
    this.parents = int32s(size);
    this.#queue = stored && size >= LARGE
      ? new BatchQueue(graph, this.lengths as Float64Array)
      : buckets
      ? new BucketQueue(most)
      : new PriorityQueue();
    const { lengths, none, parents } = this,
      queue = this.#queue,
      zero = small(wide, 0),
      limit = tooFar(wide);
    const relax: Relax = (from, to, length) => {
      if (length >= lengths[to]) {
        if (!wide || lengths[to] !== none) return;
        length = limit;
      }
      if (length >= limit) this.wentTooFar = true;
      lengths[to] = length;
      parents[to] = from;
      queue.push(to, length);
    };
    this.#expand = stored ? walkRows(graph, lengths, relax) : walkRule(graph, lengths, relax, most);
    for (const source of sources) relax(SOURCE, source, zero);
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
}

function walkRows(rows: Rows, lengths: Lengths, relax: Relax): Expand {
  const { offsets, targets, weights } = rows;
  // A search that stops early might not meet a negative edge that would change its answer.
  if (rows.hasNegativeWeight) refuseNegative(rows);
  return (v) => {
    for (let arc = offsets[v], end = offsets[v + 1]; arc < end; arc++) {
      relax(v, targets[arc], lengths[v] + (weights ? weights[arc] : 1));
    }
  };
}

function walkRule(
  graph: ImplicitGraph<unknown>,
  lengths: Lengths,
  relax: Relax,
  most: number,
): Expand {
  const size = lengths.length | 0, wide = wantsBigints(graph), zero = small(wide, 0);
  // A weight that is an integer up to this needs no closer look. That keeps `visit` small enough for
  // V8 to inline wherever the rule calls it.
  const usual = wide ? -1 : Math.min(most, 2 ** 30 - 1) | 0;
  let from = SOURCE;
  const visitChecked = (to: number, count: number, given: unknown, list: unknown): void => {
    const weight = visitWeight(wide, count, given, list);
    if (weight < zero || !keepsPromise(weight, most)) badWeight(from, to, weight, most);
    relax(from, to, lengths[from] + weight);
  };
  function visit(to: number, given?: unknown, list?: unknown): void {
    checkIndex(to, size);
    if (typeof given === "number" && given >>> 0 === given && given <= usual && !list) {
      const length = lengths[from] + given;
      if (length < lengths[to]) relax(from, to, length);
    } else visitChecked(to, arguments.length, given, list);
  }
  return (v) => graph.edgesFrom(from = v, visit);
}

function refuseNegative({ offsets, targets, weights }: Rows): never {
  const arc = weights!.findIndex((weight) => weight < 0);
  badWeight(offsets.findIndex((end) => end > arc) - 1, targets[arc], weights![arc], Infinity);
}

function keepsPromise(weight: number, most: number): boolean {
  if (most === Infinity) return true;
  return weight <= most &&
    (most >= MOST_BUCKETS || typeof weight === "bigint" || (weight | 0) === weight);
}

function badWeight(from: number, to: number, weight: number, most: number): never {
  const cause = weight < 0 ? "is negative; use bellmanFord" : `is not an integer in [0, ${most}]`;
  refuse(`follow the edge from ${from} to ${to}`, `its weight ${weight} ${cause}`);
}
