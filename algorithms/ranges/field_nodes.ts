import { checkNumber, refuse } from "../internal/checks.ts";
import type { Columns, FieldMonoid, LazyFieldMonoid, NumberFields } from "./monoid.ts";
import { checkProduct, type LazyNodes, type Nodes } from "./nodes.ts";

/**
 * The nodes of a monoid with fields. The fields of a node lie side by side, in one cache line where
 * they fit: each column is a view that starts a cell later, and a place is `node * stride`.
 */
export class FieldNodes<T extends NumberFields<T>, Action = unknown> implements Nodes<T> {
  readonly identity: T;
  protected readonly cells: Float64Array;
  protected readonly columns: Columns<T & Action>;
  protected readonly stride: number = 0;
  readonly #fields: (keyof T)[];
  readonly #combine: FieldMonoid<T>["combine"];

  /** The fields of an action, if there are any, come before those of the product. */
  constructor(count: number, monoid: FieldMonoid<T>, actionFields: (keyof Action)[] = []) {
    this.identity = monoid.identity;
    this.#combine = monoid.combine;
    const fields = [...actionFields, ...this.#fields = fieldsOf(monoid.identity)];
    if (new Set(fields).size < fields.length) {
      refuse("use the monoid", "an element and an action have a field of the same name");
    }
    const cells = this.cells = new Float64Array(count * (this.stride = fields.length));
    this.columns = Object.fromEntries(
      fields.map((field, i) => [field, cells.subarray(i)]),
    ) as Columns<T & Action>;
  }

  read(node: number, into: T = { ...this.identity }): T {
    const fields = this.#fields, start = (node + 1) * this.stride - fields.length;
    for (let i = 0; i < fields.length; i++) {
      into[fields[i]] = checkProduct(this.cells[start + i]) as T[keyof T];
    }
    return into;
  }

  write(node: number, value: T): void {
    const fields = this.#fields;
    storeFields(this.cells, (node + 1) * this.stride - fields.length, fields, value);
  }

  combine(to: number, left: number, right: number): void {
    const stride = this.stride;
    this.#combine(this.columns, to * stride, left * stride, right * stride);
  }
}

/** The nodes of a lazy monoid with fields. */
export class LazyFieldNodes<T extends NumberFields<T>, Action extends NumberFields<Action>>
  extends FieldNodes<T, Action>
  implements LazyNodes<T, Action> {
  readonly #actionFields: (keyof Action)[];
  readonly #apply: LazyFieldMonoid<T, Action>["apply"];
  readonly #compose: LazyFieldMonoid<T, Action>["compose"];

  constructor(count: number, monoid: LazyFieldMonoid<T, Action>) {
    const actionFields = fieldsOf(monoid.noAction);
    super(count, monoid, actionFields);
    this.#actionFields = actionFields;
    this.#apply = monoid.apply;
    this.#compose = monoid.compose;
    // Node 0 is never given an action, so it keeps the one that does nothing.
    this.writeAction(0, monoid.noAction);
  }

  writeAction(node: number, action: Action): void {
    storeFields(this.cells, node * this.stride, this.#actionFields, action);
  }

  clearAction(node: number): void {
    const cells = this.cells, start = node * this.stride;
    for (let i = 0; i < this.#actionFields.length; i++) cells[start + i] = cells[i];
  }

  combineUnder(to: number, left: number, right: number, from: number, length: number): void {
    this.combine(to, left, right);
    this.#apply(this.columns, to * this.stride, from * this.stride, length);
  }

  receive(first: number, end: number, from: number, length: number): void {
    const { columns, stride } = this, action = from * stride;
    for (let place = first * stride; place < end * stride; place += stride) {
      this.#apply(columns, place, action, length);
      if (length > 1) this.#compose(columns, place, action);
    }
  }
}

function fieldsOf<T extends NumberFields<T>>(model: T): (keyof T)[] {
  const fields = Object.keys(model) as (keyof T)[];
  if (fields.length === 0) refuse("use the monoid", "its identity or noAction has no fields");
  return fields;
}

function storeFields<T extends NumberFields<T>>(
  cells: Float64Array,
  start: number,
  fields: (keyof T)[],
  value: T,
): void {
  for (let i = 0; i < fields.length; i++) checkNumber(value[fields[i]]);
  for (let i = 0; i < fields.length; i++) cells[start + i] = value[fields[i]];
}
