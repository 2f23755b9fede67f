import { checkArity, type Optional, optional } from "../internal/arguments.ts";
import { arrayLike } from "../internal/arrays.ts";
import { checkIndex, checkSize, refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import type { Numeric, Widened } from "../internal/wide.ts";
import type { Modular } from "../modular/modular.ts";
import { fieldNodes } from "../ranges/field_nodes.ts";
import type { FieldMonoid, Monoid, NumberFields } from "../ranges/monoid.ts";
import type { Allocate, Elements, Nodes } from "../ranges/nodes.ts";
import { type SumKind, sums } from "../ranges/preset_nodes.ts";
import { ValueNodes } from "../ranges/value_nodes.ts";

// Vertex v is the node 4(v + 1), and 0 is no node. From there on lie its two children in a splay
// tree, its parent, and whether its subtree has yet to be reversed.
const RIGHT = 1, PARENT = 2, FLIPPED = 3, NODE = 4;

// The monoid keeps the identity at 0. Then comes a spare place, and then three for each node: its
// value, and the products of its subtree forwards and backwards.
const SPARE = 1;

/**
 * A forest whose edges come and go, with the product of the vertices' values along any path. It
 * starts with no edges. Each operation takes amortized O(log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const forest = LinkCutTree.of(["a", "b", "c"], { identity: "", combine: (s, t) => s + t });
 * forest.link(0, 1);
 * forest.link(1, 2);
 * assert.equal(forest.prod(2, 0), "cba");
 * forest.cut(0, 1);
 * assert.equal(forest.same(0, 2), false);
 * ```
 */
export class LinkCutTree<T, Given = T> {
  /** The number of vertices. */
  readonly size: number;
  readonly #links: Int32Array;
  readonly #products: Nodes<T>;
  // 0 if the order of a product does not matter, so that one serves both ways; else 1.
  readonly #backward: number;
  readonly #trail: Int32Array;

  /**
   * Sums: modulo `modulus` if it is given, else exact, so that reading one too large throws.
   * `"bigint"` makes a forest of bigints where none is given.
   */
  static sum(values: Elements<Numeric>, kind: "bigint"): LinkCutTree<bigint, Numeric>;
  static sum(values: Elements<Numeric>, modulus: Modular | number): LinkCutTree<number, Numeric>;
  static sum<T extends Numeric = number>(
    values: Elements<T>,
  ): LinkCutTree<Widened<T>, Widened<T> | number>;
  static sum(values: Elements<Numeric>, ...rest: Optional<SumKind>): LinkCutTree<Numeric> {
    return new LinkCutTree(values, sums(false, optional(values, rest)), 0);
  }

  /** A monoid of your own, as for a `SegmentTree`. It need not be commutative. */
  static of<T>(values: Elements<T>, monoid: Monoid<T>): LinkCutTree<T> {
    return new LinkCutTree(values, (count, all) => new ValueNodes(count, all, monoid), 1);
  }

  /** A monoid of your own with several numeric fields, which all go in one typed array. */
  static ofFields<T extends NumberFields<T>>(
    values: Elements<T>,
    monoid: FieldMonoid<T>,
  ): LinkCutTree<T> {
    return new LinkCutTree(values, (count) => fieldNodes(count, monoid), 1);
  }

  private constructor(given: Elements<T>, allocate: Allocate<Nodes<T>>, backward: number) {
    const counted = typeof given === "number", values = counted ? [] : arrayLike(given);
    const size = this.size = counted ? given : values.length;
    checkSize(size);
    this.#links = int32s(NODE * (size + 1));
    this.#trail = int32s(size);
    this.#backward = backward;
    this.#products = allocate(3 * (size + 1), values);
    for (let v = 0; v < values.length; v++) this.#products.write(valueOf(this.#node(v)), values[v]);
  }

  /** The value of vertex `v`. O(1). */
  get(v: number): T {
    return this.#products.read(valueOf(this.#node(v)));
  }

  /** Gives vertex `v` a new value. */
  set(v: number, value: Given): void {
    const node = this.#node(v);
    this.#splay(node);
    this.#products.write(valueOf(node), value as unknown as T);
  }

  /** Whether `u` and `v` are in one tree. */
  same(u: number, v: number): boolean {
    return this.#join(this.#node(u), this.#node(v));
  }

  /** Adds an edge. It throws if `u` and `v` are in one tree already. */
  link(u: number, v: number): void {
    checkArity(arguments.length, 2);
    if (this.same(u, v)) refuse(`link ${u} and ${v}`, "they are in one tree already");
    this.#links[this.#node(u) + PARENT] = this.#node(v);
  }

  /** Removes an edge. It throws if there is none between `u` and `v`. */
  cut(u: number, v: number): void {
    const links = this.#links, a = this.#node(u), b = this.#node(v);
    if (!this.#join(a, b) || links[b] !== a || links[a] !== 0 || links[a + RIGHT] !== 0) {
      refuse(`cut ${u} from ${v}`, "no edge joins them");
    }
    links[b] = links[a + PARENT] = 0;
  }

  /** The product of the values from `from` to `to`, both included. It throws if no path joins them. */
  prod(from: number, to: number): T {
    if (!this.same(from, to)) refuse(`go from ${from} to ${to}`, "they are in different trees");
    return this.#products.read(valueOf(this.#node(to)) + 1);
  }

  /** The lowest common ancestor of `u` and `v` under `root`, or -1 unless all are in one tree. */
  lca(u: number, v: number, root: number): number {
    if (!this.same(root, v) || !this.same(root, u)) return -1;
    return this.#expose(this.#node(v)) / NODE - 1;
  }

  /** The vertex after `v` on its way to `root`, or -1 if it is `root` or in another tree. */
  parent(v: number, root: number): number {
    if (!this.same(root, v) || v === root) return -1;
    const links = this.#links;
    let node = links[this.#node(v)];
    for (; this.#push(node), links[node + RIGHT] !== 0;) node = links[node + RIGHT];
    this.#splay(node);
    return node / NODE - 1;
  }

  #node(v: number): number {
    checkIndex(v, this.size);
    return NODE * (v + 1);
  }

  // Makes `a` the root of its tree and exposes `b`, and says whether that has reached `a`.
  #join(a: number, b: number): boolean {
    this.#expose(a);
    this.#links[a + FLIPPED] ^= 1;
    this.#expose(b);
    return a === b || this.#links[a + PARENT] !== 0;
  }

  // Makes the path from the root to `node` one splay tree, with `node` on top. Returns the node at
  // which it met the path that was exposed before.
  #expose(node: number): number {
    const links = this.#links;
    let below = 0;
    for (let top = node; top !== 0; below = top, top = links[top + PARENT]) {
      this.#splay(top);
      links[top + RIGHT] = below;
    }
    this.#splay(node);
    this.#pull(node);
    return below;
  }

  // Brings `node` to the top of its splay tree. The products of a top node may be out of date.
  #splay(node: number): void {
    const links = this.#links, trail = this.#trail;
    let depth = 0;
    for (let at = node;;) {
      const parent = links[at + PARENT];
      if (links[parent] !== at && links[parent + RIGHT] !== at) break;
      at = trail[depth++] = parent;
    }
    for (let i = depth - 1; i >= 0; i--) this.#push(trail[i]);
    this.#push(node);
    for (let i = 0; i < depth; i += 2) {
      const parent = trail[i];
      if (i + 1 < depth) {
        const straight = (links[parent] === node) === (links[trail[i + 1]] === parent);
        this.#rotate(straight ? parent : node);
      }
      this.#rotate(node);
    }
  }

  #rotate(node: number): void {
    const links = this.#links, parent = links[node + PARENT], above = links[parent + PARENT];
    const side = links[parent] === node ? 0 : RIGHT, inner = links[node + (side ^ RIGHT)];
    if (links[above] === parent) links[above] = node;
    else if (links[above + RIGHT] === parent) links[above + RIGHT] = node;
    links[parent + side] = inner;
    links[node + (side ^ RIGHT)] = links[inner + PARENT] = parent;
    links[parent + PARENT] = node;
    links[node + PARENT] = above;
    this.#pull(parent);
  }

  #push(node: number): void {
    const links = this.#links, left = links[node], right = links[node + RIGHT];
    if (links[node + FLIPPED] === 0) return;
    links[node] = right;
    links[node + RIGHT] = left;
    links[node + FLIPPED] = 0;
    links[left + FLIPPED] ^= 1;
    links[right + FLIPPED] ^= 1;
  }

  #pull(node: number): void {
    const links = this.#links, products = this.#products, value = valueOf(node);
    for (let way = 0; way <= this.#backward; way++) {
      const first = this.#productOf(links[node + way], way), to = value + 1 + way;
      const last = this.#productOf(links[node + (way ^ RIGHT)], way);
      if (last === 0) products.combine(to, first, value);
      else {
        if (first !== 0) products.combine(SPARE, first, value);
        products.combine(to, first !== 0 ? SPARE : value, last);
      }
    }
  }

  #productOf(node: number, way: number): number {
    return node && valueOf(node) + 1 + (way ^ this.#links[node + FLIPPED] & this.#backward);
  }
}

function valueOf(node: number): number {
  return 3 * (node >> 2);
}
