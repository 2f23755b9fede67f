import { refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { type Modular, modularOf } from "../modular/modular.ts";
import { addMultiple } from "../modular/residues.ts";
import { checkedField } from "./fields.ts";
import { checkWidth, matrixOf, type Rows } from "./rows.ts";
import { Span } from "./span.ts";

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
  const mod = modularOf(prime), field = checkedField(mod, action), negated = int32s(n * n);
  rows.forEach((row, i) => {
    for (let j = 0; j < n; j++) negated[i * n + j] = mod.sub(0, row[j]);
  });
  // Chains v, av, a²v, ... make a basis in which the matrix is block triangular. The first vector of
  // a chain that depends on those before gives the polynomial of the chain's block.
  const span = new Span(field, n, n);
  let product = int32s(1).fill(1);
  for (let unit = 0; span.rank < n; unit++) {
    const start = span.rank;
    let vector = int32s(n);
    vector[unit] = 1;
    while (span.add(vector)) {
      const next = int32s(n);
      for (let i = 0; i < n; i++) next[i] = field.lessDot(0, negated, i * n, vector, 0, n, true);
      vector = next;
    }
    if (span.rank === start) continue;
    const amounts = span.express(vector)!, longer = int32s(span.rank + 1);
    longer.set(product, span.rank - start);
    for (let k = start; k < span.rank; k++) {
      addMultiple(longer, k - start, product, mod.sub(0, amounts[k]), mod.modulus);
    }
    product = longer;
  }
  return Array.from(product);
}
