import { refuse } from "../internal/checks.ts";
import { isTuple } from "../internal/comparator.ts";
import { KeyIndex } from "./key_index.ts";

// Stands for a result that is still being computed, or whose computation threw.
const UNKNOWN = {};

/**
 * A function that calls `compute` once for each list of arguments, and remembers the result. The
 * arguments are taken by value, as the keys of a `HashMap` are. To recurse, call what `memoize`
 * returned, and write the return type. Expected O(the arguments' length) for each call.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const paths = memoize((h: number, w: number): bigint =>
 *   h === 0 || w === 0 ? 1n : paths(h - 1, w) + paths(h, w - 1)
 * );
 * assert.equal(paths(30, 30), 118264581564861424n);
 * ```
 */
export function memoize<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  if (typeof compute !== "function") refuse("memoize", "the argument is not a function");
  const index = new KeyIndex<Args>(), results: unknown[] = [], arity = compute.length;
  return (...args) => {
    if (args.length === 3 && arity > 0 && arity < 3 && comesFromMap(args)) args.length = arity;
    const i = index.add(args);
    if (i === results.length) results.push(UNKNOWN);
    else if (results[i] !== UNKNOWN) return results[i] as Result;
    return results[i] = compute(...args);
  };
}

// `items.map(f)` also passes the index and the whole array, which would make every call a new one.
function comesFromMap([item, i, items]: unknown[]): boolean {
  return isTuple(items) && typeof i === "number" && items[i] === item;
}
