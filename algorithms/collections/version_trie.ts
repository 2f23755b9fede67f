import { checkIndex, checkSize } from "../internal/checks.ts";
import { int32s, lengthened } from "../internal/slab.ts";

const CHUNK_BITS = 16, CHUNK = 65536;

/**
 * Every version of an array of 32-bit integers, each known by its root. Root 0 is all zeros. `get`
 * and `set` take O(log size).
 */
export class VersionTrie {
  // A node is 8 links, or on the lowest level 8 values. The node at 0 links to itself. The nodes lie
  // in chunks, so that growing copies nothing but the first.
  readonly #chunks = [int32s(16)];
  #used = 8;
  // Nodes before this must not change.
  #shared = 8;
  // How far an index is shifted to give the root's link.
  readonly #shift: number = 0;

  constructor(readonly size: number) {
    checkSize(size);
    this.#shift = 3 * ((31 - Math.clz32(Math.max(size - 1, 1))) / 3 | 0);
  }

  /** Makes the versions so far last: a `set` on any of them gives another root. */
  share(): void {
    this.#shared = this.#used;
  }

  /** Value `i` of the version at `root`. */
  get(root: number, i: number): number {
    checkIndex(i, this.size);
    const chunks = this.#chunks;
    let node = root;
    for (let shift = this.#shift; shift >= 0; shift -= 3) {
      node = chunks[node >> CHUNK_BITS][node & CHUNK - 1 | i >> shift & 7];
    }
    return node;
  }

  /** Sets value `i` of the version at `root`, and returns the root that it then has. */
  set(root: number, i: number, value: number): number {
    checkIndex(i, this.size);
    const chunks = this.#chunks;
    for (let shift = this.#shift, node = root = this.#own(root);; shift -= 3) {
      const chunk = node >> CHUNK_BITS, link = node & CHUNK - 1 | i >> shift & 7;
      node = shift === 0 ? value : this.#own(chunks[chunk][link]);
      chunks[chunk][link] = node;
      if (shift === 0) return root;
    }
  }

  // `node`, or a copy if it is shared.
  #own(node: number): number {
    if (node >= this.#shared) return node;
    const chunks = this.#chunks, copy = this.#used, at = copy & CHUNK - 1;
    if (at === 0) chunks.push(new Int32Array(CHUNK));
    else if (copy === chunks[0].length) chunks[0] = lengthened(chunks[0], 2 * copy);
    const from = chunks[node >> CHUNK_BITS], to = chunks[copy >> CHUNK_BITS];
    for (let i = 0; i < 8; i++) to[at | i] = from[node & CHUNK - 1 | i];
    this.#used += 8;
    return copy;
  }
}
