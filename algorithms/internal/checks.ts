// The argument checks that the whole library shares. Each stays small enough for V8 to inline, and
// builds its message in a function of its own.

/** Throws a `RangeError` that reads "Cannot `action`: `cause`". */
export function refuse(action: string, cause: string): never {
  throw new RangeError(`Cannot ${action}: ${cause}`);
}

/** Throws unless `i` is an integer in `[0, length)`. */
export function checkIndex(i: number, length: number): void {
  if (i >>> 0 !== i || i >= length) badIndex(i, length);
}

function badIndex(i: number, length: number): never {
  refuse(`use index ${i}`, `it is not an integer in [0, ${length})`);
}

/** Throws unless `l` and `r` are integers with `0 <= l <= r <= length`. */
export function checkRange(l: number, r: number, length: number): void {
  if (l >>> 0 !== l || r >>> 0 !== r || l > r || r > length) badRange(l, r, length);
}

function badRange(l: number, r: number, length: number): never {
  refuse(`use range [${l}, ${r})`, `it needs integers with 0 <= l <= r <= ${length}`);
}

/** Throws unless `size` is an integer in `[0, 2^31)`. */
export function checkSize(size: number): void {
  if ((size | 0) !== size || size < 0) {
    refuse(`use size ${size}`, "it is not an integer in [0, 2^31)");
  }
}

/** Returns `value`, or throws if it is NaN or past 2^53 - 1 in size, where it may have been rounded. */
export function exact(value: number): number {
  if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) inexact(value);
  return value;
}

function inexact(value: number): never {
  refuse(`keep ${value} exact`, "numbers hold integers only up to 2^53 - 1; use bigint");
}

/** Returns `value`, or throws if it is NaN or no number at all, and so has no place in an order. */
export function checkNumber(value: number): number {
  if (typeof value !== "number" || value !== value) notNumber(value);
  return value;
}

function notNumber(value: unknown): never {
  const kind = value === undefined ? "" : `the ${typeof value} `;
  refuse(`use ${kind}${String(value)}`, "only a number other than NaN will do");
}

/** Returns `value`, or throws unless it is a number that can take part in an exact sum. */
export function checkTerm(value: number): number {
  return exact(checkNumber(value));
}
