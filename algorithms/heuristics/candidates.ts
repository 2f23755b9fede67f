import { Heap } from "../collections/heap.ts";

// A candidate is a row of four doubles.
const SCORE = 0, HASH = 1, PARENT = 2, MOVE = 3, ROW = 4;

/** The moves that one turn of a beam search offers. Its arrays only grow, and serve every turn. */
export class Candidates {
  #rows = new Float64Array(2 * ROW);
  #count = 0;
  // Open addressing: the best candidate of each hash, or -1.
  #table = new Int32Array(4);
  // The worst is on top.
  readonly #kept = new Heap<number>((a, b) => +this.#beats(a, b) - +this.#beats(b, a));

  /** Adds a candidate. One whose `hash` is NaN is like no other. */
  add(parent: number, move: number, score: number, hash: number): void {
    const at = ROW * this.#count++;
    if (at === this.#rows.length) this.#grow();
    const rows = this.#rows;
    rows[at + SCORE] = score;
    rows[at + HASH] = hash;
    rows[at + PARENT] = parent;
    rows[at + MOVE] = move;
  }

  /**
   * Takes the best `width` of different hashes, and forgets the rest. It writes each one's parent
   * and move to `steps`, from `at` on and the best first, and returns how many there are.
   */
  take(width: number, steps: Int32Array, at: number, scores: Float64Array): number {
    const rows = this.#rows, table = this.#table.fill(-1), mask = table.length - 1;
    for (let i = 0; i < this.#count; i++) {
      const hash = rows[ROW * i + HASH];
      if (hash !== hash) {
        this.#consider(i, width);
        continue;
      }
      const mixed = Math.imul(hash ^ Math.imul(hash / 2 ** 32, 0x85ebca6b), 0x9e3779b1);
      let slot = mixed >>> Math.clz32(mask);
      while (table[slot] >= 0 && rows[ROW * table[slot] + HASH] !== hash) slot = slot + 1 & mask;
      if (table[slot] < 0 || this.#beats(i, table[slot])) table[slot] = i;
    }
    for (let slot = 0; slot <= mask; slot++) {
      if (table[slot] >= 0) this.#consider(table[slot], width);
    }
    const { size } = this.#kept;
    for (let rank = size - 1; rank >= 0; rank--) {
      const row = ROW * this.#kept.pop();
      scores[rank] = rows[row + SCORE];
      steps[at + 2 * rank] = rows[row + PARENT];
      steps[at + 2 * rank + 1] = rows[row + MOVE];
    }
    this.#count = 0;
    return size;
  }

  #consider(i: number, width: number): void {
    const kept = this.#kept;
    if (kept.size === width) {
      if (!this.#beats(i, kept.peek())) return;
      kept.pop();
    }
    kept.push(i);
  }

  // Of two with one score, the earlier is better.
  #beats(a: number, b: number): boolean {
    const x = this.#rows[ROW * a + SCORE], y = this.#rows[ROW * b + SCORE];
    return x > y || (x === y && a < b);
  }

  #grow(): void {
    const rows = new Float64Array(2 * this.#rows.length);
    rows.set(this.#rows);
    this.#rows = rows;
    this.#table = new Int32Array(2 * this.#table.length);
  }
}
