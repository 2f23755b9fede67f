import { checkIndex, checkSize, refuse } from "../internal/checks.ts";
import { int32s, lengthened } from "../internal/slab.ts";
import { layRows } from "./rows.ts";
import { strongIds } from "./strongly_connected_components.ts";

/**
 * Boolean variables under clauses of two conditions each.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const formula = new TwoSat(2);
 * formula.addClause(0, true, 1, true);
 * formula.addClause(0, false, 0, false);
 * assert.deepEqual(formula.solve(), [false, true]);
 * ```
 */
export class TwoSat {
  /** The number of variables. */
  readonly size: number;
  // Each clause is two entries. Condition 2i + 1 says that variable i is true, and 2i that it is not.
  #conditions = int32s(16);
  #length = 0;

  constructor(size: number) {
    checkSize(size);
    this.size = size;
  }

  /** Requires that variable `i` is `f`, or variable `j` is `g`, or both. Amortised O(1). */
  addClause(i: number, f: boolean, j: number, g: boolean): void {
    const first = this.#condition(i, f), second = this.#condition(j, g);
    if (this.#length === this.#conditions.length) {
      this.#conditions = lengthened(this.#conditions, 2 * this.#length);
    }
    this.#conditions[this.#length++] = first;
    this.#conditions[this.#length++] = second;
  }

  /** Values that satisfy every clause so far, or `undefined` if there are none. O(n + m). */
  solve(): boolean[] | undefined {
    // If one condition of a clause fails, the other must hold.
    const from = int32s(this.#length), to = this.#conditions;
    for (let i = 0; i < from.length; i++) from[i] = to[i ^ 1] ^ 1;
    const { ids } = strongIds(layRows(2 * this.size, { from, to, weight: undefined }, true));
    const values = new Array<boolean>(this.size);
    for (let i = 0; i < this.size; i++) {
      if (ids[2 * i] === ids[2 * i + 1]) return undefined;
      values[i] = ids[2 * i] < ids[2 * i + 1];
    }
    return values;
  }

  #condition(i: number, value: boolean): number {
    checkIndex(i, this.size);
    if (typeof value !== "boolean") refuse(`use ${value} in a clause`, "it is not true or false");
    return 2 * i + +value;
  }
}
