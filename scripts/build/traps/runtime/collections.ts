// The traps in the methods of arrays, sets and maps. Each hook gives back its last argument.

import { areAlike } from "./comparisons.ts";
import { isList, report, show, sites } from "./report.ts";
import { checkFits, isTyped, probeOf } from "./stores.ts";

/** About where a call overflows a default stack. */
const LONG_SPREAD = 100_000;
/** About where V8 starts to move every element on each `shift()`. */
const LONG_QUEUE = 16_000;

/** `array` is about to be sorted with no comparator. */
export function sorted<T>(id: number, array: T): T {
  if (!Array.isArray(array) || array.length < 2) return array;
  const first = Array.isArray(array[0]) ? array[0][0] : array[0];
  if (typeof first === "number" || typeof first === "bigint") {
    const site = sites[id];
    if (!site.done) {
      report(
        site,
        `${site.operator}() orders ${
          show(array)
        } as text, with 10 before 9; use the kit's sort, or a comparator`,
      );
    }
  }
  return array;
}

/** `array` is about to be sorted by `compare`, which gives a boolean. */
export function misordered<T>(id: number, array: unknown, compare: T): T {
  if (isList(array)) {
    report(
      sites[id],
      "the comparator gives a boolean, which leaves the order as it is; give a - b",
    );
  }
  return compare;
}

/** `holder` is about to be reduced by `combine`, which is one of the kit's that take any number of operands. */
export function reduced<T>(id: number, holder: unknown, combine: T): T {
  // An array also passes itself, by which the kit knows the index for what it is.
  if (!isList(holder)) {
    report(
      sites[id],
      "an iterator's reduce passes the index as a third operand; call the function on the iterator itself",
    );
  }
  return combine;
}

/** `Array.from` is about to map with the kit's `range`. */
export function ranged<T>(id: number, range: T): T {
  report(sites[id], "Array.from passes the index as the end of the range; give (n) => range(n)");
  return range;
}

/** `array` is about to be filled with `value`. */
export function filled<T>(id: number, array: unknown, value: T): T {
  const site = sites[id];
  if (site.done || !isList(array)) return value;
  if (isTyped(array)) checkFits(site, probeOf(array), value);
  else if (array.length > 1 && !site.lax && typeof value === "object" && !Object.isFrozen(value)) {
    const what = isList(value) ? "array" : "object";
    report(
      site,
      `fill puts one and the same ${what} in all ${array.length} places; use table, or Array.from with a function`,
    );
  }
  return value;
}

/** `values` is about to be spread into a call. */
export function spread<T>(id: number, values: T): T {
  const length = isList(values) ? values.length : values instanceof Set ? values.size : 0;
  if (length >= LONG_SPREAD) {
    report(
      sites[id],
      `spreading ${length} values into a call can overflow the stack; pass the array, as to the kit's max, or loop`,
    );
  }
  return values;
}

/** The front of `array` is about to change. */
export function shifted<T>(id: number, array: T): T {
  const site = sites[id];
  if (Array.isArray(array) && array.length >= LONG_QUEUE && ++site.count === 20) {
    report(
      site,
      `${site.operator}() in a loop moves all ${array.length} elements each time; use a Deque, or an index`,
    );
  }
  return array;
}

/** `key` is about to be looked up in `holder`, or, by a typed array's `set`, copied into it. */
export function keyed<T>(id: number, holder: unknown, key: T): T {
  // Kept this short so that it is inlined where keys are numbers or strings.
  if (typeof key === "object" && isList(key)) keyedByList(id, holder, key);
  return key;
}

function keyedByList(id: number, holder: unknown, key: ArrayLike<unknown>): void {
  const site = sites[id];
  if (site.done) return;
  if (holder instanceof Map || holder instanceof Set) {
    const [kind, cure] = holder instanceof Map ? ["Map", "HashMap"] : ["Set", "HashSet"];
    report(
      site,
      `a ${kind} tells the key ${show(key)} from another array that is alike; use ${cure}`,
    );
  } else if (isTyped(holder) && isList(holder)) {
    const probe = probeOf(holder);
    if (site.operator !== "set" || (isTyped(key) && probeOf(key) === probe)) return;
    for (let i = 0; i < key.length; i++) checkFits(site, probe, key[i]);
  } else if (
    Array.isArray(holder) && !holder.includes(key) &&
    holder.some((item) => isList(item) && areAlike(item, key))
  ) {
    report(
      site,
      `${site.operator} does not find ${show(key)}, though an array like it is there; use HashSet`,
    );
  }
}

/** A `Set` or a `Map` is about to be made of `items`. */
export function keys<T>(id: number, items: T): T {
  if (!Array.isArray(items)) return items;
  const [first] = items;
  if (sites[id].operator === "Set") keyed(id, new Set(), first);
  else if (Array.isArray(first)) keyed(id, new Map(), first[0]);
  return items;
}
