import { int32s, lengthened } from "../internal/slab.ts";
import type { Numeric } from "../internal/wide.ts";
import type { Modular } from "../modular/modular.ts";
import { balanced, lift } from "../numbers/reduction.ts";
import { ADD, MUL } from "./exact_cells.ts";
import type { Affine } from "./monoid.ts";
import { copyNode, type LinkedNodes, repeatFirst, type RowNodes } from "./nodes.ts";

/** Sums of residues under affine actions. A cell may hold its residue less the modulus. */
export class ModularSumNodes
  implements LinkedNodes<Numeric, Affine<Numeric>>, RowNodes<Numeric, Affine<Numeric>> {
  commute = true;
  #cells: Int32Array;
  readonly #stride: number = 0;
  readonly #row: number = 0;
  readonly #mod: Modular;
  readonly #modulus: number = 1;
  readonly #reciprocal: number = 0.5;

  constructor(count: number, items: number, lazy: boolean, mod: Modular) {
    this.#row = count * (this.#stride = lazy ? 3 : 1);
    this.#cells = int32s(this.#row + items);
    this.#mod = mod;
    this.#modulus = mod.modulus;
    this.#reciprocal = 1 / mod.modulus;
    if (lazy) this.clearAction(0);
    repeatFirst(this.#cells, this.#stride, this.#row);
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

  receive(node: number, count: number, from: number, length: number, stale: number): void {
    const cells = this.#cells, m = this.#modulus;
    const mul = cells[3 * from + MUL], add = cells[3 * from + ADD], gain = Math.imul(add, length);
    const mulShare = mul * this.#reciprocal, addShare = add * this.#reciprocal;
    for (; count > 0; count--, node ^= 1) {
      const at = 3 * node, sum = cells[at], a = cells[at + MUL], b = cells[at + ADD];
      if (node !== stale) {
        cells[at] = balanced(Math.imul(mul, sum) + gain | 0, mulShare * sum + addShare * length, m);
      }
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

  writeItem(i: number, value: Numeric): void {
    this.#cells[this.#row + i] = this.#mod.of(value);
  }

  changeRow(l: number, r: number, from: number): void {
    const cells = this.#cells, m = this.#modulus;
    const mul = cells[3 * from + MUL], add = cells[3 * from + ADD];
    if (mul === 1 && add === 0) return;
    const mulShare = mul * this.#reciprocal, addShare = add * this.#reciprocal;
    for (let at = this.#row + l, end = this.#row + r; at < end; at++) {
      cells[at] = balanced(Math.imul(mul, cells[at]) + add | 0, mulShare * cells[at] + addShare, m);
    }
  }

  foldRow(to: number, l: number, r: number, from: number): void {
    const cells = this.#cells;
    let sum = 0;
    for (let at = this.#row + l, end = this.#row + r; at < end; at++) sum += cells[at];
    cells[3 * to] = balanced(sum | 0, sum * this.#reciprocal, this.#modulus);
    this.combineUnder(to, to, 0, from, r - l);
  }
}
