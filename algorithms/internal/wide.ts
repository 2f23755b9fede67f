// One algorithm for doubles and for 64-bit integers. Operators act alike on the two, so the code is
// written once, in the types of its number form: where it is "wide", a `Float64Array` is really a
// `BigInt64Array`, and a `number` is a bigint.
//
// V8 keeps a bigint in a register, as fast as a double, on its way from a cell through `+`, `-`,
// `*`, comparisons with bigints and `fit` to a cell. It allocates one that is carried round a loop,
// kept in a field, negated (write `zero - x`), or passed to a call that is not inlined. Comparing a
// bigint with a number, even 0 or Infinity, and `Number(x)` are calls into the runtime.

import { checkNumber, checkTerm, exact, refuse } from "./checks.ts";
import { toBigint } from "./integers.ts";

/** A value of either type. */
export type Numeric = number | bigint;

/** The type of a result computed from values of type `T`: bigint if any may be one. */
export type Widened<T> = [Extract<T, bigint>] extends [never] ? number : bigint;

/** A result that may also be Infinity or -Infinity, which stand for no value. */
export type OrInfinite<T> = Widened<T> | number;

/** The typed array that holds values of type `T`. */
export type ColumnOf<T> = [Extract<T, bigint>] extends [never] ? Float64Array : BigInt64Array;

/** Whether `values` need a wide column: they are a 64-bit array, or any is a bigint. O(n). */
export function isWide(values: ArrayLike<unknown>): boolean {
  if (ArrayBuffer.isView(values)) {
    return values instanceof BigInt64Array || values instanceof BigUint64Array;
  }
  for (let i = 0; i < values.length; i++) if (typeof values[i] === "bigint") return true;
  // `Reader` marks an empty list that would have held bigints.
  return values.length === 0 && (values as { zero?: unknown }).zero === 0n;
}

/** A column of `length` zeros. */
export function newColumn(wide: boolean, length: number): Float64Array {
  return wide ? new BigInt64Array(length) as unknown as Float64Array : new Float64Array(length);
}

/** The small integer `value`, such as 0 or a length, in the type of a column. Unchecked. */
export function small(wide: boolean, value: number): number {
  return (wide ? BigInt(value) : value) as number;
}

/**
 * Returns `value`, which was just computed, or throws if a cell would not hold it exactly: a number
 * past 2^53 - 1 in size, or a bigint outside `[-2^63, 2^63)`, which a store would wrap.
 */
export function fit(value: number): number {
  if (typeof value !== "bigint") return exact(value);
  if (BigInt.asIntN(64, value) !== value) tooWide(value);
  return value;
}

/** Whether `fit` accepts `value`. */
export function fits(value: number): boolean {
  return typeof value === "bigint"
    ? BigInt.asIntN(64, value) === value
    : Math.abs(value) <= Number.MAX_SAFE_INTEGER;
}

function tooWide(value: bigint): never {
  refuse(`keep ${value} exact`, "it does not fit in 64 bits, which hold [-2^63, 2^63)");
}

/**
 * A caller's `value` in the type of a column, or an error. A wide column also takes a number that is
 * an exact integer. The other kind takes any number but NaN, and no bigint.
 */
export function toCell(wide: boolean, value: Numeric): number {
  if (wide) return fit(toBigint(value) as unknown as number);
  if (typeof value === "bigint") notWide(value);
  return checkNumber(value);
}

/** As `toCell`, for a value that will be added up: a number must be within 2^53 - 1 in size. */
export function toTerm(wide: boolean, value: Numeric): number {
  if (typeof value === "number" && fits(value) && !wide) return value;
  return wide ? toCell(true, value) : checkTerm(toCell(false, value));
}

function notWide(value: bigint): never {
  refuse(
    `use the bigint ${value} among numbers`,
    "start from bigints, such as a BigInt64Array, or convert it with Number()",
  );
}
