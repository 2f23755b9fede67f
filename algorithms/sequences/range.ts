import { checkArity, isFromMap } from "../internal/arguments.ts";
import { refuse } from "../internal/checks.ts";
import { checkInteger, type Integer, toBigint } from "../internal/integers.ts";
import type { Widened } from "../internal/wide.ts";
import { checkCells } from "./table.ts";

/**
 * Python's `range`, as an array: the integers in `[0, hi)` or `[lo, hi)`, or from `lo` by `step` to
 * just short of `hi`. They are bigints if any argument is one. O(their count).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(range(3), [0, 1, 2]);
 * assert.deepEqual(range(5, 0, -2), [5, 3, 1]);
 * ```
 */
export function range<Ends extends [lo: Integer, hi?: Integer, step?: Integer]>(
  ...ends: Ends
): Widened<Ends[number]>[];
export function range(hi: number): number[];
export function range(first: Integer, ...rest: Integer[]): Integer[] {
  if (isFromMap(first, rest)) rest = [];
  checkArity(rest.length + 1, 3);
  const lo = rest.length > 0 ? first : 0, hi = rest.length > 0 ? rest[0] : first;
  const step = rest.length > 1 ? rest[1] : 1;
  if (step === 0 || step === 0n) refuse("make a range", "its step is 0");
  if (typeof lo === "bigint" || typeof hi === "bigint" || typeof step === "bigint") {
    const start = toBigint(lo), stride = toBigint(step), span = toBigint(hi) - start;
    const count = Number((span + stride - (stride > 0n ? 1n : -1n)) / stride);
    return progression(0, 1, count).map((i) => start + stride * BigInt(i));
  }
  checkInteger(lo);
  checkInteger(hi);
  checkInteger(step);
  checkInteger(hi - lo);
  return progression(lo, step, Math.ceil((hi - lo) / step));
}

function progression(start: number, step: number, count: number): number[] {
  const values = new Array<number>(checkCells(Math.max(0, count)));
  for (let i = 0; i < count; i++) values[i] = start + step * i;
  return values;
}
