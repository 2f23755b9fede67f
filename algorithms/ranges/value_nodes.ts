import { cells as column, lengthened } from "../internal/slab.ts";
import { isWide, toCell } from "../internal/wide.ts";
import type { LazyMonoid, Monoid } from "./monoid.ts";
import { checkProduct, checkStored, type LinkedNodes } from "./nodes.ts";

/** The nodes of a monoid whose functions take and return whole values. */
export class ValueNodes<T, Action = never> implements LinkedNodes<T, Action> {
  readonly commute = false;
  #products: T[];
  #actions!: Action[];
  readonly #combine: Monoid<T>["combine"];
  readonly #apply!: LazyMonoid<T, Action>["apply"];
  readonly #compose!: LazyMonoid<T, Action>["compose"];

  constructor(
    count: number,
    values: ArrayLike<unknown>,
    monoid: Monoid<T>,
    lazy?: LazyMonoid<T, Action>,
  ) {
    const wide = isWide(values);
    this.#products = cellsOf(count, monoid.identity, wide);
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
    products[to] = this.#combine(products[left], products[right]);
    // The same object may have been changed since, so only the same number counts.
    return typeof old === "number" && products[to] === old;
  }

  // The caller may go on to change an object and pass it again, so the tree keeps a copy.
  writeAction(node: number, action: Action): void {
    const actions = this.#actions, checked = admit(actions, action);
    actions[node] = typeof checked === "object" ? this.#compose(checked, actions[0]) : checked;
  }

  copy(to: number, from: number): void {
    this.#products[to] = this.#products[from];
    if (this.#actions) this.#actions[to] = this.#actions[from];
  }

  grown(count: number): this {
    this.#products = extended(this.#products, count);
    this.#actions &&= extended(this.#actions, count);
    return this;
  }

  clearAction(node: number): void {
    this.#actions[node] = this.#actions[0];
  }

  receive(node: number, count: number, from: number, length: number, stale: number): void {
    const products = this.#products, actions = this.#actions, action = actions[from];
    for (; count > 0; count--, node ^= 1) {
      if (node !== stale) products[node] = this.#apply(action, products[node], length);
      if (length > 1) actions[node] = this.#compose(action, actions[node]);
    }
  }

  combineUnder(to: number, left: number, right: number, from: number, length: number): void {
    const products = this.#products;
    this.combine(to, left, right);
    products[to] = this.#apply(this.#actions[from], products[to], length);
  }
}

// Beside bigints, a number such as Infinity does not mean that all the values will be numbers.
function cellsOf<T>(count: number, first: T, wide: boolean): T[] {
  if (typeof first !== "number" || wide) return new Array(count).fill(checkStored(first));
  return column(false, count).fill(first) as unknown as T[];
}

function extended<T>(cells: T[], count: number): T[] {
  if (!Array.isArray(cells)) return lengthened(cells, count);
  while (cells.length < count) cells.push(cells[0]);
  return cells;
}

function admit<T>(cells: T[], value: T): T {
  return Array.isArray(cells) ? checkStored(value) : toCell(false, value as number) as T;
}
