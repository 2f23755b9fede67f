import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkIndex, refuse } from "../internal/checks.ts";
import type { Integer } from "../internal/integers.ts";
import { int32s } from "../internal/slab.ts";
import { Letters } from "./letters.ts";
import { codesOf, type Symbols } from "./symbols.ts";
import { Transitions } from "./transitions.ts";

const PARENT = 0, LENGTH = 1, MATCHES = 2, STATE = 3;

/**
 * Finds many patterns in one pass over a text. Its states are the prefixes of the patterns, numbered
 * as they first appear, from 0 for the empty one. A step costs O(log alphabet).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const automaton = new AhoCorasick(["ab", "b", "bab"]);
 * assert.deepEqual(automaton.count("abab"), [2, 2, 1]);
 * const state = automaton.next(automaton.next(0, "a"), "b");
 * assert.equal(automaton.matchCount(state), 2);
 * ```
 */
export class AhoCorasick {
  /** The number of states. */
  readonly size: number;
  readonly #letters = new Letters();
  readonly #edges: Transitions;
  readonly #states: Int32Array;
  readonly #links: Int32Array;
  // The states by length, and the state of each pattern.
  readonly #order: Int32Array;
  readonly #ends: Int32Array;
  // The answers of `next` that took a link, each plus 1.
  #shortcuts: Transitions | undefined;
  #chains: { first: Int32Array; next: Int32Array } | undefined;

  /** Patterns may repeat, or be empty. O(total length) steps. */
  constructor(patterns: Items<Symbols>) {
    if (typeof patterns === "string") refuse("use the patterns", "give a list, not one string");
    const given = arrayLike(patterns), words = [];
    let most = 1;
    for (let k = 0; k < given.length; k++) {
      const pattern = given[k];
      words.push(typeof pattern === "string" ? pattern : codesOf(pattern));
      most += words[k].length;
    }
    const edges = this.#edges = new Transitions(most), ends = this.#ends = int32s(words.length);
    // Until its link is found, a state has its last letter in that place.
    const states = this.#states = int32s(STATE * most), links = this.#links = int32s(most);
    let size = 1;
    for (let k = 0; k < words.length; k++) {
      const word = this.#letters.ofText(words[k]);
      let state = 0;
      for (let i = 0; i < word.length; i++) {
        const parent = state;
        state = edges.get(parent, word[i]);
        if (state !== 0) continue;
        edges.set(parent, links[size] = word[i], state = size++);
        states[STATE * state + PARENT] = parent;
        states[STATE * state + LENGTH] = i + 1;
      }
      states[STATE * (ends[k] = state) + MATCHES]++;
    }
    const order = this.#order = byLength(states, this.size = size);
    links[0] = states[PARENT] = -1;
    for (let i = 1; i < size; i++) {
      const state = order[i];
      links[state] = this.#step(links[states[STATE * state + PARENT]], links[state]);
      states[STATE * state + MATCHES] += states[STATE * links[state] + MATCHES];
    }
  }

  /** The state of the pattern with this index. O(1). */
  stateOf(pattern: number): number {
    checkIndex(pattern, this.#ends.length);
    return this.#ends[pattern];
  }

  /** The state without its last symbol; -1 for state 0. O(1). */
  parent(state: number): number {
    return this.#states[STATE * this.#checked(state) + PARENT];
  }

  /** The longest proper suffix that is a state; -1 for state 0. O(1). */
  link(state: number): number {
    return this.#links[this.#checked(state)];
  }

  /** The number of symbols in the state. O(1). */
  length(state: number): number {
    return this.#states[STATE * this.#checked(state) + LENGTH];
  }

  /** How many of the patterns are suffixes of the state. O(1). */
  matchCount(state: number): number {
    return this.#states[STATE * this.#checked(state) + MATCHES];
  }

  /**
   * The longest suffix that is a state, once `symbol` is appended. Answers are kept, so any calls
   * take O(calls + states × alphabet) steps in all, as a DP over the states needs.
   */
  next(state: number, symbol: string | Integer): number {
    const letter = this.#letters.of(symbol), links = this.#links;
    const shortcuts = this.#shortcuts ??= new Transitions(this.size);
    let last = this.#checked(state), target = 0;
    for (; last !== -1; last = links[last]) {
      const found = this.#edges.get(last, letter) || shortcuts.get(last, letter) - 1;
      if (found === -1) continue;
      target = found;
      break;
    }
    for (; state !== last; state = links[state]) shortcuts.set(state, letter, target + 1);
    return target;
  }

  /** How often each pattern occurs in `text`, overlaps included. O(n + states) steps. */
  count(text: Symbols): number[] {
    const letters = this.#letters.ofText(text), order = this.#order, visits = int32s(this.size);
    visits[0] = 1;
    for (let i = 0, state = 0; i < letters.length; i++) {
      visits[state = this.#step(state, letters[i])]++;
    }
    for (let i = order.length - 1; i > 0; i--) visits[this.#links[order[i]]] += visits[order[i]];
    const counts = new Array<number>(this.#ends.length);
    for (let k = 0; k < counts.length; k++) counts[k] = visits[this.#ends[k]];
    return counts;
  }

  /** Visits each occurrence `[l, r)` of a pattern, by `r` and then `l`. O(n + occurrences) steps. */
  forEachMatch(text: Symbols, visit: (pattern: number, l: number, r: number) => void): void {
    const letters = this.#letters.ofText(text), { first, next } = this.#chains ??= this.#chain();
    for (let r = 0, state = 0; r <= letters.length; r++) {
      if (r > 0) state = this.#step(state, letters[r - 1]);
      for (let pattern = first[state]; pattern !== -1; pattern = next[pattern]) {
        visit(pattern, r - this.#states[STATE * this.#ends[pattern] + LENGTH], r);
      }
    }
  }

  // Lists the patterns that end each state. A list runs on into that of the state's link.
  #chain(): { first: Int32Array; next: Int32Array } {
    const ends = this.#ends, first = int32s(this.size).fill(-1), next = int32s(ends.length);
    for (let k = ends.length - 1; k >= 0; k--) {
      next[k] = first[ends[k]];
      first[ends[k]] = k;
    }
    const inherited = (state: number) => state === 0 ? -1 : first[this.#links[state]];
    for (const state of this.#order) if (first[state] === -1) first[state] = inherited(state);
    for (let k = 0; k < ends.length; k++) if (next[k] === -1) next[k] = inherited(ends[k]);
    return { first, next };
  }

  #step(state: number, letter: number): number {
    for (; state !== -1; state = this.#links[state]) {
      const target = this.#edges.get(state, letter);
      if (target !== 0) return target;
    }
    return 0;
  }

  #checked(state: number): number {
    checkIndex(state, this.size);
    return state;
  }
}

// A counting sort.
function byLength(states: Int32Array, size: number): Int32Array {
  const starts = int32s(size + 1), order = int32s(size);
  for (let state = 0; state < size; state++) starts[states[STATE * state + LENGTH] + 1]++;
  for (let length = 1; length < size; length++) starts[length] += starts[length - 1];
  for (let state = 0; state < size; state++) {
    order[starts[states[STATE * state + LENGTH]]++] = state;
  }
  return order;
}
