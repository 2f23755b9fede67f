import { madeNaN } from "./missing.ts";
import { show, showOperation, sites } from "./report.ts";
import {
  confirmRounded,
  isKept,
  isOrdinary,
  reportConversion,
  reportRounding,
  suspect,
} from "./suspects.ts";

/** `+`, `-`, `*` or `**` gave NaN, or a number past 2^53 - 1 in size. */
export function arithmetic(id: number, a: unknown, b: unknown, result: number): void {
  // Kept this short so that it is inlined where infinity stands for "no value".
  if (result === Infinity && (a === Infinity || b === Infinity)) return;
  if (result === -Infinity && (a === -Infinity || b === -Infinity || b === Infinity)) return;
  inexact(id, a, b, result);
}

function inexact(id: number, a: unknown, b: unknown, result: number): void {
  const site = sites[id];
  if (result !== result) return gaveNaN(id, a, b);
  if (site.done || typeof a !== "number" || typeof b !== "number") return;
  // An exact result is kept too, which spares the bigints when it comes again, as `2 ** 60` may.
  const harmless = site.patient || !isOrdinary(a) || !isOrdinary(b) || isKept(id, a, b, result);
  if (harmless || !reportRounding(site, a, b, result)) suspect(id, a, b, result);
}

/** `%` gave NaN or a negative number, or its dividend is past 2^53 - 1 in size. */
export function remainder(id: number, a: unknown, b: unknown, result: number | bigint): void {
  if (result !== result) return gaveNaN(id, a, b);
  if (typeof a === "number" && !(Math.abs(a) < 2 ** 53)) confirmRounded(a);
  if (result < 0 && Object(a) !== a && Object(b) !== b) {
    suspect(id, Number(a), Number(b), Number(result));
  }
}

/** `/` gave NaN, or its dividend was just computed and is past 2^53 - 1 in size. */
export function quotient(id: number, a: unknown, b: unknown, result: number): void {
  if (result !== result) return gaveNaN(id, a, b);
  // A whole quotient shows that this is no real arithmetic, as in `n * (n - 1) / 2`.
  if (Number.isInteger(result) && isOrdinary(b as number)) confirmRounded(a as number, true);
}

function gaveNaN(id: number, a: unknown, b: unknown): void {
  madeNaN(sites[id], [a, b], () => showOperation(sites[id], a, b), sites[id].expectsNaN);
}

/** A sign before `value` gave NaN, or a number past 2^53 - 1 in size. */
export function converted(id: number, value: unknown, result: number): void {
  if (typeof value !== "number" || value !== value) computed(id, result, value);
}

/** A built-in gave NaN or a number past 2^53 - 1 in size, or `BigInt` was given such a number. */
export function computed(id: number, result: number | bigint, ...values: unknown[]): void {
  const site = sites[id], { operator } = site, [value] = values;
  const call = (): string => `${operator}(${values.map((value) => show(value)).join(", ")})`;
  if (typeof result === "bigint") confirmRounded(value as number);
  else if (result !== result) {
    // Text that is no number, such as a last empty line, is often converted and never used.
    madeNaN(site, values, call, site.expectsNaN || !operator.startsWith("Math."));
  } else if (operator === "Math.pow") arithmetic(id, value, values[1], result);
  else if (
    typeof value === "bigint" || (typeof value === "string" && /^\s*-?\d+\s*$/.test(value))
  ) {
    if (site.patient) suspect(id, result, NaN, result);
    else reportConversion(site, show(value));
  }
}
