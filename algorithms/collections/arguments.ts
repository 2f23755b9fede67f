// How the containers read their arguments. Their methods are too hot for a rest parameter, so they
// pass `arguments`, which makes no object unless the call is an unusual one.

import { isCallback } from "../internal/arguments.ts";
import { refuse } from "../internal/checks.ts";

/** Throws on a call such as `set.add(x, y)`, which would otherwise lose `y`. */
export function checkCallback(given: ArrayLike<unknown>): void {
  if (!isCallback(given, 1)) refuseExtra(given);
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

/** A constructor's items and its order, which may have come either way round, or alone. */
export function itemsAndOrder<Item, Order>(
  first: Iterable<Item> | Order | undefined,
  second: Iterable<Item> | Order | undefined,
): [items: Iterable<Item>, order: Order | undefined] {
  const itemsFirst = first === undefined || Symbol.iterator in Object(first);
  const items = (itemsFirst ? first : second) ?? [];
  return [items as Iterable<Item>, (itemsFirst ? second : first) as Order | undefined];
}
