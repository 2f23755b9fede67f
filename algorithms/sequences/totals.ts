import { checkArity, type Optional, optional } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkNumber, checkTerm, refuse } from "../internal/checks.ts";
import { compareNaturally, type Ordered, shown } from "../internal/comparator.ts";
import { toBigint } from "../internal/integers.ts";
import { isWide, type Numeric, type Widened } from "../internal/wide.ts";

/**
 * The sum of `values`. On numbers it throws if a value or a running sum passes 2^53 - 1 in size. With
 * a bigint among them, or as `start`, it is a bigint of any size. So `sum(a, 0n)` is exact for any
 * integers, and is a bigint even if `a` is empty. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(sum([3, 1, 4]), 8);
 * assert.equal(sum([2 ** 52, 2 ** 52, 1], 0n), 2n ** 53n + 1n);
 * ```
 */
export function sum(values: Items<Numeric>, start: bigint): bigint;
export function sum<T extends Numeric>(values: Items<T>): Widened<T>;
export function sum(values: Items<number>): number;
export function sum(items: Items<Numeric>, ...rest: Optional<bigint>): Numeric {
  const start = optional(items, rest, null), values = arrayLike(items);
  if (typeof start === "bigint") return start + sumOfBigints(values);
  if (start !== null) {
    refuse(`start a sum from ${shown(start)}`, "only a bigint may follow the values");
  }
  const total = sumOfNumbers(values as ArrayLike<number>);
  if (total === total && values.length > 0) return total;
  if (isWide(values)) return sumOfBigints(values);
  for (let i = 0; i < values.length; i++) checkTerm(values[i] as number);
  return values.length > 0 ? tooLarge() : 0;
}

// NaN unless all are numbers, and they and every running sum are within 2^53 - 1 in size.
function sumOfNumbers(values: ArrayLike<number>): number {
  // No value or running sum is greater in size than `bound`, so mostly one test serves for all.
  let total = 0, bound = 0;
  for (let i = 0, n = values.length; i < n; i++) {
    const value = values[i];
    if (typeof value !== "number") return NaN;
    total += value;
    bound += Math.abs(value);
  }
  return bound < 2 ** 53 || staysExact(values) ? total : NaN;
}

function staysExact(values: ArrayLike<number>): boolean {
  for (let i = 0, total = 0; i < values.length; i++) {
    if (!(Math.abs(values[i]) < 2 ** 53 && Math.abs(total += values[i]) < 2 ** 53)) return false;
  }
  return true;
}

function tooLarge(): never {
  refuse("keep the sum exact", "it passes 2^53 - 1; sum(values, 0n) gives it as a bigint");
}

let cell: BigInt64Array | undefined;

// A bigint that is carried round a loop is allocated at each step, but one in a cell is not.
function sumOfBigints(values: ArrayLike<Numeric>): bigint {
  if (values.length > 64 && values instanceof BigInt64Array) return sumOfHalves(values);
  const part = cell ??= new BigInt64Array(1);
  let spilled = part[0] = 0n;
  for (let i = 0; i < values.length; i++) {
    const next = part[0] + toBigint(values[i]);
    if (BigInt.asIntN(64, next) === next) part[0] = next;
    else spilled += next - part[0];
  }
  return spilled + part[0];
}

// Doubles hold the sums of 2^20 low halves and of as many high ones exactly. The low ones are taken
// less 2^31, since a signed integer turns into a double sooner.
function sumOfHalves(values: BigInt64Array): bigint {
  const halves = new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
  let total = 0n;
  for (let from = 0; from < halves.length; from += 2 ** 21) {
    const to = Math.min(halves.length, from + 2 ** 21) | 0;
    let low = (to - from) * 2 ** 30, high = -0;
    for (let i = from | 0; i < to; i = i + 2 | 0) {
      low += halves[i] ^ 1 << 31;
      high += halves[i | 1];
    }
    total += (BigInt(high) << 32n) + BigInt(low);
  }
  return total;
}

/**
 * How many of `items` pass a test, which also gets the index, or how many equal a value in the
 * natural order, so tuples count by their parts. The items of a string are its characters. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(count("#..#", "#"), 2);
 * assert.equal(count([3, 1, 4], (x) => x > 1), 2);
 * ```
 */
export function count<T>(items: Items<T>, test: (item: T, i: number) => unknown): number;
export function count<T extends Ordered>(items: Items<T>, value: T): number;
export function count(items: Items<unknown>, wanted: unknown): number {
  checkArity(arguments.length, 2);
  if (typeof items === "string") {
    if (typeof wanted === "string" && [...wanted].length !== 1) {
      refuse(`count ${shown(wanted)}`, "the items of a string are single characters");
    }
    items = [...items];
  }
  const list = arrayLike(items);
  let total = 0;
  for (let i = 0; i < list.length; i++) {
    const item = list[i];
    if (typeof wanted === "function" ? wanted(item, i) : compareNaturally(item, wanted) === 0) {
      total++;
    }
  }
  return total;
}

/**
 * The size of a number or a bigint. NaN and `undefined` throw. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([abs(-3), abs(-3n)], [3, 3n]);
 * ```
 */
export function abs<T extends Numeric>(value: T): Widened<T>;
export function abs(value: Numeric): Numeric {
  // A branch on the sign is mispredicted, which takes longer than the product.
  if (typeof value === "bigint") return value * BigInt(1 - 2 * +(value < 0n));
  return Math.abs(checkNumber(value));
}
