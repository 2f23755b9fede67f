import { int32s, lengthened } from "../internal/slab.ts";
import type { Numeric } from "../internal/wide.ts";
import type { Modular } from "../modular/modular.ts";
import { balanced, lift } from "../numbers/reduction.ts";
import { ADD, MUL } from "./exact_cells.ts";
import type { Affine } from "./monoid.ts";
import { copyNode, type LinkedNodes, repeatFirst } from "./nodes.ts";

/** Sums of residues under affine actions. A cell may hold its residue less the modulus. */
export class ModularSumNodes implements LinkedNodes<Numeric, Affine<Numeric>> {
  commute = true;
  #cells: Int32Array;
  readonly #stride: number = 0;
  readonly #mod: Modular;
  readonly #modulus: number = 1;
  readonly #reciprocal: number = 0.5;

  constructor(count: number, lazy: boolean, mod: Modular) {
    this.#cells = int32s(count * (this.#stride = lazy ? 3 : 1));
    this.#mod = mod;
    this.#modulus = mod.modulus;
    this.#reciprocal = 1 / mod.modulus;
    if (lazy) this.clearAction(0);
    repeatFirst(this.#cells, this.#stride);
  }

  read(node: number): number {
    return lift(this.#cells[node * this.#stride], this.#modulus);
  }

  write(node: number, value: Numeric): void {
    this.#cells[node * this.#stride] = this.#mod.of(value);
  }

  combine(to: number, left: number, right: number): void {
    const cells = this.#cells, stride = this.#stride, m = this.#modulus;
    cells[to * stride] = lift(cells[left * stride], m) - m + lift(cells[right * stride], m) | 0;
  }

  writeAction(node: number, { mul, add }: Affine<Numeric>): void {
    this.#cells[3 * node + ADD] = this.#mod.of(add);
    if ((this.#cells[3 * node + MUL] = this.#mod.of(mul)) !== 1) this.commute = false;
  }

  copy(to: number, from: number): void {
    copyNode(this.#cells, this.#stride, to, from);
  }

  grown(count: number): this {
    this.#cells = lengthened(this.#cells, count * this.#stride);
    return this;
  }

  clearAction(node: number): void {
    this.#cells[3 * node + MUL] = 1;
    this.#cells[3 * node + ADD] = 0;
  }

  receive(first: number, end: number, from: number, length: number): void {
    const cells = this.#cells, m = this.#modulus;
    const mul = cells[3 * from + MUL], add = cells[3 * from + ADD], gain = Math.imul(add, length);
    const mulShare = mul * this.#reciprocal, addShare = add * this.#reciprocal;
    for (let at = 3 * first; at < 3 * end; at += 3) {
      const sum = cells[at], a = cells[at + MUL], b = cells[at + ADD];
      cells[at] = balanced(Math.imul(mul, sum) + gain | 0, mulShare * sum + addShare * length, m);
      cells[at + MUL] = balanced(Math.imul(mul, a), mulShare * a, m);
      cells[at + ADD] = balanced(Math.imul(mul, b) + add | 0, mulShare * b + addShare, m);
    }
  }

  combineUnder(to: number, left: number, right: number, from: number, length: number): void {
    const cells = this.#cells, mul = cells[3 * from + MUL], add = cells[3 * from + ADD];
    const sum = cells[3 * left] + cells[3 * right];
    const quotient = mul * this.#reciprocal * sum + add * this.#reciprocal * length;
    const low = Math.imul(mul, sum) + Math.imul(add, length) | 0;
    cells[3 * to] = balanced(low, quotient, this.#modulus);
  }
}
