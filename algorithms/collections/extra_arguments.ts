// For methods that are too hot for a rest parameter. Call these only once `arguments.length` is
// known to be too great, so that the usual call makes no object.

import { isFromMap } from "../internal/arguments.ts";
import { refuse } from "../internal/checks.ts";

/** Whether the call came from `map`, `filter` or `forEach`, which meant only the first argument. */
export function isCallback(given: ArrayLike<unknown>): boolean {
  return given.length === 3 && isFromMap(given[0], [given[1], given[2]]);
}

/** Throws on a call such as `set.add(x, y)`, which would otherwise lose `y`. */
export function checkCallback(given: ArrayLike<unknown>): void {
  if (!isCallback(given)) refuseExtra(given);
}

/** Throws the error for a call with too many arguments. */
export function refuseExtra(given: ArrayLike<unknown>): never {
  refuse(`use ${given.length} arguments`, "pass one item a call, and write a tuple as [x, y]");
}

/** The second argument, or `absent` if none was meant. An `undefined` that was passed is kept. */
export function secondOr<T>(given: ArrayLike<unknown>, absent: T): T {
  if (given.length === 2) return given[1] as T;
  if (given.length > 2) checkCallback(given);
  return absent;
}
