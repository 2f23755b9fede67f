import { int32s } from "../internal/slab.ts";
import { lessDot, type PrimeField } from "./prime_field.ts";
import type { Matrix } from "./rows.ts";
import { Span } from "./span.ts";

/** Basis vectors v, av, a²v, … from `start` on, and the next in that line by its `amounts` of each. */
export interface Chain {
  start: number;
  /** Its length is where the chain ends. */
  amounts: number[];
}

/**
 * A basis of chains v, av, a²v, …, each as long as it stays independent, modulo a prime. In that
 * basis the square matrix a is block triangular, with a block for each chain. O(n³).
 */
export class KrylovBasis {
  readonly vectors: Int32Array[] = [];
  readonly chains: Chain[] = [];
  readonly span: Span;
  readonly #modulus: number = 1;
  readonly #negated: Int32Array;

  /** Tries as the heads of the chains the vectors that `fill` makes of zeros, until they span all. */
  constructor(a: Matrix, field: PrimeField, fill: (head: Int32Array, attempt: number) => void) {
    const n = a.length, span = this.span = new Span(field, n, n);
    const negated = this.#negated = int32s(n * n);
    this.#modulus = field.mod.modulus;
    a.forEach((row, i) => {
      for (let j = 0; j < n; j++) negated[i * n + j] = field.mod.sub(0, row[j]);
    });
    for (let attempt = 0; span.rank < n; attempt++) {
      const start = span.rank;
      let vector = int32s(n);
      fill(vector, attempt);
      for (; span.add(vector); vector = this.after(vector)) this.vectors.push(vector);
      if (span.rank > start) this.chains.push({ start, amounts: span.express(vector)! });
    }
  }

  /** The matrix times `vector`. O(n²). */
  after(vector: Int32Array): Int32Array {
    const n = vector.length, next = int32s(n);
    for (let i = 0; i < n; i++) {
      next[i] = lessDot(0, this.#negated, i * n, vector, 0, n, this.#modulus);
    }
    return next;
  }
}
