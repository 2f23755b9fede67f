import { Letters } from "./letters.ts";
import type { Symbols } from "./symbols.ts";
import { Transitions } from "./transitions.ts";

// Up to this length, the nodes are so few that a search of them all stands in for the edges.
const SHORT = 16;

/** The different palindromes in a text, numbered as they first end, from 0 for the empty one. */
export interface PalindromicTree {
  /** How many there are, the empty one included. */
  readonly size: number;
  readonly lengths: number[];
  /** Each without its first and last symbols; -1 for those of fewer than two. */
  readonly parents: number[];
  /** The longest proper suffix of each that is a palindrome; -1 for the empty one. */
  readonly links: number[];
  /** The `r` of the first range `[l, r)` at which each occurs. */
  readonly firstEnds: number[];
  /** How often each occurs. */
  readonly counts: number[];
  /** For each position, the longest palindrome whose last symbol is there. */
  readonly longestAt: number[];
}

/**
 * Builds the eertree of a text. O(n log alphabet).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const { lengths, counts, longestAt } = palindromicTree("abab");
 * assert.deepEqual(lengths, [0, 1, 1, 3, 3]);
 * assert.deepEqual(counts.slice(1), [2, 2, 1, 1]);
 * assert.deepEqual(longestAt, [1, 2, 3, 4]);
 * ```
 */
export function palindromicTree(text: Symbols): PalindromicTree {
  const letters = new Letters().ofText(text), n = letters.length, longestAt = new Array<number>(n);
  const lengths = [0], parents = [-1], links = [-1], firstEnds = [0], counts = [1];
  // Node -1 has length -1, so that any symbol extends it. The edges of node v are kept under v + 1.
  const edges = n > SHORT ? new Transitions(n + 2) : undefined;
  const child = (parent: number, letter: number): number => {
    if (edges) return edges.get(parent + 1, letter);
    let node = parents.length - 1;
    while (node > 0 && (parents[node] !== parent || letters[firstEnds[node] - 1] !== letter)) {
      node--;
    }
    return node;
  };
  const extensible = (node: number, i: number): number => {
    while (node !== -1 && (lengths[node] === i || letters[i - 1 - lengths[node]] !== letters[i])) {
      node = links[node];
    }
    return node;
  };
  for (let i = 0, node = 0; i < n; i++) {
    const parent = extensible(node, i);
    node = child(parent, letters[i]);
    if (node === 0) {
      node = lengths.length;
      edges?.set(parent + 1, letters[i], node);
      lengths.push(parent === -1 ? 1 : lengths[parent] + 2);
      links.push(parent === -1 ? 0 : child(extensible(links[parent], i), letters[i]));
      parents.push(parent);
      firstEnds.push(i + 1);
      counts.push(0);
    }
    counts[longestAt[i] = node]++;
  }
  for (let node = links.length - 1; node > 0; node--) counts[links[node]] += counts[node];
  return {
    size: lengths.length,
    lengths: trimmed(lengths),
    parents: trimmed(parents),
    links: trimmed(links),
    firstEnds: trimmed(firstEnds),
    counts: trimmed(counts),
    longestAt,
  };
}

// The first `push` makes room for 16 more items, which a copy does not keep.
function trimmed(values: number[]): number[] {
  return values.length <= SHORT ? values.slice() : values;
}
