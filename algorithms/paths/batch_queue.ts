import { greatest } from "../collections/columns.ts";
import { PriorityQueue } from "../collections/priority_queue.ts";
import type { Rows } from "../graph/rows.ts";
import { newColumn } from "../internal/wide.ts";

const BATCH = 96, MOST_BANDS = 48, ARCS_AHEAD = 16;

/**
 * A queue of vertices for Dijkstra on a graph that outgrows the cache. Only a few are in a heap. The
 * rest lie unsorted in bands, and the nearest band is split, as by quicksort, until it is small enough
 * to be the heap's next batch. What a batch will read is then fetched all at once, so the search waits
 * for memory once, and not at each vertex. Amortised O(log n) for each push.
 */
export class BatchQueue {
  readonly #rows: Rows;
  readonly #lengths: Float64Array;
  readonly #heap = new PriorityQueue();
  #vertices = new Int32Array(0);
  #priorities: Float64Array;
  // Band 0 is the furthest, and lies last. The nearest starts at `#start`, and any other where the one
  // before it ends. No priority in a band is below its floor, and none in a nearer band is above it.
  readonly #ends = new Int32Array(MOST_BANDS);
  readonly #floors: Float64Array;
  #nearest = 0;
  #start = 0;
  // How many more vertices the splits may pass over. If they go badly, the heap takes whole bands.
  #credit = 0;
  /** It means nothing, but keeps the compiler from dropping the reads that fetch ahead. */
  fetched = 0;

  constructor(rows: Rows, lengths: Float64Array) {
    this.#rows = rows;
    this.#lengths = lengths;
    this.#priorities = newColumn(rows.wide, 0);
    this.#floors = newColumn(rows.wide, MOST_BANDS).fill(greatest(rows.wide));
  }

  get size(): number {
    return this.#heap.size + this.#ends[0] - this.#start;
  }

  push(v: number, priority: number): void {
    const ends = this.#ends, floors = this.#floors;
    if (priority < floors[this.#nearest]) {
      this.fetched ^= this.#rows.offsets[v];
      if (this.#heap.size < 2 * BATCH) return this.#heap.push(v, priority);
      floors[this.#nearest] = priority;
    }
    if (ends[0] === this.#vertices.length) this.#makeRoom();
    const vertices = this.#vertices, priorities = this.#priorities;
    this.#credit += MOST_BANDS;
    // Each band that is further makes way, by moving its first vertex to its end.
    let hole = ends[0]++;
    for (let band = 0; priority < floors[band];) {
      const start = ends[++band]++;
      vertices[hole] = vertices[start];
      priorities[hole] = priorities[start];
      hole = start;
    }
    vertices[hole] = v;
    priorities[hole] = priority;
  }

  /** The queue must not be empty. */
  peekPriority(): number {
    const heap = this.#heap;
    while (heap.size === 0 || heap.peekPriority() > this.#floors[this.#nearest]) this.#takeBatch();
    return heap.peekPriority();
  }

  /** Takes a vertex of the priority that `peekPriority` has just given. */
  pop(): number {
    return this.#heap.pop();
  }

  #makeRoom(): void {
    const ends = this.#ends, start = this.#start, length = 2 * (ends[0] - start) + 16 * BATCH;
    const vertices = this.#vertices.subarray(start), priorities = this.#priorities.subarray(start);
    (this.#vertices = new Int32Array(length)).set(vertices);
    (this.#priorities = newColumn(this.#rows.wide, length)).set(priorities);
    for (let band = 0; band <= this.#nearest; band++) ends[band] -= start;
    this.#start = 0;
  }

  #takeBatch(): void {
    const ends = this.#ends, start = this.#start, priorities = this.#priorities;
    while (
      ends[this.#nearest] - start > BATCH && this.#nearest + 1 < MOST_BANDS && this.#credit > 0
    ) {
      this.#split(start, ends[this.#nearest]);
    }
    const end = this.#start = ends[this.#nearest];
    if (this.#nearest > 0) this.#nearest--;
    else this.#floors[0] = greatest(this.#rows.wide);
    this.#fetch(start, end);
    for (let i = start; i < end; i++) this.#heap.push(this.#vertices[i], priorities[i]);
  }

  #split(start: number, end: number): void {
    const priorities = this.#priorities, floors = this.#floors, nearest = this.#nearest++;
    this.#credit -= end - start;
    floors[nearest + 1] = floors[nearest];
    floors[nearest] =
      priorities[start + (Math.imul(this.#credit, 0x2545f491) >>> 2) % (end - start)];
    this.#ends[nearest + 1] = partition(this.#vertices, priorities, start, end, floors, nearest);
  }

  // The rows come first, and then what their arcs lead to.
  #fetch(start: number, end: number): void {
    const { offsets, targets, weights } = this.#rows, lengths = this.#lengths;
    const vertices = this.#vertices, lastArc = targets.length - 1;
    let sum = 0;
    for (let i = start; i < end; i++) {
      const v = vertices[i], arc = Math.min(offsets[v], lastArc);
      sum ^= targets[arc] ^ +(lengths[v] < (weights ? weights[arc] : 1));
    }
    for (let i = start; i < end; i++) {
      const v = vertices[i], last = Math.min(offsets[v + 1], offsets[v] + ARCS_AHEAD);
      for (let arc = offsets[v]; arc < last; arc++) {
        sum ^= +(lengths[targets[arc]] < (weights ? weights[arc] : 1));
      }
    }
    this.fetched ^= sum;
  }
}

// Moves what is below `floors[band]` to the front, and returns where that ends. Every other vertex that
// ties goes to each side. It has no branch to mispredict, and nothing after its loop: V8 optimises that
// in the first call, and would then leave the optimised code at the end of every call.
function partition(
  vertices: Int32Array,
  priorities: Float64Array,
  start: number,
  end: number,
  floors: Float64Array,
  band: number,
): number {
  const pivot = floors[band];
  let middle = start;
  for (let i = start; i < end; i++) {
    const v = vertices[i], priority = priorities[i];
    vertices[i] = vertices[middle];
    priorities[i] = priorities[middle];
    vertices[middle] = v;
    priorities[middle] = priority;
    middle += +(priority < pivot) | +(priority <= pivot) & i;
  }
  return middle;
}
