import { checkIndex, refuse } from "../internal/checks.ts";
import { shown } from "../internal/comparator.ts";
import { int32s } from "../internal/slab.ts";
import { grownInts } from "./columns.ts";
import { checkCallback } from "./arguments.ts";

// The cells of a node. The children of one node form a binary tree of their own, which branches on
// the bits of their letters from the lowest up, so a large alphabet costs no memory and little time.
// Node 0 is no one's child, so 0 is also the link to nothing.
const SIBLINGS = 0, CHILDREN = 2, LETTER = 3, ENDING = 4, PASSING = 5, NODE = 6;

/**
 * A multiset of words, searched by prefix. Each distinct prefix is a node, numbered from 0 for the
 * empty one, after its parent and for good. A letter is what `word[i]` gives. Each operation on a
 * word is O(its length × log of the alphabet's size).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const trie = new Trie(["tea", "ten", "to"]);
 * assert.deepEqual([trie.has("te"), trie.countPrefix("te")], [false, 2]);
 * // How many words share each prefix of "tent".
 * assert.deepEqual(trie.path("tent").map((node) => trie.countUnder(node)), [3, 3, 2, 1]);
 * ```
 */
export class Trie {
  #cells = int32s(8 * NODE);
  #nodeCount = 1;

  /** Starts with `words`. */
  constructor(words?: Iterable<string>) {
    if (typeof words === "string") refuse("fill the trie", "give a list of words, not one word");
    if (words !== undefined) { for (const word of words) this.add(word); }
  }

  /** The number of words, repeats included. O(1). */
  get size(): number {
    return this.#cells[PASSING];
  }

  /** The number of nodes, those of deleted words included. O(1). */
  get nodeCount(): number {
    return this.#nodeCount;
  }

  /** Adds `word`, and returns its node. */
  add(word: string): number {
    if (arguments.length > 1) checkCallback(arguments);
    return this.#change(checkWord(word), 1);
  }

  /** Removes `word` once, and returns whether it was present. */
  delete(word: string): boolean {
    if (arguments.length > 1) checkCallback(arguments);
    if (!this.has(word)) return false;
    this.#change(word, -1);
    return true;
  }

  /** Whether `word` is present. */
  has(word: string): boolean {
    return this.count(word) > 0;
  }

  /** How many times `word` is present. */
  count(word: string): number {
    const node = this.#nodeOf(word);
    return node < 0 ? 0 : this.countAt(node);
  }

  /** The number of words that start with `prefix`. */
  countPrefix(prefix: string): number {
    const node = this.#nodeOf(prefix);
    return node < 0 ? 0 : this.countUnder(node);
  }

  /** The node of each prefix of `text`, by length from 0, as far as some word starts with it. */
  path(text: string): number[] {
    const nodes = [0];
    this.#nodeOf(text, nodes);
    return nodes;
  }

  /** The node of the prefix of `node` followed by `letter`, or -1 if no word starts with that. */
  child(node: number, letter: string): number {
    checkIndex(node, this.#nodeCount);
    if (checkWord(letter).length !== 1) refuse(`follow ${shown(letter)}`, "it is not one letter");
    return this.#child(node, letter.charCodeAt(0));
  }

  /** Each letter that follows the prefix of `node` in some word, ascending, with its node. */
  children(node: number): [letter: string, node: number][] {
    checkIndex(node, this.#nodeCount);
    const cells = this.#cells, found: [string, number][] = [];
    for (const stack = [cells[NODE * node + CHILDREN]]; stack.length > 0;) {
      const child = stack.pop()!, at = NODE * child;
      if (child === 0) continue;
      if (cells[at + PASSING] > 0) found.push([String.fromCharCode(cells[at + LETTER]), child]);
      stack.push(cells[at + SIBLINGS], cells[at + SIBLINGS + 1]);
    }
    return found.sort((a, b) => a[0] < b[0] ? -1 : 1);
  }

  /** The number of words that end at `node`. O(1). */
  countAt(node: number): number {
    checkIndex(node, this.#nodeCount);
    return this.#cells[NODE * node + ENDING];
  }

  /** The number of words that end at `node` or below it. O(1). */
  countUnder(node: number): number {
    checkIndex(node, this.#nodeCount);
    return this.#cells[NODE * node + PASSING];
  }

  // The node of `text`, or -1. The nodes on the way are added to `trail`.
  #nodeOf(text: string, trail?: number[]): number {
    checkWord(text);
    let node = 0;
    for (let i = 0; i < text.length; i++) {
      node = this.#child(node, text.charCodeAt(i));
      if (node < 0) break;
      trail?.push(node);
    }
    return node;
  }

  #child(node: number, letter: number): number {
    const child = this.#cells[this.#link(node, letter)];
    return child > 0 && this.#cells[NODE * child + PASSING] > 0 ? child : -1;
  }

  // The cell that has the child of `node` by `letter`, or would have it.
  #link(node: number, letter: number): number {
    const cells = this.#cells;
    let link = NODE * node + CHILDREN;
    for (
      let bits = letter;
      cells[link] > 0 && cells[NODE * cells[link] + LETTER] !== letter;
      bits >>= 1
    ) {
      link = NODE * cells[link] + SIBLINGS + (bits & 1);
    }
    return link;
  }

  #change(word: string, by: number): number {
    let node = 0;
    for (let i = 0; i < word.length; i++) {
      this.#cells[NODE * node + PASSING] += by;
      const letter = word.charCodeAt(i), link = this.#link(node, letter);
      node = this.#cells[link] || this.#newNode(link, letter);
    }
    this.#cells[NODE * node + PASSING] += by;
    this.#cells[NODE * node + ENDING] += by;
    return node;
  }

  #newNode(link: number, letter: number): number {
    const node = this.#nodeCount++;
    if (NODE * node === this.#cells.length) this.#cells = grownInts(this.#cells, 0);
    this.#cells[NODE * node + LETTER] = letter;
    return this.#cells[link] = node;
  }
}

function checkWord(word: string): string {
  if (typeof word !== "string") refuse(`use ${shown(word)} as a word`, "it is not a string");
  return word;
}
