import { isCallback } from "../internal/arguments.ts";
import { refuse } from "../internal/checks.ts";
import { DeferredCall, type Wrapper } from "../internal/deferred_call.ts";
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
  if (Object.prototype.toString.call(compute) !== "[object Function]") {
    refuse("memoize", "give a plain function, or recursive() of a function*");
  }
  const index = new KeyIndex<Args>(), results: unknown[] = [];
  const arity = (compute as Wrapper).arity ?? compute.length;
  return (...args) => {
    // The index and the array that `map` adds would make every call a new one.
    if (arity > 0 && arity < args.length && isCallback(args, 1)) args.length = arity;
    const i = index.add(args);
    if (i === results.length) results.push(UNKNOWN);
    else if (results[i] !== UNKNOWN) return results[i] as Result;
    const result = compute(...args);
    if (result instanceof DeferredCall) storeOnReturn(result, results, i);
    else results[i] = result;
    return result;
  };
}

function storeOnReturn(call: DeferredCall, results: unknown[], i: number): void {
  call.onReturn = (result) => results[i] = result;
}
