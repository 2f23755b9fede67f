import { refuse } from "../internal/checks.ts";
import { checkAlike, type Integer, like } from "../internal/integers.ts";
import { floorMod, quotientOf } from "./division.ts";

/**
 * The least of `(a * i + b) mod m` for `i` in `[0, n)`, where `n >= 1` and `m >= 1`. The arguments are
 * all numbers or all bigints. O(log m).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(minLinearMod(4, 10, 7, 5), 2); // 5, 2, 9, 6
 * ```
 */
export function minLinearMod(n: number, m: number, a: number, b: number): number;
export function minLinearMod(n: bigint, m: bigint, a: bigint, b: bigint): bigint;
export function minLinearMod(n: Integer, m: Integer, a: Integer, b: Integer): Integer {
  checkAlike(n, m);
  if (n < 1 || m < 1) refuse(`take the least of ${n} values modulo ${m}`, "both must be positive");
  const modulus = m as number, one = like(m, 1);
  let least = floorMod(b as number, modulus), room = (n as number) - one;
  // Adding `riseStep` to i raises the value by `rise`, and adding `fallStep` lowers it by `fall`. As in
  // Euclid's algorithm, the two shrink through every fall that no shorter step beats.
  let rise = floorMod(a as number, modulus), riseStep = one, fall = modulus, fallStep = one - one;
  while (least) {
    if (fall <= least) {
      const times = quotientOf(least, fall), most = quotientOf(room, fallStep);
      if (most < times) return least - most * fall;
      least -= times * fall, room -= times * fallStep;
    } else if (!rise) break;
    else if (fall > rise) {
      const times = quotientOf(fall - least - one, rise) + one;
      const taken = times * rise < fall ? times : times - one;
      fall -= taken * rise, fallStep += taken * riseStep;
    } else {
      const times = quotientOf(rise, fall);
      rise -= times * fall, riseStep += times * fallStep;
    }
  }
  return least;
}
