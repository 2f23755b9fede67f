import { checkArity } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkIndex, checkRange } from "../internal/checks.ts";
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
import { besideFold, FOLDING, NodePool } from "./node_pool.ts";
import type { Extreme, Modulus, SumKind } from "./preset_nodes.ts";
import { FEW, ShortList } from "./short_list.ts";

// The elements are the leaves. Every other node is the gap between two neighbours, and has a random
// key that is no less than its parent's. Node 0 is the empty tree.
const LEFT = 0, RIGHT = 1, SIZE = 2, KEY = 3;
// The low bits of a key say what the children lack: the node's action, and being reversed.
const PENDING = 1, REVERSED = 2, LEAF_KEY = 0x3ffffffc;

type Preset<T, Given = T> = Treap<T, Affine<Given | number>, Given>;

/**
 * A sequence with range products and range actions, in which elements can also be inserted, deleted,
 * reversed and moved. Building takes O(n), and each operation an expected O(log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const list = Treap.sum([1, 2, 3, 4]);
 * list.reverse(0, 3);
 * list.insert(1, 10);
 * list.add(3, 5, 100);
 * assert.deepEqual([...list], [3, 10, 2, 101, 104]);
 * assert.equal(list.prod(1, 4), 113);
 * ```
 */
export class Treap<T, Action = never, Given = T> extends AffineUpdates<Given> {
  // The elements, until there is a pool.
  #short: ShortList<T, Action> | undefined;
  #pool!: NodePool<T, Action>;
  // 1 if order matters to a product. Node i then has the slots 2i and, for its reverse, 2i + 1.
  readonly #shift: number = 0;
  #root = 0;
  // Unused nodes, linked by LEFT.
  #free = 0;
  // The second part of the latest split.
  #rest = 0;

  /** Sums, as in `LazySegmentTree.sum`. */
  static sum(elements: Items<Numeric>, kind: "bigint"): Preset<bigint, Numeric>;
  static sum(elements: Items<Numeric>, modulus: Modulus): Preset<number, Numeric>;
  static sum<T extends Numeric = number>(
    elements: Items<T>,
  ): Preset<Widened<T>, Widened<T> | number>;
  static sum(elements: Items<Numeric>, kind?: SumKind): unknown {
    return new Treap(elements, sumKind(kind), 0);
  }

  /** Minimums, as in `LazySegmentTree.min`. */
  static min(elements: Items<Numeric>, kind: "bigint"): Preset<Numeric>;
  static min<T extends Numeric = number>(
    elements: Items<T>,
  ): Preset<Extreme<T>, Extreme<T> | number>;
  static min(elements: Items<Numeric>, kind?: "bigint"): unknown {
    return new Treap(elements, extremeKind("min", kind), 0);
  }

  /** Maximums, as in `LazySegmentTree.max`. */
  static max(elements: Items<Numeric>, kind: "bigint"): Preset<Numeric>;
  static max<T extends Numeric = number>(
    elements: Items<T>,
  ): Preset<Extreme<T>, Extreme<T> | number>;
  static max(elements: Items<Numeric>, kind?: "bigint"): unknown {
    return new Treap(elements, extremeKind("max", kind), 0);
  }

  /** A monoid of your own, with actions or without. It need not be commutative. */
  static of<T, Action = never>(
    elements: Items<T>,
    monoid: Monoid<T> | LazyMonoid<T, Action>,
  ): Treap<T, Action> {
    return new Treap(elements, valueKind(monoid), 1);
  }

  /** A monoid of your own with numeric fields, with actions or without. */
  static ofFields<T extends NumberFields<T>, Action extends NumberFields<Action> = never>(
    elements: Items<T>,
    monoid: FieldMonoid<T> | LazyFieldMonoid<T, Action>,
  ): Treap<T, Action> {
    return new Treap(elements, fieldKind(monoid), 1);
  }

  private constructor(elements: Items<T>, kind: NodeKind<T, Action>, shift: number) {
    super(kind.actions === "affine");
    const values = arrayLike(elements);
    this.#shift = shift;
    if (values.length <= FEW) this.#short = new ShortList(kind, values, values.length);
    else this.#plant(kind, values);
  }

