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

/** The rows of a matrix, in a new array. Throws unless each has a length, and all the same one. */
export function rowsOf<Row extends ArrayLike<unknown>>(matrix: Items<Row>): Row[] {
  const list = arrayLike(matrix), rows: Row[] = [];
  for (let y = 0; y < list.length; y++) {
    const row = rows[y] = list[y];
    if (typeof row?.length !== "number") refuse(`use row ${y}`, "it is not an array or a string");
    if (row.length !== rows[0].length) {
      refuse(`use row ${y}`, `its length is ${row.length}, but row 0 has ${rows[0].length}`);
    }
  }
  return rows;
}
