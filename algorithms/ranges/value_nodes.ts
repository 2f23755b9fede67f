import { checkNumber, refuse } from "../internal/checks.ts";
import { callSite } from "../internal/call_sites.ts";
import type { LazyMonoid, Monoid } from "./monoid.ts";
import { checkProduct, type LazyNodes, type Nodes } from "./nodes.ts";

type Cells<T> = { [node: number]: T };

const combineSources: string[] = [], applySources: string[] = [], composeSources: string[] = [];

/** The nodes of a monoid whose functions take and return whole values. */
export class ValueNodes<T> implements Nodes<T> {
  readonly identity: T;
  protected readonly cells: Cells<T>;
  readonly #admit: (value: T) => T;
  readonly #combine: (left: T, right: T) => T;
  readonly #site: number = 0;

  /** `admit` checks a value that is written, and gives the form in which it is kept. */
  constructor(
    count: number,
    monoid: Monoid<T>,
    admit: (value: T) => T = likeness(monoid.identity),
  ) {
    this.identity = monoid.identity;
    this.cells = cellsOf(count, monoid.identity);
    this.#admit = admit;
    this.#combine = monoid.combine;
    this.#site = callSite(combineSources, monoid.combine);
  }

  read(node: number): T {
    return checkProduct(this.cells[node]);
  }

  write(node: number, value: T): void {
    this.cells[node] = this.#admit(value);
  }

  combine(to: number, left: number, right: number): boolean {
    const cells = this.cells, site = this.#site, combine = this.#combine;
    const a = cells[left], b = cells[right], old = cells[to];
    if (site === 0) cells[to] = combine(a, b);
    else if (site === 1) cells[to] = combine(a, b);
    else if (site === 2) cells[to] = combine(a, b);
    else if (site === 3) cells[to] = combine(a, b);
    else cells[to] = combine(a, b);
    // The same object may have been changed since, so only the same number counts.
    return typeof old === "number" && cells[to] === old;
  }
}

/** The nodes of a lazy monoid whose functions take and return whole values. */
export class LazyValueNodes<T, Action> extends ValueNodes<T> implements LazyNodes<T, Action> {
  readonly #actions: Cells<Action>;
  readonly #admit: (action: Action) => Action;
  readonly #applier: (action: Action, product: T, length: number) => T;
  readonly #composer: (later: Action, earlier: Action) => Action;
  readonly #applySite: number = 0;
  readonly #composeSite: number = 0;

  constructor(count: number, monoid: LazyMonoid<T, Action>) {
    super(count, monoid);
    // Node 0 is never given an action, so it keeps the one that does nothing.
    this.#actions = cellsOf(count, monoid.noAction);
    this.#admit = likeness(monoid.noAction);
    this.#applySite = callSite(applySources, this.#applier = monoid.apply);
    this.#composeSite = callSite(composeSources, this.#composer = monoid.compose);
  }

  writeAction(node: number, action: Action): void {
    this.#actions[node] = this.#admit(action);
  }

  clearAction(node: number): void {
    this.#actions[node] = this.#actions[0];
  }

  combineUnder(to: number, left: number, right: number, from: number, length: number): void {
    this.combine(to, left, right);
    this.#apply(to, from, length);
  }

  receive(first: number, end: number, from: number, length: number): void {
    for (let node = first; node < end; node++) {
      this.#apply(node, from, length);
      if (length > 1) this.#compose(node, from);
    }
  }

  #apply(node: number, from: number, length: number): void {
    const cells = this.cells, site = this.#applySite, apply = this.#applier;
    const action = this.#actions[from], product = cells[node];
    if (site === 0) cells[node] = apply(action, product, length);
    else if (site === 1) cells[node] = apply(action, product, length);
    else if (site === 2) cells[node] = apply(action, product, length);
    else if (site === 3) cells[node] = apply(action, product, length);
    else cells[node] = apply(action, product, length);
  }

  #compose(node: number, from: number): void {
    const actions = this.#actions, site = this.#composeSite, compose = this.#composer;
    const later = actions[from], earlier = actions[node];
    if (site === 0) actions[node] = compose(later, earlier);
    else if (site === 1) actions[node] = compose(later, earlier);
    else if (site === 2) actions[node] = compose(later, earlier);
    else if (site === 3) actions[node] = compose(later, earlier);
    else actions[node] = compose(later, earlier);
  }
}

function cellsOf<T>(count: number, first: T): Cells<T> {
  if (typeof first !== "number") return new Array(count).fill(first);
  return new Float64Array(count).fill(first) as Cells<unknown> as Cells<T>;
}

// The check on values that will be kept beside `model`.
function likeness<T>(model: T): (value: T) => T {
  if (model === undefined) refuse("use the monoid", "its identity or noAction is undefined");
  return typeof model === "number" ? checkNumber as (value: unknown) => T : checkDefined;
}

function checkDefined<T>(value: T): T {
  if (value === undefined) refuse("store undefined", "it is not an element or an action");
  return value;
}
