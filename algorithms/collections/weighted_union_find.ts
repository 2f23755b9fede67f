import { checkArity, checkOptions } from "../internal/arguments.ts";
import { checkIndex, checkSize, refuse } from "../internal/checks.ts";
import { checkInteger } from "../internal/integers.ts";
import { cells, int32s } from "../internal/slab.ts";
import { fit, fits, type Numeric, small, toCell, type Widened } from "../internal/wide.ts";
import { Modular, modularOf } from "../modular/modular.ts";

/** How differences of any type combine. It must be associative, and need not be commutative. */
export interface Group<T> {
  readonly identity: T;
  combine(this: void, left: T, right: T): T;
  inverse(this: void, value: T): T;
  equals(this: void, a: T, b: T): boolean;
}

/**
 * Unknown integers `a[0]` to `a[n - 1]`, and what is known of their differences: modulo a modulus,
 * or else exactly, throwing where one in a group passes 2^53 - 1 in size. With `{ zero: 0n }` they are
 * bigints of 64 bits. With a `Group` they are its elements, and `a[u] - a[v]` stands for the `x` with
 * `a[u] = combine(a[v], x)`. Each operation on elements is amortised O(α(n)).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const heights = new WeightedUnionFind(3);
 * heights.merge(0, 1, 5);
 * heights.merge(1, 2, -2);
 * assert.equal(heights.diff(0, 2), 3);
 * assert.equal(heights.merge(2, 0, 1), false);
 * ```
 */
export class WeightedUnionFind<T = number> {
  // An element's parent, or for a leader the size of its group, negated.
  readonly #parents: Int32Array;
  // a[v] - a[parent of v].
  readonly #offsets: Float64Array;
  readonly #mod: Modular | undefined;
  readonly #group: Group<number> | undefined;
  readonly #wide: boolean = false;

  /** Starts with each of `n` elements alone. `kind` is a modulus, `{ zero: 0n }` or a group. O(n). */
  constructor(n: number, kind?: number | Modular | { zero: T & Numeric } | Group<T>) {
    checkSize(n);
    if (typeof kind === "object" && "combine" in kind) this.#group = kind as never;
    else if (typeof kind === "object" && !(kind instanceof Modular)) {
      checkOptions(kind, "zero");
      this.#wide = typeof kind.zero === "bigint";
    } else if (kind !== undefined) this.#mod = modularOf(kind);
    this.#parents = int32s(n).fill(-1);
    this.#offsets = this.#group ? new Array(n) as never : cells(this.#wide, n);
  }

  /** The element that stands for the group of `v`. */
  leader(v: number): number {
    const parents = this.#parents, offsets = this.#offsets;
    checkIndex(v, parents.length);
    for (; parents[v] >= 0; v = parents[v]) {
      const parent = parents[v];
      if (parents[parent] < 0) return parent;
      offsets[v] = this.#add(offsets[v], offsets[parent]);
      parents[v] = parents[parent];
    }
    return v;
  }

  /**
   * Records that `a[u] - a[v] = difference`, and returns true. If that contradicts what is known,
   * it records nothing and returns false.
   */
  merge(u: number, v: number, difference: [T] extends [Numeric] ? Numeric : T): boolean {
    checkArity(arguments.length, 3);
    const claim = this.#admit(difference as Numeric), group = this.#group;
    const parents = this.#parents, a = this.leader(u), b = this.leader(v);
    const overA = this.#height(u), overB = this.#height(v), known = this.#subtract(overA, overB);
    if (a === b) return group ? group.equals(known, claim) : known === claim;
    const gap = group
      ? group.combine(group.combine(overB, claim), group.inverse(overA))
      : this.#subtract(claim, known);
    const larger = parents[a] <= parents[b] ? a : b, smaller = a ^ b ^ larger;
    this.#offsets[smaller] = smaller === a ? gap : this.#subtract(this.#zero(), gap);
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    return true;
  }

  /** `a[u] - a[v]`, if it is known. */
  diff(u: number, v: number): ([T] extends [Numeric] ? Widened<T> : T) | undefined {
    if (!this.same(u, v)) return undefined;
    return this.#subtract(this.#height(u), this.#height(v)) as never;
  }

  /** Whether `u` and `v` are in one group, so that their difference is known. */
  same(u: number, v: number): boolean {
    return this.leader(u) === this.leader(v);
  }

  /** The number of elements in the group of `v`. */
  size(v: number): number {
    return -this.#parents[this.leader(v)];
  }

  #admit(difference: Numeric): number {
    if (this.#mod) return this.#mod.of(difference);
    if (this.#group && difference !== undefined) return difference as number;
    if (this.#wide) return toCell(true, difference);
    if (typeof difference === "bigint") refuseWide(difference);
    checkInteger(difference);
    return difference;
  }

  // a[v] - a[leader of v].
  #height(v: number): number {
    const parents = this.#parents;
    let height = this.#zero();
    for (; parents[v] >= 0; v = parents[v]) height = this.#add(height, this.#offsets[v]);
    return height;
  }

  #zero(): number {
    return this.#group ? this.#group.identity : small(this.#wide, 0);
  }

  #add(a: number, b: number): number {
    if (this.#group) return this.#group.combine(b, a);
    return this.#mod ? this.#mod.add(a, b) : checked(a + b);
  }

  #subtract(a: number, b: number): number {
    if (this.#group) return this.#group.combine(this.#group.inverse(b), a);
    return this.#mod ? this.#mod.sub(a, b) : checked(a - b);
  }
}

function checked(difference: number): number {
  return typeof difference === "bigint" || fits(difference)
    ? fit(difference)
    : refuseWide(difference);
}

function refuseWide(difference: Numeric): never {
  refuse(
    `keep ${difference} exact`,
    "for bigints, make it as new WeightedUnionFind(n, { zero: 0n })",
  );
}
