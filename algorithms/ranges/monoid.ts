import type { Modular } from "../modular/modular.ts";

/** How elements combine. `combine` must be associative, and need not be commutative. */
export interface Monoid<T> {
  /** The product of an empty range: combining with it changes nothing. */
  readonly identity: T;
  combine(this: void, left: T, right: T): T;
}

/** A monoid, and the actions that change a range of its elements. */
export interface LazyMonoid<T, Action> extends Monoid<T> {
  /** The action that changes nothing. */
  readonly noAction: Action;
  /** What the product of `length` elements becomes when `action` changes each. */
  apply(this: void, action: Action, product: T, length: number): T;
  /** The one action that does `earlier` and then `later`. */
  compose(this: void, later: Action, earlier: Action): Action;
}

/** An object whose fields are all numbers. */
export type NumberFields<T> = { [Field in keyof T]: number };

/** The storage of a tree, by field: `columns.sum[i]` is the field `sum` at the place `i`. */
export type Columns<T> = { readonly [Field in keyof T]: Float64Array };

/**
 * A monoid whose elements have several numeric fields. It works in place, and so never allocates.
 */
export interface FieldMonoid<T> {
  /** The product of an empty range. It also names the fields. */
  readonly identity: T;
  /**
   * Says that every field is a residue. The tree then reduces the elements and actions that it is
   * given, and keeps them in 32 bits, which is faster. Your functions must store only residues.
   */
  readonly modulus?: Modular | number;
  /** Writes to every field at `to` the product of `left` and `right`. `to` is neither of them. */
  combine(this: void, columns: Columns<T>, to: number, left: number, right: number): void;
}

/** A monoid with fields, and actions with fields of other names. The two share their places. */
export interface LazyFieldMonoid<T, Action> extends FieldMonoid<T> {
  /** The action that changes nothing. It also names the fields of an action. */
  readonly noAction: Action;
  /** Changes the product at `i`, which is of `length` elements, by the action at `action`. */
  apply(this: void, columns: Columns<T & Action>, i: number, action: number, length: number): void;
  /** Changes the action at `i` into one that also does the action at `later`, afterwards. */
  compose(this: void, columns: Columns<Action>, i: number, later: number): void;
}

/** The action that turns each element `x` into `mul * x + add`. */
export interface Affine<T = number> {
  mul: T;
  add: T;
}
