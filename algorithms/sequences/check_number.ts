import { refuse } from "../checks.ts";

/** Returns `value`, or throws if it is NaN or no number at all, and so has no place in an order. */
export function checkNumber(value: number): number {
  if (typeof value !== "number" || value !== value) notNumber(value);
  return value;
}

function notNumber(value: unknown): never {
  refuse(`use the ${typeof value} ${String(value)}`, "only a number other than NaN will do");
}