  /** The number of elements. O(1). */
  get size(): number {
    return this.#short ? this.#short.items.length : this.#pool.links[4 * this.#root + SIZE];
  }

  /** Element `i`. One with fields is written to `into`, if that is given. */
  get(i: number, into?: T): T {
    checkIndex(i, this.size);
    return this.prod(i, i + 1, into);
  }

  /** Makes element `i` equal to `value`. */
  set(i: number, value: Given): void {
    checkIndex(i, this.size);
    this.insert(i, value);
    this.delete(i + 1);
  }

  /** Puts `value` before element `i`, or last if `i` is the size. */
  insert(i: number, value: Given): void {
    checkArity(arguments.length, 2);
    checkIndex(i, this.size + 1);
    const short = this.#short;
    if (short && this.size < FEW) return short.replace(i, i, [short.admit(value as unknown as T)]);
    if (short) this.#plant(short.kind, short.items);
    this.#pool.reserve(2);
    this.#root = this.#insert(this.#root, i | 0, this.#leaf(value as unknown as T), randomKey(1));
  }

  /** Takes out element `i`. */
  delete(i: number): void {
    checkArity(arguments.length, 1);
    checkIndex(i, this.size);
    if (this.#short) return this.#short.replace(i, i + 1, []);
    this.#root = this.#delete(this.#root, i | 0);
  }

  /** Reverses `[l, r)`. */
  reverse(l: number, r: number): void {
    checkRange(l, r, this.size);
    if (r - l < 2) return;
    if (this.#short) return this.#short.replace(l, r, this.#short.items.slice(l, r).reverse());
    const head = this.#split(this.#root, l | 0), middle = this.#split(this.#rest, r - l | 0);
    this.#flip(middle);
    this.#root = this.#concat(head, this.#concat(middle, this.#rest));
  }

  /** Moves `[l, r)` so that it starts at `to`, which is at most `size - (r - l)`. */
  move(l: number, r: number, to: number): void {
    checkRange(l, r, this.size);
    checkIndex(to, this.size - (r - l) + 1);
    if (this.#short) return this.#short.replace(to, to, this.#short.items.splice(l, r - l));
    const head = this.#split(this.#root, l | 0), middle = this.#split(this.#rest, r - l | 0);
    const before = this.#split(this.#concat(head, this.#rest), to | 0);
    this.#root = this.#concat(before, this.#concat(middle, this.#rest));
  }

  /** Changes each element of `[l, r)` by `action`. */
  apply(l: number, r: number, action: Action): void {
    checkRange(l, r, this.size);
    const short = this.#short;
    if (short?.apply(l, r, action)) return;
    if (short) this.#plant(short.kind, short.items);
    this.#pool.stage(action);
    if (l < r) this.#apply(this.#root, l | 0, r | 0);
  }

  /** The product of `[l, r)`, from left to right, or the identity if it is empty. */
  prod(l: number, r: number, into?: T): T {
    checkRange(l, r, this.size);
    if (this.#short) return this.#short.prod(l, r, into);
    return this.#pool.nodes.read(l === r ? 0 : this.#fold(this.#root, l | 0, r | 0, FOLDING), into);
  }

  /** The product of all the elements. O(1). */
  allProd(into?: T): T {
    return this.prod(0, this.size, into);
  }

  /** The elements in order, as they are when the loop begins. O(n). */
  [Symbol.iterator](): IterableIterator<T> {
    if (this.#short) return this.#short.items.map((_, i) => this.get(i)).values();
    const { nodes, links } = this.#pool, elements: T[] = [], stack = this.#root ? [this.#root] : [];
    for (let node; (node = stack.pop()) !== undefined;) {
      if (links[4 * node + SIZE] === 1) elements.push(nodes.read(node << this.#shift));
      else {
        this.#push(node);
        stack.push(links[4 * node + RIGHT], links[4 * node + LEFT]);
      }
    }
    return elements.values();
  }

  #plant(kind: NodeKind<T, Action>, values: ArrayLike<T>): void {
    this.#pool = new NodePool(kind, values, 4, 1 << this.#shift);
    this.#root = this.#build(values, 0, values.length, 0);
    this.#short = undefined;
  }

  // A balanced tree. Keys are exponential, so the least of those under `key` exceeds it by a new draw.
  #build(values: ArrayLike<T>, lo: number, hi: number, key: number): number {
    if (hi - lo === 1) return this.#leaf(values[lo]);
    const mid = lo + hi >>> 1;
    key = Math.min(key + randomKey(hi - lo - 1), LEAF_KEY - 4);
    return this.#gap(this.#build(values, lo, mid, key), this.#build(values, mid, hi, key), key);
  }

  // A node with no action.
  #take(key: number): number {
    const pool = this.#pool, node = this.#free || pool.count++, slot = node << this.#shift;
    if (this.#free) this.#free = pool.links[4 * node + LEFT];
    pool.links[4 * node + KEY] = key;
    pool.nodes.copy(slot, 0);
    if (this.#shift) pool.nodes.copy(slot + 1, 0);
    return node;
  }

  #release(node: number): void {
    this.#pool.links[4 * node + LEFT] = this.#free;
    this.#free = node;
  }

  #leaf(value: T): number {
    const { nodes, links } = this.#pool;
    nodes.write(1, value);
    const node = this.#take(LEAF_KEY), slot = node << this.#shift;
    nodes.copy(slot, 1);
    if (this.#shift) nodes.copy(slot + 1, 1);
    links[4 * node + SIZE] = 1;
    return node;
  }

  #gap(left: number, right: number, key: number): number {
    return this.#link(this.#take(key), left, right);
  }

  #link(node: number, left: number, right: number): number {
    const { nodes, links } = this.#pool, shift = this.#shift;
    links[4 * node + LEFT] = left;
    links[4 * node + RIGHT] = right;
    links[4 * node + SIZE] = links[4 * left + SIZE] + links[4 * right + SIZE];
    nodes.combine(node << shift, left << shift, right << shift);
    if (shift) nodes.combine(2 * node + 1, 2 * right + 1, 2 * left + 1);
    return node;
  }

  #flip(node: number): void {
    const { nodes, links } = this.#pool;
    links[4 * node + KEY] ^= REVERSED;
    if (!this.#shift) return;
    nodes.copy(2, 2 * node);
    nodes.copy(2 * node, 2 * node + 1);
    nodes.copy(2 * node + 1, 2);
  }

  #receive(node: number, from: number): void {
    const { nodes, links } = this.#pool, shift = this.#shift;
    nodes.receive(node << shift, 1 + shift, from, links[4 * node + SIZE], 0);
    links[4 * node + KEY] |= PENDING;
  }

  #push(node: number): void {
    const { nodes, links } = this.#pool, at = 4 * node, key = links[at + KEY];
    if ((key & (PENDING | REVERSED)) === 0) return;
    const left = links[at + LEFT], right = links[at + RIGHT], slot = node << this.#shift;
    links[at + KEY] = key & ~(PENDING | REVERSED);
    if (key & REVERSED) {
      this.#flip(links[at + LEFT] = right);
      this.#flip(links[at + RIGHT] = left);
    }
    if (key & PENDING) {
      this.#receive(left, slot);
      this.#receive(right, slot);
      nodes.clearAction(slot);
      if (this.#shift) nodes.clearAction(slot + 1);
    }
  }

  // Returns the first `count` elements, and leaves the others in `#rest`.
  #split(node: number, count: number): number {
    const links = this.#pool.links;
    if (count === 0 || count === links[4 * node + SIZE]) {
      this.#rest = count === 0 ? node : 0;
      return count === 0 ? 0 : node;
    }
    this.#push(node);
    const left = links[4 * node + LEFT], right = links[4 * node + RIGHT];
    const before = links[4 * left + SIZE];
    if (count > before) return this.#link(node, left, this.#split(right, count - before));
    if (count === before) {
      this.#release(node);
      this.#rest = right;
      return left;
    }
    const first = this.#split(left, count);
    this.#rest = this.#link(node, this.#rest, right);
    return first;
  }

  #concat(a: number, b: number): number {
    return a === 0 || b === 0 ? a | b : this.#join(a, b, randomKey(1));
  }

