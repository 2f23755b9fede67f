import { checkIndex, checkRange, refuse } from "../internal/checks.ts";
import type { Numeric, Widened } from "../internal/wide.ts";
import { AffineUpdates } from "./affine_updates.ts";
import type {
  Affine,
  FieldMonoid,
  LazyFieldMonoid,
  LazyMonoid,
  Monoid,
  NumberFields,
} from "./monoid.ts";
import { extremeKind, fieldKind, type NodeKind, sumKind, valueKind } from "./node_kinds.ts";
import { besideFold, FIRST_NODE, FOLDING, NodePool } from "./node_pool.ts";
import { type Elements, sized } from "./nodes.ts";
import type { Extreme, Modulus, SumKind } from "./preset_nodes.ts";
import { FEW, ShortList } from "./short_list.ts";

// Any number of elements that are each the identity. It is its own two children.
const BLANK = 1;
// The first of two spare nodes for the running product of a search.
const SEARCHING = 2;
// A node has two links. The first also says, in this bit, that the children lack the node's action.
const PENDING = 1 << 31;
// A node with one element that is not blank needs no chain down to it. Its first link is then this,
// and its second is the element's place in the node.
const LONE = 0;

type Preset<T, Given = T> = SparseSegmentTree<T, Affine<Given | number>, Given>;

/**
 * A segment tree, lazy or not, that makes its nodes as they are needed: it may have 2^31 - 1
 * elements. It is also persistent, since `clone` takes O(1). Every other operation takes O(log n), and
 * a change may take as much memory, which lasts as long as any clone does.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const tree = SparseSegmentTree.sum(1e9);
 * tree.add(0, 5e8, 2);
 * const before = tree.clone();
 * tree.assign(10, 1e9, 0);
 * assert.equal(tree.allProd(), 20);
 * assert.equal(before.maxRight(0, (sum) => sum <= 1000), 500);
 * ```
 */
export class SparseSegmentTree<T, Action = never, Given = T> extends AffineUpdates<Given> {
  /** The number of elements. */
  readonly size: number = 0;
  // The elements, until there is a pool.
  #short: ShortList<T, Action> | undefined;
  #pool!: NodePool<T, Action>;
  #root = BLANK;
  // Whether a lone node may leave blank elements out of its product. Among minimums it may not: a
  // negative factor makes them the least.
  #skipsBlanks = false;

  /** Sums, as in `LazySegmentTree.sum`. */
  static sum(elements: Elements<Numeric>, kind: "bigint"): Preset<bigint, Numeric>;
  static sum(elements: Elements<Numeric>, modulus: Modulus): Preset<number, Numeric>;
  static sum<T extends Numeric = number>(
    elements: Elements<T>,
  ): Preset<Widened<T>, Widened<T> | number>;
  static sum(elements: Elements<Numeric>, kind?: SumKind): unknown {
    return SparseSegmentTree.#build(elements, sumKind(kind));
  }

  /** Minimums, as in `LazySegmentTree.min`. */
  static min(elements: Elements<Numeric>, kind: "bigint"): Preset<Numeric>;
  static min<T extends Numeric = number>(
    elements: Elements<T>,
  ): Preset<Extreme<T>, Extreme<T> | number>;
  static min(elements: Elements<Numeric>, kind?: "bigint"): unknown {
    return SparseSegmentTree.#build(elements, extremeKind("min", kind));
  }

  /** Maximums, as in `LazySegmentTree.max`. */
  static max(elements: Elements<Numeric>, kind: "bigint"): Preset<Numeric>;
  static max<T extends Numeric = number>(
    elements: Elements<T>,
  ): Preset<Extreme<T>, Extreme<T> | number>;
  static max(elements: Elements<Numeric>, kind?: "bigint"): unknown {
    return SparseSegmentTree.#build(elements, extremeKind("max", kind));
  }

