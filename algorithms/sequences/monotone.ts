// What a stack or a queue that is kept in order finds in one pass.

import { checkArity } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { refuse } from "../internal/checks.ts";
import { checkOrdered, compareNaturally, type Ordered, shown } from "../internal/comparator.ts";
import { int32s } from "../internal/slab.ts";

/** How the item that is looked for compares with the one in hand. */
export type Relation = "<" | "<=" | ">" | ">=";

/**
 * The least item of each window `[i, i + width)` that fits, in the natural order. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(slidingMin([3, 1, 4, 5, 2], 3), [1, 1, 2]);
 * ```
 */
export function slidingMin<T extends Ordered>(items: Items<T>, width: number): T[] {
  checkArity(arguments.length, 2);
  return slide(arrayLike(items), width, -1);
}

/**
 * The greatest item of each window `[i, i + width)` that fits, in the natural order. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(slidingMax([3, 1, 4, 5, 2], 3), [4, 5, 5]);
 * ```
 */
export function slidingMax<T extends Ordered>(items: Items<T>, width: number): T[] {
  checkArity(arguments.length, 2);
  return slide(arrayLike(items), width, 1);
}

function slide<T>(items: ArrayLike<T>, width: number, sign: number): T[] {
  if (!Number.isInteger(width) || width < 1) {
    refuse(`use a window of width ${shown(width)}`, "it is not a positive integer");
  }
  // [head, tail) of the queue holds the indices in the window that beat all after them.
  const n = items.length, queue = int32s(n), best = new Array<T>(Math.max(0, n - width + 1));
  if (n > 0) checkOrdered(items[0]);
  for (let i = 0, head = 0, tail = 0; i < n; i++) {
    while (tail > head && sign * compareNaturally(items[i], items[queue[tail - 1]]) >= 0) tail--;
    queue[tail++] = i;
    if (queue[head] === i - width) head++;
    if (i + 1 >= width) best[i + 1 - width] = items[queue[head]];
  }
  return best;
}

/**
 * For each `i`, the last `j` before it with `items[j] relation items[i]`, or -1. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([...nearestLeft([3, 1, 4, 4], "<")], [-1, -1, 1, 1]);
 * ```
 */
export function nearestLeft(items: Items<Ordered>, relation: Relation): Int32Array {
  checkArity(arguments.length, 2);
  return nearest(arrayLike(items), relation, -1);
}

/**
 * For each `i`, the first `j` after it with `items[j] relation items[i]`, or else the length, as for
 * `lowerBound`. So the items strictly between `nearestLeft` and this are all those it reaches. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([...nearestRight([3, 1, 4, 4], ">=")], [2, 2, 3, 4]);
 * ```
 */
export function nearestRight(items: Items<Ordered>, relation: Relation): Int32Array {
  checkArity(arguments.length, 2);
  return nearest(arrayLike(items), relation, 1);
}

function nearest(items: ArrayLike<unknown>, relation: Relation, step: number): Int32Array {
  if (!["<", "<=", ">", ">="].includes(relation)) {
    refuse(`use the relation ${shown(relation)}`, 'give "<", "<=", ">" or ">="');
  }
  const sign = relation[0] === ">" ? 1 : -1, least = relation.length === 1 ? 1 : 0;
  const n = items.length, found = new Int32Array(n), none = step > 0 ? n : -1;
  if (n === 1) checkOrdered(items[0]);
  // The answers so far, followed from the neighbour, are the stack.
  for (let i = none - step; i >= 0 && i < n; i -= step) {
    let j = i + step;
    while (j !== none && sign * compareNaturally(items[j], items[i]) < least) j = found[j];
    found[i] = j;
  }
  return found;
}
