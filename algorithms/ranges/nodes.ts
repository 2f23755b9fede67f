// A tree decides which nodes to combine, and its `Nodes` do the arithmetic. Only the numbers of
// nodes pass between them, so no double or bigint is boxed, whether or not V8 inlines the calls.
//
// Node 0 keeps the identity, node 1 is the root, and the children of node i are 2i and 2i + 1. After
// the leaves come pairs of spare nodes, in which running products go back and forth.

import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkSize, refuse } from "../internal/checks.ts";

export const SPARE_NODES = 6;

/** About how many nodes, from the root down, are used so often that they stay in the cache. */
export const CACHED = 2048;

/** Where a tree keeps its products. Each starts as the identity. */
export interface Nodes<T> {
  /** The product at `node`, for the caller to keep. One with fields goes into `into`, if given. */
  read(node: number, into?: T): T;
  /** Stores `value`, or throws and stores nothing. */
  write(node: number, value: T): void;
  /** `to` is neither `left` nor `right`. It may return true if `to` had that product already. */
  combine(to: number, left: number, right: number): boolean | void;
  /**
   * Touches the nodes beside the way down to `leaf`, but for the `CACHED` ones. A monoid's own
   * functions are too long for the processor to look past, so it would wait for each node in turn.
   */
  prefetch?(leaf: number): void;
}

/** Nodes that each also hold an action, which counts in the product and not yet in the children. */
export interface LazyNodes<T, Action> extends Nodes<T> {
  /** Whether all the actions so far commute, so that a new one need not push the others down. */
  readonly commute: boolean;
  /** Stores `action`, or throws and stores nothing. */
  writeAction(node: number, action: Action): void;
  clearAction(node: number): void;
  /**
   * Gives the action at `from` to `node`, and then to `node ^ 1` if `count` is 2. It changes their
   * products, each of `length` elements, and follows their own actions. A node of one element need
   * not keep an action, nor the node `stale` a product.
   */
  receive(node: number, count: number, from: number, length: number, stale: number): void;
  /** Combines, then changes that product of `length` elements by the action at `from`. */
  combineUnder(to: number, left: number, right: number, from: number, length: number): void;
}

/**
 * Lazy nodes, and after them a row of bare elements. A leaf then stands for `2^ROW_LEVEL` of those: a
 * loop over them is quicker than the five levels that it replaces, and the rest stays in the cache.
 */
export interface RowNodes<T, Action> extends LazyNodes<T, Action> {
  /** Stores `value` as element `i`, or throws and stores nothing. */
  writeItem(i: number, value: T): void;
  /** Changes the elements `[l, r)` by the action at `from`. */
  changeRow(l: number, r: number, from: number): void;
  /** Makes the product at `to` that of the elements `[l, r)`, changed by the action at `from`. */
  foldRow(to: number, l: number, r: number, from: number): void;
}

export const ROW_LEVEL = 5;

/** Lazy nodes that assume no layout, and so suit a tree that links them. */
export interface LinkedNodes<T, Action> extends LazyNodes<T, Action> {
  /** Makes the product and the action of `to` those of `from`. */
  copy(to: number, from: number): void;
  /**
   * These nodes with room for `count`, to be used in their place. The new ones hold nothing yet. A
   * tree that links its nodes calls this before it stores anything.
   */
  grown(count: number): LinkedNodes<T, Action>;
}

/** The first elements of a tree, or how many there are, each the identity. At most 2^27. */
export type Elements<T> = number | Items<T>;

/** Makes `count` nodes that suit `values`, and a row of `items` if they can have one. */
export type Allocate<Store> = (count: number, values: ArrayLike<unknown>, items?: number) => Store;

/** The number of `elements`, and the values of all or none of them. */
export function sized<T>(elements: Elements<T>): { size: number; values: ArrayLike<T> } {
  const counted = typeof elements === "number", values = counted ? [] : arrayLike(elements);
  const size = counted ? elements : values.length;
  checkSize(size);
  return { size: size | 0, values };
}

/** The height of a tree with `size` leaves or more. */
function heightFor(size: number): number {
  if (size > 2 ** 27) refuse(`make a tree of ${size} elements`, "the most is 2^27");
  return size <= 1 ? 0 : 32 - Math.clz32(size - 1);
}

/** A tree of `size` elements, with room for 2^height. */
export interface Built<Store> {
  size: number;
  height: number;
  nodes: Store;
}

/** Stores the leaves of a tree, and leaves the other nodes to `combineAll`. O(n). */
export function layOut<T, Store extends Nodes<T>>(
  elements: Elements<T>,
  allocate: Allocate<Store>,
): Built<Store> {
  const { size, values } = sized(elements), height = heightFor(size), leaves = 1 << height;
  const built = { size, height, nodes: allocate(2 * leaves + SPARE_NODES, values) };
  for (let i = 0; i < values.length; i++) built.nodes.write(leaves + i, values[i]);
  return built;
}

/** Combines every node above the `leaves`. O(n). */
export function combineAll(nodes: Nodes<unknown>, leaves: number): void {
  for (let node = leaves - 1; node > 0; node--) nodes.combine(node, 2 * node, 2 * node + 1);
}

/** Builds a whole tree. O(n). */
export function build<T, Store extends Nodes<T>>(
  elements: Elements<T>,
  allocate: Allocate<Store>,
): Built<Store> {
  const built = layOut(elements, allocate);
  combineAll(built.nodes, 1 << built.height);
  return built;
}

/** As `build`, with the elements in a row. The height counts the levels that the row replaces. */
export function buildOnRow<T, Action>(
  elements: Elements<T>,
  allocate: Allocate<RowNodes<T, Action>>,
): Built<RowNodes<T, Action>> {
  const { size, values } = sized(elements), height = Math.max(heightFor(size), ROW_LEVEL);
  const leaves = 1 << height - ROW_LEVEL, nodes = allocate(2 * leaves + SPARE_NODES, values, size);
  for (let l = 0, leaf = leaves; l < values.length; l += 1 << ROW_LEVEL, leaf++) {
    const r = Math.min(l + (1 << ROW_LEVEL), size);
    for (let i = l; i < r; i++) nodes.writeItem(i, values[i]);
    nodes.foldRow(leaf, l, r, 0);
  }
  combineAll(nodes, leaves);
  return { size, height, nodes };
}

/** The level of the tallest node that starts at leaf node `l` and ends by `r`. Leaves are at 0. */
export function levelWithin(l: number, r: number): number {
  return 31 - Math.max(Math.clz32(l & -l), Math.clz32(r - l));
}

/** Makes every node before the cell `end` a copy of node 0, which is the first `stride` cells. */
export function repeatFirst(cells: Float64Array | Int32Array, stride: number, end: number): void {
  for (let done = stride; done < end; done *= 2) {
    cells.copyWithin(done, 0, Math.min(done, end - done));
  }
}

/** Copies a node of `stride` cells. */
export function copyNode(
  cells: Float64Array | Int32Array,
  stride: number,
  to: number,
  from: number,
): void {
  for (let i = 0; i < stride; i++) cells[to * stride + i] = cells[from * stride + i];
}

/** Returns `product`, or throws if the monoid's own functions made it NaN or undefined. */
export function checkProduct<T>(product: T): T {
  if (product !== product || product === undefined) {
    refuse("give the result", `a function of the monoid gave ${product} on the way to it`);
  }
  return product;
}

/** Returns `value`, or throws if it is undefined. */
export function checkStored<T>(value: T): T {
  if (value === undefined) {
    refuse("store undefined", "it cannot be an element, an action, the identity or noAction");
  }
  return value;
}
