import { refuse } from "../internal/checks.ts";
import { isWide, toCell } from "../internal/wide.ts";
import type { LazyMonoid, Monoid } from "./monoid.ts";
import { CACHED, checkProduct, type LazyNodes } from "./nodes.ts";

/** The nodes of a monoid whose functions take and return whole values. */
export class ValueNodes<T, Action = never> implements LazyNodes<T, Action> {
  readonly commute = false;
  readonly #products: T[];
  readonly #actions!: Action[];
  readonly #combine: Monoid<T>["combine"];
  readonly #apply!: LazyMonoid<T, Action>["apply"];
  readonly #compose!: LazyMonoid<T, Action>["compose"];
  // Calls that change nothing are skipped only on objects: on numbers, the branch costs more.
  readonly #boxed: boolean;
  #strings = 0;

  constructor(
    count: number,
    values: ArrayLike<unknown>,
    monoid: Monoid<T>,
    lazy?: LazyMonoid<T, Action>,
  ) {
    const wide = isWide(values);
    this.#products = cellsOf(count, monoid.identity, wide);
    this.#boxed = Array.isArray(this.#products);
    this.#combine = monoid.combine;
    if (!lazy) return;
    this.#actions = cellsOf(count, lazy.noAction, wide);
    this.#apply = lazy.apply;
    this.#compose = lazy.compose;
  }

  // Combining with the identity is how an object of any shape is copied.
  read(node: number): T {
    const product = checkProduct(this.#products[node]);
    return typeof product === "object" ? this.#combine(this.#products[0], product) : product;
  }

  write(node: number, value: T): void {
    this.#products[node] = admit(this.#products, value);
  }

  combine(to: number, left: number, right: number): boolean {
    const products = this.#products, old = products[to];
    if (this.#boxed && (left === 0 || right === 0)) products[to] = products[left + right];
    else products[to] = this.#combine(products[left], products[right]);
    // The same object may have been changed since, so only the same number counts.
    return typeof old === "number" && products[to] === old;
  }

  // The caller may go on to change an object and pass it again, so the tree keeps a copy.
  writeAction(node: number, action: Action): void {
    const actions = this.#actions, checked = admit(actions, action);
    actions[node] = typeof checked === "object" ? this.#compose(checked, actions[0]) : checked;
  }

  clearAction(node: number): void {
    this.#actions[node] = this.#actions[0];
  }

  receive(first: number, end: number, from: number, length: number, stale: number): void {
    const products = this.#products, actions = this.#actions, action = actions[from];
    if (this.#isIdle(action)) return;
    for (let node = first; node < end; node++) {
      if (node !== stale) products[node] = this.#apply(action, products[node], length);
      if (length === 1) continue;
      actions[node] = this.#isIdle(actions[node]) ? action : this.#compose(action, actions[node]);
    }
  }

  combineUnder(to: number, left: number, right: number, from: number, length: number): void {
    const products = this.#products, action = this.#actions[from];
    this.combine(to, left, right);
    if (!this.#isIdle(action)) products[to] = this.#apply(action, products[to], length);
  }

  // `typeof` reads the head of an object. The result is kept only so that it is not optimized away.
  prefetch(leaf: number): void {
    if (!this.#boxed) return;
    const products = this.#products, actions = this.#actions;
    for (let node = leaf; node > CACHED; node >>= 1) {
      this.#strings ^= +(typeof products[node ^ 1] === "string") ^
        +(typeof actions[node ^ 1] === "string") ^ +(typeof actions[node] === "string");
    }
  }

  #isIdle(action: Action): boolean {
    return this.#boxed && action === this.#actions[0];
  }
}

// Beside bigints, a number such as Infinity does not mean that all the values will be numbers.
function cellsOf<T>(count: number, first: T, wide: boolean): T[] {
  if (first === undefined) refuse("use the monoid", "its identity or noAction is undefined");
  if (typeof first !== "number" || wide) return new Array(count).fill(first);
  return new Float64Array(count).fill(first) as unknown as T[];
}

function admit<T>(cells: T[], value: T): T {
  if (!Array.isArray(cells)) return toCell(false, value as number) as T;
  if (value === undefined) refuse("store undefined", "it is not an element or an action");
  return value;
}
