import { refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { type Modular, modularOf } from "../modular/modular.ts";
import { addMultiple } from "../modular/residues.ts";
import { KrylovBasis } from "./krylov.ts";
import { notPrime, primeFieldOf } from "./prime_field.ts";
import { checkWidth, matrixOf, type Rows } from "./rows.ts";

/**
 * The n + 1 coefficients of `det(xI - a)`, the constant first, modulo a prime below 2^31. O(n³).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(characteristicPolynomial([[1, 1], [1, 0]], 7), [6, 6, 1]); // x² - x - 1
 * ```
 */
export function characteristicPolynomial(a: Rows, prime: Modular | number): number[] {
  const rows = matrixOf(a), n = rows.length, action = "take the characteristic polynomial";
  if (typeof prime === "string") refuse(action, "it needs a prime modulus");
  checkWidth(rows, n, action);
  const mod = modularOf(prime), field = primeFieldOf(mod) ?? notPrime(mod, action);
  const { chains } = new KrylovBasis(rows, field, (head, i) => head[i] = 1);
  // The vector that ends a chain gives the polynomial of the chain's block.
  let product = int32s(1).fill(1);
  for (const { start, amounts } of chains) {
    const longer = int32s(amounts.length + 1);
    longer.set(product, amounts.length - start);
    for (let k = start; k < amounts.length; k++) {
      addMultiple(longer, k - start, product, mod.sub(0, amounts[k]), mod.modulus);
    }
    product = longer;
  }
  return Array.from(product);
}
