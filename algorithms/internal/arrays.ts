import { refuse } from "./checks.ts";

/** Items in order: an array, a typed array, a string, or anything that `for … of` can walk. */
export type Items<T> = ArrayLike<T> | Iterable<T>;

/**
 * `items` itself if it has a length, else its items in a new array. Throws on anything that holds
 * no items, such as a lone number. The result may be the caller's, so it must not be changed or kept.
 */
export function arrayLike<T>(items: Items<T>): ArrayLike<T> {
  const sized = typeof (items as ArrayLike<T>)?.length === "number" && typeof items !== "function";
  return sized ? items as ArrayLike<T> : gather(items as Iterable<T>);
}

function gather<T>(items: Iterable<T>): T[] {
  if (typeof items?.[Symbol.iterator] !== "function") {
    refuse(`take items from a value of type ${typeof items}`, "give an array or another iterable");
  }
  return [...items];
}
