import { checkIndex } from "../internal/checks.ts";
import type { Integer } from "../internal/integers.ts";
import { int32s } from "../internal/slab.ts";
import { argsort } from "../sequences/sort.ts";
import { Letters } from "./letters.ts";
import type { Symbols } from "./symbols.ts";
import { Transitions } from "./transitions.ts";

/**
 * The substrings of a text, as the paths from state 0 through at most 2n + 1 states. A state stands
 * for the substrings that end at the same places. A step costs O(log alphabet).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const automaton = new SuffixAutomaton("banana");
 * const state = automaton.stateOf("ana");
 * assert.deepEqual([automaton.count(state), automaton.firstEnd(state)], [2, 4]);
 * assert.equal(automaton.stateOf("nab"), -1);
 * assert.equal(automaton.distinctSubstrings(), 15);
 * ```
 */
export class SuffixAutomaton {
  readonly #letters = new Letters();
  readonly #edges: Transitions;
  readonly #lengths: Int32Array;
  readonly #links: Int32Array;
  readonly #firstEnds: Int32Array;
  #size = 1;
  #counts: Int32Array | undefined;

  /** O(n) steps. */
  constructor(text: Symbols) {
    const letters = this.#letters.ofText(text), most = 2 * letters.length + 1;
    this.#edges = new Transitions(most);
    this.#lengths = int32s(most);
    this.#links = int32s(most);
    this.#firstEnds = int32s(most);
    this.#links[0] = -1;
    for (let i = 0, last = 0; i < letters.length; i++) last = this.#extend(last, letters[i]);
  }

  /** The number of states. */
  get size(): number {
    return this.#size;
  }

  /** Where `symbol` leads from `state`, or -1. One step. */
  next(state: number, symbol: string | Integer): number {
    return this.#edges.get(this.#checked(state), this.#letters.of(symbol)) || -1;
  }

  /** Every way on from `state`, by increasing symbol. A string's symbols are code points. */
  edges(state: number): [symbol: Integer, state: number][] {
    return this.#edges.of(this.#checked(state))
      .map(([letter, target]): [Integer, number] => [this.#letters.symbol(letter), target])
      .sort(([a], [b]) => a < b ? -1 : 1);
  }

  /** The state of `pattern`, or -1 if it is no substring. O(length) steps. */
  stateOf(pattern: Symbols): number {
    const letters = this.#letters.ofText(pattern);
    let state = 0;
    for (let i = 0; i < letters.length && state !== -1; i++) {
      state = this.#edges.get(state, letters[i]) || -1;
    }
    return state;
  }

  /** The length of the state's longest substring. The shortest is one more than the link's. O(1). */
  length(state: number): number {
    return this.#lengths[this.#checked(state)];
  }

  /** The state of the longest suffix that ends at more places; -1 for state 0. O(1). */
  link(state: number): number {
    return this.#links[this.#checked(state)];
  }

  /** The `r` of the first range `[l, r)` at which the state's substrings occur. O(1). */
  firstEnd(state: number): number {
    return this.#firstEnds[this.#checked(state)];
  }

  /** How often each substring of the state occurs; 0 for -1. O(n) at first, then O(1). */
  count(state: number): number {
    return state === -1 ? 0 : (this.#counts ??= this.#countEnds())[this.#checked(state)];
  }

  /** The states by length: each after its link, and after all that lead to it. O(n). */
  order(): Int32Array {
    return argsort(this.#lengths.subarray(0, this.#size));
  }

  /** The number of different non-empty substrings. O(n). */
  distinctSubstrings(): number {
    const lengths = this.#lengths;
    let total = 0;
    for (let v = 1; v < this.#size; v++) total += lengths[v] - lengths[this.#links[v]];
    return total;
  }

  #extend(last: number, letter: number): number {
    const edges = this.#edges, lengths = this.#lengths, links = this.#links, added = this.#size++;
    lengths[added] = this.#firstEnds[added] = lengths[last] + 1;
    let state = last, target = 0;
    for (; state !== -1 && (target = edges.get(state, letter)) === 0; state = links[state]) {
      edges.set(state, letter, added);
    }
    if (state === -1 || lengths[target] === lengths[state] + 1) {
      links[added] = target;
      return added;
    }
    // Only the shorter substrings of the target end here too, so they get a state of their own.
    const clone = this.#size++;
    lengths[clone] = lengths[state] + 1;
    links[clone] = links[target];
    this.#firstEnds[clone] = this.#firstEnds[target];
    edges.copy(target, clone);
    for (; state !== -1 && edges.get(state, letter) === target; state = links[state]) {
      edges.set(state, letter, clone);
    }
    links[target] = links[added] = clone;
    return added;
  }

  // Each prefix of the text ends at one place, which the states along its links share.
  #countEnds(): Int32Array {
    const order = this.order(), counts = int32s(order.length);
    for (let i = order.length - 1; i >= 0; i--) {
      const state = order[i];
      if (this.#firstEnds[state] === this.#lengths[state]) counts[state]++;
      if (i > 0) counts[this.#links[state]] += counts[state];
    }
    return counts;
  }

  #checked(state: number): number {
    checkIndex(state, this.#size);
    return state;
  }
}