  /** A monoid of your own, with actions or without. */
  static of<T, Action = never>(
    elements: Elements<T>,
    monoid: Monoid<T> | LazyMonoid<T, Action>,
  ): SparseSegmentTree<T, Action> {
    return SparseSegmentTree.#build(elements, valueKind(monoid));
  }

  /** A monoid of your own with numeric fields, with actions or without. */
  static ofFields<T extends NumberFields<T>, Action extends NumberFields<Action> = never>(
    elements: Elements<T>,
    monoid: FieldMonoid<T> | LazyFieldMonoid<T, Action>,
  ): SparseSegmentTree<T, Action> {
    return SparseSegmentTree.#build(elements, fieldKind(monoid));
  }

  static #build<T, Action>(
    elements: Elements<T>,
    kind: NodeKind<T, Action>,
  ): SparseSegmentTree<T, Action> {
    const { size, values } = sized(elements);
    const tree = new SparseSegmentTree<T, Action>(kind.actions === "affine", size);
    if (size <= FEW) tree.#short = new ShortList(kind, values, size);
    else tree.#plant(kind, values);
    return tree;
  }

  private constructor(preset: boolean, size: number) {
    super(preset);
    this.size = size;
  }

  /** A tree with the same elements, which changes apart from this one. O(1). */
  clone(): SparseSegmentTree<T, Action, Given> {
    this.#share();
    const tree = new SparseSegmentTree<T, Action, Given>(this.preset, this.size);
    tree.#pool = this.#pool;
    tree.#root = this.#root;
    tree.#skipsBlanks = this.#skipsBlanks;
    return tree;
  }

  /** Element `i`. One with fields is written to `into`, if that is given. */
  get(i: number, into?: T): T {
    checkIndex(i, this.size);
    return this.prod(i, i + 1, into);
  }

  /** Makes element `i` equal to `value`. */
  set(i: number, value: Given): void {
    checkIndex(i, this.size);
    if (this.#short) return this.#short.fill(i, i + 1, value as unknown as T);
    this.#reserve();
    this.#pool.nodes.write(FOLDING, value as unknown as T);
    this.#root = this.#change(this.#root, 0, this.size, i | 0, i + 1 | 0, false);
  }

  /** Changes each element of `[l, r)` by `action`. */
  apply(l: number, r: number, action: Action): void {
    checkRange(l, r, this.size);
    if (this.#short?.apply(l, r, action)) return;
    this.#reserve();
    this.#pool.stage(action);
    if (l < r) this.#root = this.#change(this.#root, 0, this.size, l | 0, r | 0, true);
  }

  /** Makes `[l, r)` what it is in `source`, which must stem from the same tree by `clone`. */
  copyFrom(source: SparseSegmentTree<T, Action, Given>, l: number, r: number): void {
    checkRange(l, r, this.size);
    this.#share();
    if (source.#pool !== this.#pool) refuse("copy the range", "the trees are not clones of one");
    this.#reserve();
    if (l < r) this.#root = this.#graft(this.#root, source.#root, 0, this.size, l | 0, r | 0);
  }

  /** The product of `[l, r)`, from left to right, or the identity if it is empty. */
  prod(l: number, r: number, into?: T): T {
    checkRange(l, r, this.size);
    if (this.#short) return this.#short.prod(l, r, into);
    const node = l === r ? 0 : this.#fold(this.#root, 0, this.size, l | 0, r | 0, FOLDING);
    return this.#pool.nodes.read(node, into);
  }

  /** The product of all the elements. O(1). */
  allProd(into?: T): T {
    return this.prod(0, this.size, into);
  }

  /**
   * The greatest `r` for which the product of `[l, r)` passes `test`. The identity must pass, and
   * once a range fails so must every longer one.
   */
  maxRight(l: number, test: (product: T) => boolean): number {
    checkIndex(l, this.size + 1);
    return this.#search(l, 0, test);
  }

  /** The least `l` for which the product of `[l, r)` passes `test`, as in `maxRight`. */
  minLeft(r: number, test: (product: T) => boolean): number {
    checkIndex(r, this.size + 1);
    return this.#search(r, 1, test);
  }

  #plant(kind: NodeKind<T, Action>, values: ArrayLike<T>): void {
    const { nodes, links } = this.#pool = new NodePool(kind, values, 2, 1);
    nodes.write(BLANK, nodes.read(0));
    links[2 * BLANK] = links[2 * BLANK + 1] = BLANK;
    if (values.length > 0) this.#root = this.#nodeOf(values, 0, this.size);
    this.#skipsBlanks = kind.name !== "min" && kind.name !== "max";
    this.#short = undefined;
  }

  // The pool, which is made now if the elements are still a list.
  #planted(): NodePool<T, Action> {
    if (this.#short) this.#plant(this.#short.kind, this.#short.items);
    return this.#pool;
  }

  #nodeOf(values: ArrayLike<T>, lo: number, hi: number): number {
    const { nodes, links } = this.#pool, node = this.#pool.count++, mid = lo + hi >>> 1;
    nodes.copy(node, BLANK);
    if (hi - lo === 1) nodes.write(node, values[lo]);
    else {
      links[2 * node] = this.#nodeOf(values, lo, mid);
      links[2 * node + 1] = this.#nodeOf(values, mid, hi);
      nodes.combine(node, links[2 * node], links[2 * node + 1]);
    }
    return node;
  }

  // An operation cuts two nodes a level, in two trees at most, and may copy and open both children of each.
  // A tree that has all its nodes, and shares none, needs no more.
  #reserve(): void {
    const pool = this.#planted();
    const complete = pool.shared < FIRST_NODE && pool.count === FIRST_NODE + 2 * this.size - 1;
    pool.reserve(complete ? 0 : 20 * (33 - Math.clz32(this.size)));
  }

  #share(): void {
    this.#planted().reserve(0);
    this.#pool.shared = this.#pool.count;
  }

  // `node`, or a copy if it is shared.
  #own(node: number): number {
    const pool = this.#pool, links = pool.links;
    if (node >= pool.shared) return node;
    const copy = pool.count++;
    pool.nodes.copy(copy, node);
    links[2 * copy] = links[2 * node];
    links[2 * copy + 1] = links[2 * node + 1];
    return copy;
  }

  // A lone `node`, or a copy, with children: a lone one and a blank one.
  #opened(node: number, length: number): number {
    const pool = this.#pool, links = pool.links, place = links[2 * node + 1];
    const right = +(place >= length >> 1), child = pool.count++;
    pool.nodes.copy(child, node);
    links[2 * child] = LONE;
    links[2 * child + 1] = place - right * (length >> 1);
    node = this.#own(node);
    links[2 * node + right] = child;
    links[2 * node + 1 - right] = BLANK;
    return node;
  }

  // `node`, or a copy, once it has had the action at `from`.
  #receive(node: number, from: number, length: number): number {
    const lone = length > 1 && this.#pool.links[2 * node] === LONE;
    node = lone ? this.#opened(node, length) : this.#own(node);
    this.#pool.nodes.receive(node, 1, from, length, 0);
    this.#pool.links[2 * node] |= PENDING;
    return node;
  }

  // `node`, or a copy, with children and no action pending.
  #pushed(node: number, length: number): number {
    const { nodes, links } = this.#pool;
    if (links[2 * node] > 0) return node;
    if (links[2 * node] === LONE) return this.#opened(node, length);
    node = this.#own(node);
    links[2 * node] = this.#receive(links[2 * node] & ~PENDING, node, length >> 1);
    links[2 * node + 1] = this.#receive(links[2 * node + 1], node, length - (length >> 1));
    nodes.clearAction(node);
    return node;
  }

  // Gives `[l, r)` the action, or else the value, that is in `FOLDING`.
  #change(node: number, lo: number, hi: number, l: number, r: number, acts: boolean): number {
    const { nodes, links } = this.#pool;
    if (acts) {
      if (l <= lo && hi <= r) return this.#receive(node, FOLDING, hi - lo);
    } else if (
      node === BLANK && this.#skipsBlanks || hi - lo === 1 ||
      links[2 * node] === LONE && links[2 * node + 1] === l - lo
    ) {
      nodes.combine(node = this.#own(node), FOLDING, 0);
      links[2 * node] = LONE;
      links[2 * node + 1] = l - lo;
      return node;
    }
    node = this.#own(this.#pushed(node, hi - lo));
    const mid = lo + (hi - lo >> 1), at = 2 * node;
    if (l < mid) links[at] = this.#change(links[at], lo, mid, l, r, acts);
    if (mid < r) links[at + 1] = this.#change(links[at + 1], mid, hi, l, r, acts);
    nodes.combine(node, links[at], links[at + 1]);
    return node;
  }

  #graft(node: number, source: number, lo: number, hi: number, l: number, r: number): number {
    if (l <= lo && hi <= r || node === source) return source;
    const { nodes, links } = this.#pool;
    node = this.#own(this.#pushed(node, hi - lo));
    const mid = lo + (hi - lo >> 1), at = 2 * node, from = 2 * this.#pushed(source, hi - lo);
    if (l < mid) links[at] = this.#graft(links[at], links[from], lo, mid, l, r);
    if (mid < r) links[at + 1] = this.#graft(links[at + 1], links[from + 1], mid, hi, l, r);
    nodes.combine(node, links[at], links[at + 1]);
    return node;
  }

  // The node with the product of what `[l, r)` has under `node`: `to`, unless another has it already.
  #fold(node: number, lo: number, hi: number, l: number, r: number, to: number): number {
    if (l <= lo && hi <= r || node === BLANK) return node;
    const { nodes, links } = this.#pool, mid = lo + (hi - lo >> 1), first = links[2 * node];
    if (first === LONE) {
      const i = lo + links[2 * node + 1];
      return l <= i && i < r ? node : BLANK;
    }
    if (first >= 0 && r <= mid) return this.#fold(first, lo, mid, l, r, to);
    if (first >= 0 && mid <= l) return this.#fold(links[2 * node + 1], mid, hi, l, r, to);
    const a = l < mid ? this.#fold(first & ~PENDING, lo, mid, l, r, to ^ 1) : 0;
    const b = mid < r ? this.#fold(links[2 * node + 1], mid, hi, l, r, besideFold(to, a)) : 0;
    if (first >= 0) nodes.combine(to, a, b);
    else nodes.combineUnder(to, a, b, node, Math.min(r, hi) - Math.max(l, lo));
    return to;
  }

  // Grows a range from `edge`: to the right if `near` is 0, and to the left if it is 1.
  #search(edge: number, near: number, test: (product: T) => boolean): number {
    const pool = this.#planted(), { count, shared } = pool;
    // Every node counts as shared for now, so actions are pushed into copies, which are then dropped.
    this.#share();
    this.#reserve();
    const { nodes, links } = pool;
    let held = 0, spare = SEARCHING;
    // Returns whether the range has passed all of `[lo, hi)`.
    const grow = (node: number, lo: number, hi: number): boolean => {
      if (near ? edge <= lo : hi <= edge) return true;
      if (near ? hi <= edge : edge <= lo) {
        nodes.combine(spare, near ? node : held, near ? held : node);
        if (test(nodes.read(spare))) {
          held = spare;
          spare ^= 1;
          edge = near ? lo : hi;
          return true;
        }
        if (hi - lo === 1) return false;
      }
      const mid = lo + (hi - lo >> 1), at = 2 * this.#pushed(node, hi - lo);
      return near
        ? grow(links[at + 1], mid, hi) && grow(links[at], lo, mid)
        : grow(links[at], lo, mid) && grow(links[at + 1], mid, hi);
    };
    pool.searched = true;
    try {
      if (!test(nodes.read(0))) refuse("search the tree", "the test must pass for an empty range");
      grow(this.#root, 0, this.size);
      return edge;
    } finally {
      pool.searched = false;
      pool.count = count;
      pool.shared = shared;
    }
  }
}
