import type { LazyMonoid } from "./monoid.ts";
import { CACHED, checkProduct, checkStored, type LazyNodes, SPARE_NODES } from "./nodes.ts";

/**
 * The nodes of a lazy monoid of objects, bigints or strings. A value that is kept costs far more than
 * one that is made and dropped, so a node keeps its product from before its action, and applies that
 * on each use.
 */
export class ObjectNodes<T, Action> implements LazyNodes<T, Action> {
  readonly commute = false;
  // Cell 2i has the product of node i, and the next its action. A product is undefined from when its
  // node hands its action down until it is combined anew.
  readonly #cells: unknown[];
  readonly #leaves: number = 0;
  readonly #combine: LazyMonoid<T, Action>["combine"];
  readonly #apply: LazyMonoid<T, Action>["apply"];
  readonly #compose: LazyMonoid<T, Action>["compose"];
  readonly #noAction: Action;
  #strings = 0;

  constructor(count: number, monoid: LazyMonoid<T, Action>) {
    this.#cells = new Array(2 * count);
    this.#leaves = count - SPARE_NODES >> 1;
    this.#combine = monoid.combine;
    this.#apply = monoid.apply;
    this.#compose = monoid.compose;
    this.#noAction = checkStored(monoid.noAction);
    for (let node = 0; node < count; node++) this.write(node, monoid.identity);
  }

  // Combining with the identity is how an object of any shape is copied.
  read(node: number): T {
    const product = checkProduct(this.#current(node));
    return typeof product === "object" ? this.#combine(this.#cells[0] as T, product) : product;
  }

  write(node: number, value: T): void {
    this.#cells[2 * node] = checkStored(value);
    this.#cells[2 * node + 1] = this.#noAction;
  }

  combine(to: number, left: number, right: number): void {
    this.#cells[2 * to] = checkProduct(this.#join(left, right));
  }

  // The caller may go on to change an object and pass it again, so the tree keeps a copy.
  writeAction(node: number, action: Action): void {
    this.#cells[2 * node + 1] = this.#compose(checkStored(action), this.#noAction);
  }

  clearAction(node: number): void {
    this.#cells[2 * node] = undefined;
    this.#cells[2 * node + 1] = this.#noAction;
  }

  receive(node: number, count: number, from: number): void {
    const cells = this.#cells as Action[], action = cells[2 * from + 1], idle = this.#noAction;
    for (let at = 2 * node + 1; action !== idle && count > 0; count--, at ^= 2) {
      cells[at] = cells[at] === idle ? action : this.#compose(action, cells[at]);
    }
  }

  combineUnder(to: number, left: number, right: number, from: number, length: number): void {
    this.#cells[2 * to] = this.#under(from, this.#join(left, right), length);
  }

  // `typeof` reads the head of an object. The result is kept only so that it is not optimized away.
  prefetch(leaf: number): void {
    const cells = this.#cells;
    for (let node = leaf; node > CACHED; node >>= 1) {
      const sibling = 2 * (node ^ 1);
      this.#strings ^= +(typeof cells[sibling] === "string") ^
        +(typeof cells[sibling + 1] === "string") ^ +(typeof cells[2 * node + 1] === "string");
    }
  }

  #join(left: number, right: number): T {
    if (left === 0 || right === 0) return this.#current(left + right);
    return this.#combine(this.#current(left), this.#current(right));
  }

  #current(node: number): T {
    const cells = this.#cells as T[], leaves = this.#leaves;
    if (node >= 2 * leaves) return cells[2 * node];
    if (cells[2 * node] === undefined) this.combine(node, 2 * node, 2 * node + 1);
    return this.#under(node, cells[2 * node], leaves >> 31 - Math.clz32(node));
  }

  #under(from: number, product: T, length: number): T {
    const action = this.#cells[2 * from + 1] as Action;
    return action === this.#noAction ? product : this.#apply(action, product, length);
  }
}
