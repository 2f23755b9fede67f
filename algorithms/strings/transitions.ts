import { int32s } from "../internal/slab.ts";

const LETTER = 0, TARGET = 1, BRANCHES = 2, EDGE = 4;

/**
 * The edges of an automaton, by state and letter. Those of a state form a binary tree that branches
 * on the bits of the letter, so any alphabet takes O(1) memory an edge and O(log alphabet) a search.
 */
export class Transitions {
  // The first edge of state s is at EDGE * s; the others follow the states. No edge leads to state 0.
  #cells: Int32Array;
  #used: number;

  /** Makes room for the states `[0, states)`. */
  constructor(states: number) {
    this.#used = EDGE * states;
    this.#cells = int32s(2 * this.#used);
  }

  /** Where `letter` leads from `state`, or 0. */
  get(state: number, letter: number): number {
    const cells = this.#cells;
    let edge = EDGE * state;
    for (let bits = letter; cells[edge + LETTER] !== letter; bits >>= 1) {
      edge = cells[edge + BRANCHES + (bits & 1)];
      if (edge === 0) return 0;
    }
    return cells[edge + TARGET];
  }

  set(state: number, letter: number, target: number): void {
    let edge = EDGE * state;
    for (let bits = letter; this.#cells[edge + TARGET] !== 0; bits >>= 1) {
      if (this.#cells[edge + LETTER] === letter) break;
      const branch = edge + BRANCHES + (bits & 1);
      edge = this.#cells[branch] || this.#grow(branch);
    }
    this.#cells[edge + LETTER] = letter;
    this.#cells[edge + TARGET] = target;
  }

  /** Gives `to`, which has no edges, those of `from`. */
  copy(from: number, to: number): void {
    this.#copy(EDGE * from, EDGE * to);
  }

  /** The edges of `state`, in no order. */
  of(state: number): [letter: number, target: number][] {
    const cells = this.#cells, edges = cells[EDGE * state + TARGET] ? [EDGE * state] : [];
    for (const edge of edges) {
      for (let i = BRANCHES; i < EDGE; i++) if (cells[edge + i]) edges.push(cells[edge + i]);
    }
    return edges.map((edge) => [cells[edge + LETTER], cells[edge + TARGET]]);
  }

  // At most 32 calls deep.
  #copy(from: number, to: number): void {
    this.#cells[to + LETTER] = this.#cells[from + LETTER];
    this.#cells[to + TARGET] = this.#cells[from + TARGET];
    for (let i = BRANCHES; i < EDGE; i++) {
      if (this.#cells[from + i]) this.#copy(this.#cells[from + i], this.#grow(to + i));
    }
  }

  // Hangs a blank edge on `branch`, and returns it.
  #grow(branch: number): number {
    const cells = this.#cells, edge = this.#used;
    if (edge === cells.length) (this.#cells = int32s(2 * edge)).set(cells);
    this.#used += EDGE;
    return this.#cells[branch] = edge;
  }
}
