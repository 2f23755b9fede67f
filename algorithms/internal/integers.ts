// What the functions that take numbers or bigints share. Arithmetic operators act alike on the two
// types, so each such function is written once, in the types of its number form.

import { exact, refuse } from "./checks.ts";

/** An integer of either type. A number must be at most 2^53 - 1 in size. */
export type Integer = number | bigint;

/** Throws unless `value` is an integer up to 2^53 - 1 in size. */
export function checkInteger(value: number): void {
  if (!Number.isSafeInteger(value)) notInteger(value);
}

function notInteger(value: number): never {
  refuse(
    `use ${value}`,
    Number.isInteger(value)
      ? "past 2^53 - 1 it may have been rounded; use bigint"
      : "it is not an integer of type number",
  );
}

/** Throws unless `value` is an integer from 0 to 2^53 - 1. */
export function checkNatural(value: number): void {
  checkInteger(value);
  if (value < 0) refuse(`use ${value}`, "it is negative");
}

/** Throws unless `a` and `b` are both bigints, or both integers up to 2^53 - 1 in size. */
export function checkAlike(a: Integer, b: Integer): void {
  if (typeof a === "bigint" && typeof b === "bigint") return;
  if (typeof a === "bigint" || typeof b === "bigint") {
    refuse(`use ${a} with ${b}`, "only one of them is a bigint");
  }
  checkInteger(a);
  checkInteger(b);
}

/** `value` as a bigint. Throws on a number that is not an exact integer. */
export function toBigint(value: Integer): bigint {
  if (typeof value === "bigint") return value;
  checkInteger(value);
  return BigInt(value);
}

/** `value` itself, or a bigint as a number. Throws on a bigint past 2^53 - 1 in size. */
export function narrowed(value: Integer): number {
  if (typeof value !== "bigint") return value;
  if (!Number.isSafeInteger(Number(value))) refuse(`use ${value}`, "the limit is 2^53 - 1");
  return Number(value);
}

/** `value` in the type of `model`. Throws if that is number and it may have been rounded. */
export function like(model: Integer, value: Integer): number {
  return (typeof model === "bigint" ? BigInt(value) : exact(Number(value)) + 0) as number;
}

/** The size of `value`, in its own type, and never -0. */
export function abs(value: Integer): number {
  return (typeof value === "number" ? Math.abs(value) : value < 0n ? -value : value) as number;
}
