import { refuse } from "../checks.ts";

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
