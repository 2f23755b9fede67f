import { checkIndex, checkRange, checkSize, refuse } from "../internal/checks.ts";
import { trailingZeros32 } from "../numbers/bits.ts";
import { type Nodes, SPARE_NODES } from "./nodes.ts";

/** The first elements of a tree, or how many there are, each the identity. At most 2^27. */
export type Elements<T> = number | ArrayLike<T>;

/** The level of the tallest node that starts at leaf node `l` and ends by `r`. Leaves are at 0. */
export function levelWithin(l: number, r: number): number {
  return 31 - Math.max(Math.clz32(l & -l), Math.clz32(r - l));
}

/** The logic of a segment tree, lazy or not, over nodes of any kind. */
export abstract class ProductTree<T, Store extends Nodes<T> = Nodes<T>> {
  /** The number of elements. */
  readonly size: number = 0;
  protected readonly nodes: Store;
  /** The level of the root. There are 2^height leaves, and that is also the first leaf's node. */
  protected readonly height: number = 0;
  #searches = 0;

  protected constructor(elements: Elements<T>, allocate: (count: number) => Store) {
    const counted = typeof elements === "number", size = counted ? elements : elements.length;
    checkSize(size);
    if (size > 2 ** 27) refuse(`make a tree of ${size} elements`, "the most is 2^27");
    this.size = size | 0;
    const leaves = 1 << (this.height = size <= 1 ? 0 : 32 - Math.clz32(size - 1));
    const nodes = this.nodes = allocate(2 * leaves + SPARE_NODES);
    nodes.write(0, nodes.identity);
    writeLeaves(nodes, leaves, counted ? [] : elements);
    combineAll(nodes, leaves);
  }

  /** Element `i`. One with fields is written to `into`, if that is given. O(log n) at most. */
  get(i: number, into?: T): T {
    checkIndex(i, this.size);
    return this.prod(i, i + 1, into);
  }

  /** Makes element `i` equal to `value`. O(log n). */
  set(i: number, value: T): void {
    checkIndex(i, this.size);
    const nodes = this.nodes, leaf = i + (1 << this.height);
    this.pushDownTo(leaf);
    nodes.write(leaf, value);
    for (let node = leaf >> 1; node > 0; node >>= 1) {
      if (nodes.combine(node, 2 * node, 2 * node + 1) === true) return;
    }
  }

  /**
   * The product of `[l, r)`, from left to right, or the identity if it is empty. One with fields is
   * a new object, unless `into` is given to hold it. O(log n).
   */
  prod(l: number, r: number, into?: T): T {
    checkRange(l, r, this.size);
    const leaves = 1 << this.height;
    return this.nodes.read(l === r ? 0 : this.fold(leaves + l | 0, leaves + r | 0), into);
  }

  /** The product of all the elements. O(1). */
  allProd(into?: T): T {
    return this.nodes.read(1, into);
  }

  /**
   * The greatest `r` for which the product of `[l, r)` passes `test`. The identity must pass, and
   * once a range fails so must every longer one. O(log n).
   */
  maxRight(l: number, test: (product: T) => boolean): number {
    return this.#reach(l, 1, test);
  }

  /**
   * The least `l` for which the product of `[l, r)` passes `test`. The identity must pass, and once
   * a range fails so must every longer one. O(log n).
   */
  minLeft(r: number, test: (product: T) => boolean): number {
    return this.#reach(r, -1, test);
  }

  /**
   * Multiplies out the leaf nodes `[l, r)`, which are not none, and returns the node that has it.
   */
  protected abstract fold(l: number, r: number): number;

  /** Brings the children of `node`, which is on `level`, up to date. */
  protected abstract push(node: number, level: number): void;

  /** Brings up to date every node on the way to `leaf`, and their siblings. */
  protected abstract pushDownTo(leaf: number): void;

  // Grows a range from `start`, in the direction of `step`, for as long as it passes.
  #reach(start: number, step: 1 | -1, test: (product: T) => boolean): number {
    checkIndex(start, this.size + 1);
    const nodes = this.nodes, leaves = 1 << this.height, search = ++this.#searches;
    // `near` is the last bit of the child that the range meets first.
    const near = step > 0 ? 0 : 1, limit = step > 0 ? this.size : 0, probe = nodes.read(0);
    if (!test(probe)) refuse("search the tree", "the test must pass for an empty range");
    if (start === limit) return limit;
    let node = leaves + start - near, level = 0, held = 0, spare = 2 * leaves + 4;
    this.pushDownTo(node);
    // Take in the tallest node that comes next, until one fails.
    for (;; held = spare, spare ^= 1, node += step) {
      const climb = Math.min(trailingZeros32(node ^ 0 - near), this.height - level);
      node >>= climb;
      level += climb;
      nodes.combine(spare, near ? node : held, near ? held : node);
      if (!test(nodes.read(spare, probe))) break;
      if (Math.clz32(node + step) !== Math.clz32(node)) return this.#ended(search, limit);
    }
    // Go down through it, taking in each near child that passes.
    for (; level > 0; level--) {
      this.push(node, level);
      node = 2 * node + near;
      nodes.combine(spare, near ? node : held, near ? held : node);
      if (test(nodes.read(spare, probe))) {
        held = spare;
        spare ^= 1;
        node += step;
      }
    }
    return this.#ended(search, node - leaves + near);
  }

  // Searches share their spare nodes, so one that ran inside another has spoiled its result.
  #ended(search: number, result: number): number {
    if (this.#searches !== search) refuse("search the tree", "the test itself searches it");
    return result;
  }
}

function writeLeaves<T>(nodes: Nodes<T>, leaves: number, values: ArrayLike<T>): void {
  for (let i = 0; i < leaves; i++) {
    nodes.write(leaves + i, i < values.length ? values[i] : nodes.identity);
  }
}

function combineAll<T>(nodes: Nodes<T>, leaves: number): void {
  for (let node = leaves - 1; node > 0; node--) nodes.combine(node, 2 * node, 2 * node + 1);
}
