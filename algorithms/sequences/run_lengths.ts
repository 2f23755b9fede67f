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
export function runLengths<T>(items: Iterable<T>): [item: T, length: number][] {
  const runs: [T, number][] = [];
  let run: [T, number] | undefined;
  for (const item of items) {
    if (run && run[0] === item) run[1]++;
    else runs.push(run = [item, 1]);
  }
  return runs;
}
