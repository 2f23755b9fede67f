import { refuse } from "../internal/checks.ts";

/**
 * Node 1 is the root, the children of node i are 2i and 2i + 1, and node 0 holds the identity.
 * After the leaves come three pairs of spare nodes, in which running products go back and forth.
 */
export const SPARE_NODES = 6;

/**
 * Where a segment tree keeps its products. The tree passes only the numbers of nodes, so no double
 * is boxed and no object is made, whether or not the engine inlines these calls.
 */
export interface Nodes<T> {
  readonly identity: T;
  /** The product at `node`. One with fields goes into `into`, if that is given. */
  read(node: number, into?: T): T;
  /** Stores `value`, or throws and stores nothing. */
  write(node: number, value: T): void;
  /** `to` is neither `left` nor `right`. It may return true if `to` had that product already. */
  combine(to: number, left: number, right: number): boolean | void;
}

/** Nodes that each also hold an action, which the product has had and the children have not. */
export interface LazyNodes<T, Action> extends Nodes<T> {
  /** Stores `action`, or throws and stores nothing. */
  writeAction(node: number, action: Action): void;
  clearAction(node: number): void;
  /** Combines, then changes that product of `length` elements by the action at `from`. */
  combineUnder(to: number, left: number, right: number, from: number, length: number): void;
  /**
   * Gives the action at `from` to the nodes `[first, end)`, each of `length` elements: it changes
   * their products, and follows their own actions. A leaf need not keep an action.
   */
  receive(first: number, end: number, from: number, length: number): void;
}

/**
 * `value`, or NaN if it may have been rounded. NaN spreads to just the results that depend on it.
 */
export function exactOrNaN(value: number): number {
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? value : NaN;
}

/** Returns `product`, or throws if it is NaN. */
export function checkProduct<T>(product: T): T {
  if (product !== product) refuseProduct();
  return product;
}

function refuseProduct(): never {
  refuse("give the result", "a value on the way to it was NaN, or past 2^53 - 1 and so inexact");
}
