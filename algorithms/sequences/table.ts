import { checkArity } from "../internal/arguments.ts";
import { checkSize, refuse } from "../internal/checks.ts";
import { shown } from "../internal/comparator.ts";

type Shape = number | readonly [number, ...number[]];

/** `Row`, nested in an array for each size of `S` but the last. */
export type Table<S, Row> = S extends readonly [number, number, ...infer Rest]
  ? Table<[number, ...Rest], Row>[]
  : Row;

type Primitive = number | bigint | boolean | string | null;
type Unliteral<T> = T extends number ? number
  : T extends bigint ? bigint
  : T extends boolean ? boolean
  : T extends string ? string
  : T;
// `() => 1` should not make a table that can hold only 1. A union of strings is kept, though.
type Computed<T> = T extends string ? T : Unliteral<T>;
type TypedRow<T> = { length: number; [i: number]: T; fill(value: T): unknown };

// About 2 GiB of plain arrays, which is more than any judge gives.
const MOST_CELLS = 268435456;

/**
 * Nested arrays of the sizes in `shape`, with no row shared. Each cell is `fill`, or what `fill`
 * returns for its indices: that is the way to give each an object of its own. The rows are plain
 * arrays, which hold any value whole, and numbers unboxed in 8 bytes. Up to 2^28 cells. O(cells).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const dp = table([3, 2], Infinity); // number[][]
 * dp[0][1] = 5;
 * assert.deepEqual(dp[1], [Infinity, Infinity]);
 * assert.deepEqual(table([2, 2], (y, x) => y * 2 + x), [[0, 1], [2, 3]]);
 *
 * const adjacent = table(2, (): number[] => []);
 * assert.notEqual(adjacent[0], adjacent[1]);
 * ```
 */
export function table<const S extends Shape, T extends Primitive>(
  shape: S,
  fill: T,
): Table<S, Unliteral<T>[]>;
export function table<const S extends Shape, T>(
  shape: S,
  fill: (...indices: number[]) => T,
): Table<S, Computed<T>[]>;
/**
 * A table whose rows are typed arrays: smaller, or with `BigInt64Array` faster, but what is stored
 * in them later is cut to fit, as in C++. `fill` must fit.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(table([2, 2], -1, Int8Array)[1], Int8Array.of(-1, -1));
 * ```
 */
export function table<const S extends Shape, Row extends TypedRow<number> | TypedRow<bigint>>(
  shape: S,
  fill: Row[number],
  Row: { new (length: number): unknown; readonly prototype: Row; BYTES_PER_ELEMENT: number },
): Table<S, Row>;
export function table(shape: Shape, fill: unknown, Row?: unknown): unknown {
  checkArity(arguments.length, 3);
  const sizes = Array.isArray(shape) ? shape as number[] : [shape as number],
    last = sizes.length - 1;
  let cells = 1;
  for (let i = 0; i < sizes.length || i === 0; i++) {
    checkSize(sizes[i]);
    cells *= sizes[i] || 1;
  }
  if (arguments.length > 2) {
    checkSize(cells);
    const model = typedRow(Row as Int32ArrayConstructor, sizes[last], fill as number);
    return nest(sizes, 0, [], () => model.slice());
  }
  checkCells(cells);
  if (typeof fill === "function") {
    return nest(sizes, 0, [], (indices) => computedRow(sizes[last], fill as Fill, indices, last));
  }
  if (fill === undefined || typeof fill === "object" && fill !== null) {
    refuse(`fill a table with ${shown(fill)}`, "give a value, or a function such as () => []");
  }
  const model = filledRow(sizes[last], fill);
  return last === 0 ? model : nest(sizes, 0, [], () => model.slice());
}

/** Returns `count`, or throws if plain arrays of that many cells would not fit in memory. */
export function checkCells(count: number): number {
  if (count > MOST_CELLS) refuse(`make ${count} cells`, "the limit is 2^28");
  return count;
}

type Fill = (...indices: number[]) => unknown;

// `indices` holds the place of the part in hand, in its first `depth` items.
function nest(
  sizes: number[],
  depth: number,
  indices: number[],
  rowAt: (indices: number[]) => unknown,
): unknown {
  if (depth === sizes.length - 1) return rowAt(indices);
  const parts = new Array(sizes[depth]);
  for (let i = 0; i < parts.length; i++) {
    indices[depth] = i;
    parts[i] = nest(sizes, depth + 1, indices, rowAt);
  }
  return parts;
}

// It grows by doubling, since past 2^25 items `new Array(length)` gives a hash table.
function filledRow(length: number, fill: unknown): unknown[] {
  let row: unknown[] = [fill];
  // Numbers start as doubles, so that no row has to change its form once a value passes 2^31. A
  // store that saw other values too would make V8 box them.
  if (typeof fill === "number") (row = [0.5])[0] = fill;
  if (length <= 32) { while (row.length < length) row.push(fill); }
  while (row.length < length) row = row.concat(row.slice(0, length - row.length));
  return length === 0 ? [] : row;
}

function computedRow(length: number, fill: Fill, indices: number[], last: number): unknown[] {
  const row = new Array(length);
  for (let i = 0; i < length; i++) {
    indices[last] = i;
    if ((row[i] = fill(...indices)) === undefined) {
      refuse(`fill cell [${indices.join(", ")}] of a table`, "the function returned undefined");
    }
  }
  return row;
}

function typedRow(Row: Int32ArrayConstructor, length: number, fill: number): Int32Array {
  if (!Row?.BYTES_PER_ELEMENT) refuse("make a table", "write table([height, width], fill)");
  if (![fill].includes(Row.of(fill)[0])) {
    refuse(`fill a table with ${shown(fill)}`, `it does not fit in ${Row.name}`);
  }
  return new Row(length).fill(fill);
}
