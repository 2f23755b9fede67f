import { checkAlone, type Optional } from "../internal/arguments.ts";

/**
 * Run-length encoding: each stretch of items that are `===`, as `[item, length]`. A string is taken
 * by code point. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(runLengths("aaba"), [["a", 2], ["b", 1], ["a", 1]]);
 * ```
 */
export function runLengths<T>(items: Iterable<T>, ...none: Optional): [item: T, length: number][] {
  checkAlone(items, none);
  const runs: [T, number][] = [];
  let run: [T, number] | undefined;
  for (const item of items) {
    if (run && run[0] === item) run[1]++;
    else runs.push(run = [item, 1]);
  }
  return runs;
}
