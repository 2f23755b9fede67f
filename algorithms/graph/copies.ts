const FRESH_COPIES = 32, PROBES = 8;

/**
 * Hands out copies of an array that never changes. A loop that asks again for each item, as
 * `tree.order[i]` does, would be quadratic if every copy were new. So after many, the last one serves
 * again for as long as it seems whole: at its ends, and at a few places between that move on each time.
 */
export class Copies {
  readonly #original: Int32Array;
  #last: Int32Array | undefined;
  #made = 0;
  #probe = 0;

  constructor(original: Int32Array) {
    this.#original = original;
  }

  /** Amortised O(1) while none is changed, after O(n) for each of the first few. */
  next(): Int32Array {
    if (this.#last) {
      if (this.#seemsWhole(this.#last)) return this.#last;
      this.#last = undefined;
      this.#made = 0;
    }
    const copy = this.#original.slice();
    if (++this.#made >= FRESH_COPIES) this.#last = copy;
    return copy;
  }

  #seemsWhole(copy: Int32Array): boolean {
    const original = this.#original, end = original.length - 1, gap = (end / PROBES | 0) + 1;
    if (++this.#probe >= gap) this.#probe = 0;
    for (let i = this.#probe; i < end; i += gap) if (copy[i] !== original[i]) return false;
    return copy[0] === original[0] && copy[end] === original[end];
  }
}
