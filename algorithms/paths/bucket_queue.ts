import { int32s } from "../internal/slab.ts";

/** The queue has a bit for each of its buckets in at most 32 words of 32. */
export const MOST_BUCKETS = 1024;

/**
 * A queue of vertices for Dijkstra. Priorities are integers, and none is below the last one taken
 * or more than `spread` above it, so a ring of stacks, one for each priority, keeps them in order.
 * Making it is O(spread), and all else O(1).
 */
export class BucketQueue {
  readonly #stacks: Int32Array[] = [];
  readonly #heights: Int32Array;
  readonly #mask: number;
  // A bit for each stack that is not empty, and one for each of these words that is not 0.
  readonly #words = int32s(32);
  #usedWords = 0;
  #least = 0;
  #size = 0;
  // A vertex that came to an empty queue waits here, or else this is -1. So a path uses no bucket.
  #lone = -1;
  #lonePriority = 0;

  constructor(spread: number) {
    this.#mask = (1 << 32 - Math.clz32(spread)) - 1;
    this.#heights = int32s(this.#mask + 1);
    for (let bucket = 0; bucket <= this.#mask; bucket++) this.#stacks.push(int32s(4));
  }

  get size(): number {
    return this.#size;
  }

  push(v: number, priority: number): void {
    if (this.#size++ > 0 && this.#lone < 0) this.#put(v, priority);
    else this.#pushAmongFew(v, priority);
  }

  #pushAmongFew(v: number, priority: number): void {
    if (this.#lone < 0) {
      this.#lone = v;
      this.#lonePriority = priority;
    } else {
      this.#put(this.#lone, this.#lonePriority);
      this.#put(v, priority);
      this.#lone = -1;
    }
  }

  #put(v: number, priority: number): void {
    const bucket = priority & this.#mask, height = this.#heights[bucket]++;
    const stack = this.#stacks[bucket];
    (height < stack.length ? stack : this.#grow(bucket))[height] = v;
    if (height > 0) return;
    this.#words[bucket >> 5] |= 1 << bucket;
    this.#usedWords |= 1 << (bucket >> 5);
  }

  /** The queue must not be empty. */
  peekPriority(): number {
    if (this.#lone >= 0) return this.#least = this.#lonePriority;
    const bucket = this.#least & this.#mask;
    if (this.#heights[bucket] === 0) this.#least += this.#nextUsed(bucket) - bucket & this.#mask;
    return this.#least;
  }

  /** Takes a vertex of the priority that `peekPriority` has just given. */
  pop(): number {
    const lone = this.#lone;
    this.#size--;
    this.#lone = -1;
    if (lone >= 0) return lone;
    const bucket = this.#least & this.#mask, height = --this.#heights[bucket];
    if (height === 0 && (this.#words[bucket >> 5] ^= 1 << bucket) === 0) {
      this.#usedWords ^= 1 << (bucket >> 5);
    }
    return this.#stacks[bucket][height];
  }

  // The first stack that is not empty, going round the ring from `bucket`.
  #nextUsed(bucket: number): number {
    const word = bucket >> 5, ahead = this.#words[word] & -1 << bucket;
    if (ahead !== 0) return word << 5 | lowestBit(ahead);
    const next = lowestBit(this.#usedWords & -2 << word || this.#usedWords);
    return next << 5 | lowestBit(this.#words[next]);
  }

  #grow(bucket: number): Int32Array {
    const stack = int32s(2 * this.#stacks[bucket].length);
    stack.set(this.#stacks[bucket]);
    return this.#stacks[bucket] = stack;
  }
}

function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}
