/**
 * A queue of vertices for Dijkstra. Priorities are integers, and none is below the last one taken
 * or more than `spread` above it, so a ring of stacks, one for each priority, keeps them in order.
 */
export class BucketQueue {
  readonly #stacks: Int32Array[];
  readonly #heights: Int32Array;
  readonly #mask: number;
  #least = 0;
  #size = 0;

  constructor(spread: number) {
    this.#mask = 2 ** (32 - Math.clz32(spread)) - 1 | 0;
    this.#heights = new Int32Array(this.#mask + 1);
    this.#stacks = Array.from(this.#heights, () => new Int32Array(16));
  }

  get size(): number {
    return this.#size;
  }

  push(v: number, priority: number): void {
    const bucket = priority & this.#mask, height = this.#heights[bucket]++;
    const stack = this.#stacks[bucket];
    (height < stack.length ? stack : this.#grow(bucket))[height] = v;
    this.#size++;
  }

  /** The queue must not be empty. O(spread). */
  peekPriority(): number {
    while (this.#heights[this.#least & this.#mask] === 0) this.#least++;
    return this.#least;
  }

  /** Takes a vertex of the priority that `peekPriority` has just given. */
  pop(): number {
    const bucket = this.#least & this.#mask;
    this.#size--;
    return this.#stacks[bucket][--this.#heights[bucket]];
  }

  #grow(bucket: number): Int32Array {
    const stack = new Int32Array(2 * this.#stacks[bucket].length);
    stack.set(this.#stacks[bucket]);
    return this.#stacks[bucket] = stack;
  }
}
