// Powers of a matrix modulo a prime, through its Frobenius form.
//
// A vector is written by its amounts of a basis of chains v, av, a²v, …, so that on each chain it is
// a polynomial, and a multiplies by x. The end of a chain gives f(a) v = g, where g lies in the
// earlier chains. If f divides g on each of them, then u = v - g / f has f(a) u = 0, so a^k u is
// (x^k mod f) u. That is so when each head has the longest chain that is left, as a random one does
// but for a chance of about 1 / prime.

import { int32s } from "../internal/slab.ts";
import { addMultiple } from "../modular/residues.ts";
import { KrylovBasis } from "./krylov.ts";
import type { PrimeField } from "./prime_field.ts";
import { type Matrix, transposed } from "./rows.ts";

/**
 * Two matrices whose product is `a` to the power with these binary digits, or `undefined` after an
 * unlucky choice. O(n³ + n² bits).
 */
export function powerFactors(
  a: Matrix,
  bits: string,
  field: PrimeField,
): [Matrix, Matrix] | undefined {
  const n = a.length, m = field.mod.modulus;
  // The chains of the transpose are rows times powers of a.
  const basis = new KrylovBasis(transposed(a), field, (head) => {
    for (let i = 0; i < n; i++) head[i] = Math.random() * m;
  });
  // For each basis vector, its product with the power, and its place in its chain.
  const images: Int32Array[] = [], places: number[] = [];
  for (const { start, amounts } of basis.chains) {
    const rule = Int32Array.from(amounts.slice(start)), degree = rule.length;
    const earlier = divide(Int32Array.from(amounts.slice(0, start)), rule, m);
    if (earlier.some((term, i) => term !== 0 && places[i] < degree)) return undefined;
    // The image of v is that of u, which is `moved`, and that of the quotient.
    const power = powerOfX(bits, rule, m), moved = int32s(start + degree);
    let image = int32s(n);
    moved.set(power, start);
    earlier.subarray(degree).forEach((term, i) => {
      if (term === 0) return;
      addMultiple(moved, i, power, m - term, m);
      addMultiple(image, 0, images[i], term, m);
    });
    moved.forEach((term, i) => term && addMultiple(image, 0, basis.vectors[i], term, m));
    for (let place = 0; place < degree; place++) {
      images.push(image = place === 0 ? image : basis.after(image));
      places.push(place);
    }
  }
  return [basis.span.inverse(), images];
}

// Divides `terms` in place by x^degree - `rule`: the remainder stays below the quotient.
function divide(terms: Int32Array, rule: Int32Array, m: number): Int32Array {
  for (let i = terms.length - 1, degree = rule.length; i >= degree; i--) {
    if (terms[i] !== 0) addMultiple(terms, i - degree, rule, terms[i], m);
  }
  return terms;
}

// x to the power with these binary digits, modulo x^degree - `rule`.
function powerOfX(bits: string, rule: Int32Array, m: number): Int32Array {
  let power = int32s(1).fill(1);
  for (const bit of bits) {
    const square = int32s(2 * power.length - 1 + +bit);
    for (let i = 0; i < power.length; i++) addMultiple(square, i + +bit, power, power[i], m);
    power = divide(square, rule, m).subarray(0, rule.length);
  }
  return power;
}
