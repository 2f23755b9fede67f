// The arithmetic of the presets, on a column of doubles or of 64-bit integers. A result that cannot
// be known is "lost". That spreads to just the results that depend on it, and reading one throws.

import { refuse } from "../internal/checks.ts";
import { type Numeric, toCell } from "../internal/wide.ts";

/** Where the action of a node lies, after its product. */
export const MUL = 1, ADD = 2;

// What a wide cell holds for Infinity and for NaN. As the least of all, LOST wins every minimum.
const INFINITE = 0x7fffffffffffffffn, LOST = -0x8000000000000000n;
const MAX = Number.MAX_SAFE_INTEGER;

/** The cell for a caller's `value`, which may be infinite. */
export function encode(wide: boolean, value: Numeric): number {
  if (wide && typeof value === "number" && Math.abs(value) === Infinity) {
    return (value > 0 ? INFINITE : -INFINITE) as never;
  }
  const cell = toCell(wide, value);
  if (wide && decode(cell) !== cell) {
    refuse(`use ${value}`, "it is not below 2^63 - 1 in size; for no value, use Infinity");
  }
  return cell;
}

/** The value of a cell, where a lost one is NaN. */
export function decode(cell: Numeric): number {
  if (typeof cell === "number" || isSmall(cell)) return cell as number;
  if (cell === LOST) return NaN;
  return cell === INFINITE ? Infinity : cell === -INFINITE ? -Infinity : cell as never;
}

/** Returns a decoded `value`, or throws if it is lost, or is a number that may have been rounded. */
export function checkExact(wide: boolean, value: number): number {
  if (typeof value === "number" && !(Math.abs(value) <= MAX) && Math.abs(value) !== Infinity) {
    const cause = wide ? "did not fit in 64 bits" : "passed 2^53 - 1; build the tree from bigints";
    refuse("give the result exactly", `a value on the way to it ${cause}`);
  }
  return value;
}

/** Makes the cell `to` the sum of two others. */
export function addCells(cells: Float64Array, to: number, i: number, j: number): void {
  const a = cells[i], b = cells[j];
  if (typeof a === "number") {
    cells[to] = Math.abs(a) + Math.abs(b) <= MAX ? a + b : largeMulAdd(1, a, b, 1);
  } else if (isSmall(a) && isSmall(b) && isSmall(a + b)) cells[to] = a + b;
  else cells[to] = largeWideMulAdd(1n, a, b as never, 1) as never;
}

/** Makes the cell `to` the sum of the cells `[first, end)`. They are at most 32, and cell 0 is zero. */
export function addRow(cells: Float64Array, to: number, first: number, end: number): void {
  if (typeof cells[0] === "number") {
    let sum = 0, bulk = 0;
    for (let at = first; at < end; at++) sum += cells[at], bulk += Math.abs(cells[at]);
    if (bulk <= MAX) return void (cells[to] = sum);
  } else if (addModestRow(cells as never, to, first, end)) return;
  cells[to] = cells[0];
  for (let at = first; at < end; at++) addCells(cells, to, to, at);
}

// Adds up a row, and tells whether all of it was modest. Pairs halve the trips through the cell.
function addModestRow(cells: BigInt64Array, to: number, first: number, end: number): boolean {
  cells[to] = 0n;
  for (let at = first; at < end; at += 2) {
    const a = cells[at], b = cells[at + 1 < end ? at + 1 : 0];
    if (!isModest(a) || !isModest(b)) return false;
    cells[to] = BigInt.asIntN(64, cells[to] + a + b);
  }
  return true;
}

/** Adds the cell `term` to the wide cells from `at` on, while all are modest. Returns where it ends. */
export function shiftModestRow(
  cells: BigInt64Array,
  at: number,
  end: number,
  term: number,
): number {
  const add = cells[term];
  if (!isModest(add)) return at;
  for (; at < end && isModest(cells[at]); at++) cells[at] = BigInt.asIntN(64, cells[at] + add);
  return at;
}

/** `addCells` and then `mulAdd` in one, if the action only adds and all is modest. Tells which. */
export function addModestUnder(
  cells: BigInt64Array,
  to: number,
  i: number,
  j: number,
  from: number,
  times: number,
): boolean {
  const a = cells[i], b = cells[j], add = cells[from + ADD];
  if (cells[from + MUL] !== 1n || !isModest(a) || !isModest(b) || !isModest(add)) return false;
  const term = add * BigInt(times | 0);
  if (!isModest(term)) return false;
  cells[to] = BigInt.asIntN(64, a + b + term);
  return true;
}

// Whether a wide cell is so small that a sum of 32 such needs no check.
function isModest(cell: bigint): boolean {
  return BigInt.asIntN(58, cell) === cell;
}

/** Makes the cell `to` `mul * cells[i] + add * times`, by the action of the node at `from`. */
export function mulAdd(
  cells: Float64Array,
  to: number,
  i: number,
  from: number,
  times: number,
): void {
  const x = cells[i];
  if (typeof x !== "number") return wideMulAdd(cells as never, to, i, from, times);
  const mul = cells[from + MUL], add = cells[from + ADD], product = mul * x, term = add * times;
  if (Math.abs(product) + Math.abs(term) <= MAX) cells[to] = product + term;
  else cells[to] = largeMulAdd(mul, x, add, times);
}

function wideMulAdd(
  cells: BigInt64Array,
  to: number,
  i: number,
  from: number,
  times: number,
): void {
  const mul = cells[from + MUL], x = cells[i], add = cells[from + ADD];
  if (isSmall(mul) && isSmall(x) && isSmall(add)) {
    const sum = mul * x + add * BigInt(times | 0);
    if (isSmall(sum)) return void (cells[to] = sum);
  }
  cells[to] = largeWideMulAdd(mul, x, add, times);
}

// Whether a wide cell is in [-2^62, 2^62), and so stands for itself. V8 does this in registers.
function isSmall(cell: Numeric): boolean {
  return BigInt.asIntN(63, cell as bigint) === cell;
}

// A factor of 0 forgets even what was lost. A rounded number is kept for as long as it stays large,
// so that 1e18 goes on losing to small ones; it is lost once a subtraction could bring it back.
function largeMulAdd(mul: number, x: number, add: number, times: number): number {
  const product = mul === 0 ? 0 : mul * x, term = times === 0 ? 0 : add * times;
  const sum = product + term, a = Math.abs(product), b = Math.abs(term);
  if (Math.abs(sum) === Infinity) return Number.isFinite(x) && Number.isFinite(add) ? NaN : sum;
  if (product * term >= 0 || Math.max(a, b) <= MAX) return sum;
  return Math.min(a, b) <= MAX && Math.abs(sum) > 2 * MAX ? sum : NaN;
}

function largeWideMulAdd(mul: bigint, x: bigint, add: bigint, times: number): bigint {
  if (mul === 0n) x = 0n;
  if (times === 0) add = 0n;
  if (mul === LOST || x === LOST || add === LOST) return LOST;
  if (x === INFINITE || x === -INFINITE) return mul > 0n ? x : -x;
  if (add === INFINITE || add === -INFINITE) return add;
  const sum = mul * x + add * BigInt(times);
  return -INFINITE < sum && sum < INFINITE ? sum : LOST;
}
