import { checkArity } from "../internal/arguments.ts";
import { refuse } from "../internal/checks.ts";
import { floorDiv } from "./division.ts";
import { type Integer, toBigint } from "../internal/integers.ts";
import { lift } from "./reduction.ts";

/**
 * The sum of `⌊(a * i + b) / m⌋` for `i` in `[0, n)`, exactly, for integers of any size with `n >= 0`
 * and `m >= 1`. O(log m).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(floorSum(4, 10, 6, 3), 3n); // 0 + 0 + 1 + 2
 * ```
 */
export function floorSum(n: Integer, m: Integer, a: Integer, b: Integer): bigint {
  checkArity(arguments.length, 4);
  if (isBelow(n, 2 ** 31) && isBelow(m, 2 ** 31) && isBelow(a, m) && isBelow(b, m)) {
    return smallFloorSum(n | 0, m | 0, a | 0, b | 0);
  }
  let count = toBigint(n), divisor = toBigint(m), slope = toBigint(a), offset = toBigint(b);
  if (n < 0 || m < 1) refuse(`sum ${n} floors over ${m}`, "it needs n >= 0 and m >= 1");
  // The sum counts the lattice points under a line. Each round takes the whole parts out of the
  // slope and the offset, then swaps the axes, so the terms shrink as in Euclid's algorithm.
  let sum = 0n;
  while (count > 0n) {
    const rise = floorDiv(slope, divisor), base = floorDiv(offset, divisor);
    sum += count * (count - 1n) / 2n * rise + count * base;
    slope -= rise * divisor, offset -= base * divisor;
    if (count < 0x80000000n && divisor < 0x80000000n) {
      return sum + floorSum(Number(count), Number(divisor), Number(slope), Number(offset));
    }
    const top = slope * count + offset;
    [count, divisor, slope, offset] = [top / divisor, slope, divisor, top % divisor];
  }
  return sum;
}

function isBelow(value: Integer, limit: number): value is number {
  return typeof value === "number" && value >>> 0 === value && value < limit;
}

// The same rounds without bigints. The sum is below 2^62, so a double has it to within 2^20, and its
// low 32 bits settle the rest.
function smallFloorSum(n: number, m: number, a: number, b: number): bigint {
  let rough = 0, low = 0;
  // The whole part of b / m, which is left in b so that the next product need not wait for it.
  for (let base = 0;;) {
    // The rounded quotient of a * n + b by m is right, or one too many.
    const quotient = (a * n + b) * (1 / m) + 0.5 | 0;
    const excess = Math.imul(a, n) + b - Math.imul(quotient, m) | 0;
    n = quotient - base + (excess >> 31) | 0;
    if (n === 0) break;
    const rise = m / a | 0, slope = m - Math.imul(rise, a) | 0;
    b = lift(excess, m), base = b / a | 0, m = a, a = slope;
    rough += n * ((n - 1) / 2 * rise + base);
    low = low + Math.imul(Math.imul(n >> 1, n - 1 | 1), rise) + Math.imul(n, base) | 0;
  }
  return BigInt.asIntN(64, (BigInt(Math.round((rough - low) / 2 ** 32) | 0) << 32n) + BigInt(low));
}
