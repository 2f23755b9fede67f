import type { Recording } from "./data.ts";

/** The state of a recorded search after any of its steps. */
export class Replay {
  /** The distance that each cell has so far, or -1. */
  readonly distances: Int32Array;
  /** How many steps have been taken. */
  step = 0;
  /** The cell that the last step took, or -1. */
  taken = -1;
  /** The cells to which the last step found a shorter way, each with the distance that it had. */
  readonly corrected: [cell: number, was: number][] = [];
  /** How many steps took a cell that had been taken before. */
  repeats = 0;
  readonly #recording: Recording;
  readonly #seen: Uint8Array;
  // The frontier is [#head, #tail) of this.
  readonly #waiting: Int32Array;
  #head = 0;
  #tail = 0;
  #joined = 0;

  constructor(recording: Recording, cells: number) {
    this.#recording = recording;
    this.distances = new Int32Array(cells);
    this.#seen = new Uint8Array(cells);
    this.#waiting = new Int32Array(recording.joined.length);
    this.#rewind();
  }

  /** The frontier, oldest first. It is a view, valid until the next `seek`. */
  get frontier(): Int32Array {
    return this.#waiting.subarray(this.#head, this.#tail);
  }

  /** Moves to just after `step`, or to the end. Going back replays from the start. */
  seek(step: number): void {
    const { frontier, added } = this.#recording;
    if (step < this.step) this.#rewind();
    for (; this.step < Math.min(step, added.length); this.step++) {
      const cell = this.taken = this.#waiting[frontier === "queue" ? this.#head++ : --this.#tail];
      this.repeats += this.#seen[cell];
      this.#seen[cell] = 1;
      this.corrected.length = 0;
      for (let i = 0; i < added[this.step]; i++) this.#join(this.distances[cell] + 1);
    }
  }

  #rewind(): void {
    this.distances.fill(-1);
    this.#seen.fill(0);
    this.step =
      this.repeats =
      this.#head =
      this.#tail =
      this.#joined =
        0;
    this.taken = -1;
    this.corrected.length = 0;
    this.#join(0);
  }

  #join(distance: number): void {
    const cell = this.#waiting[this.#tail++] = this.#recording.joined[this.#joined++];
    if (this.distances[cell] >= 0) this.corrected.push([cell, this.distances[cell]]);
    this.distances[cell] = distance;
  }
}