  // Joins two trees, neither empty, by a gap with `key`.
  #join(a: number, b: number, key: number): number {
    const links = this.#pool.links, keyA = links[4 * a + KEY], keyB = links[4 * b + KEY];
    if (key <= keyA && key <= keyB) return this.#gap(a, b, key);
    if (keyA < keyB) {
      this.#push(a);
      return this.#link(a, links[4 * a + LEFT], this.#join(links[4 * a + RIGHT], b, key));
    }
    this.#push(b);
    return this.#link(b, this.#join(a, links[4 * b + LEFT], key), links[4 * b + RIGHT]);
  }

  // As `#link`, where a child may have come to have the lesser key.
  #relink(node: number, a: number, b: number): number {
    const links = this.#pool.links, key = links[4 * node + KEY];
    if (key <= links[4 * a + KEY] && key <= links[4 * b + KEY]) return this.#link(node, a, b);
    this.#release(node);
    return this.#join(a, b, key);
  }

  // The new gap is the one after `leaf`, or before it if it comes last.
  #insert(node: number, i: number, leaf: number, key: number): number {
    const links = this.#pool.links, size = links[4 * node + SIZE];
    if (size === 0) return leaf;
    if (i === 0) return this.#join(leaf, node, key);
    if (i === size) return this.#join(node, leaf, key);
    this.#push(node);
    const left = links[4 * node + LEFT], right = links[4 * node + RIGHT];
    const before = links[4 * left + SIZE];
    const a = i < before ? this.#insert(left, i, leaf, key) : left;
    const b = i < before ? right : this.#insert(right, i - before, leaf, key);
    return this.#relink(node, a, b);
  }

  // The gaps on both sides of the element go, and a new one with a fresh key takes their place.
  #delete(node: number, i: number): number {
    const links = this.#pool.links;
    if (links[4 * node + SIZE] === 1) {
      this.#release(node);
      return 0;
    }
    this.#push(node);
    const left = links[4 * node + LEFT], right = links[4 * node + RIGHT];
    const before = links[4 * left + SIZE];
    const a = i < before ? this.#delete(left, i) : left;
    const b = i < before ? right : this.#delete(right, i - before);
    if (i !== before - 1 && i !== before) return this.#relink(node, a, b);
    this.#release(node);
    return this.#concat(a, b);
  }

  // In these two, `l` and `r` count from the first element under `node`, and may lie outside it.

  #apply(node: number, l: number, r: number): void {
    const links = this.#pool.links;
    if (l <= 0 && links[4 * node + SIZE] <= r) return this.#receive(node, FOLDING);
    this.#push(node);
    const left = links[4 * node + LEFT], right = links[4 * node + RIGHT];
    const before = links[4 * left + SIZE];
    if (l < before) this.#apply(left, l, r);
    if (before < r) this.#apply(right, l - before, r - before);
    this.#link(node, left, right);
  }

  #fold(node: number, l: number, r: number, to: number): number {
    const { nodes, links } = this.#pool;
    if (l <= 0 && links[4 * node + SIZE] <= r) return node << this.#shift;
    this.#push(node);
    const left = links[4 * node + LEFT], right = links[4 * node + RIGHT];
    const before = links[4 * left + SIZE];
    if (r <= before) return this.#fold(left, l, r, to);
    if (before <= l) return this.#fold(right, l - before, r - before, to);
    const a = this.#fold(left, l, r, to ^ 1);
    nodes.combine(to, a, this.#fold(right, l - before, r - before, besideFold(to, a)));
    return to;
  }
}

// The least of `count` random keys. It is below `LEAF_KEY`, since the logarithm is above -37.
function randomKey(count: number): number {
  return -Math.log(1 - Math.random()) / count * 2 ** 22 << 2;
}
