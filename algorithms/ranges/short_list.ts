// The nodes of a tree, and the arrays that they lie in, take ten times the memory of five elements.
// So a tree of few starts as a plain list, and builds its nodes when the list will not do.

import { isWide } from "../internal/wide.ts";
import type { NodeKind } from "./node_kinds.ts";
import { FOLDING, NodePool } from "./node_pool.ts";

/** The most elements that a list holds. */
export const FEW = 16;

const ITEM = 1;

// Spare nodes that do the arithmetic of lists. An action may make nodes stricter about what they
// give, so actions have nodes of their own.
interface Desk<T, Action> {
  kind: NodeKind<T, Action>;
  wide: boolean;
  folding: NodePool<T, Action>;
  acting?: NodePool<T, Action>;
}

// Lists that are made in a row with one kind share a desk.
let latest: Desk<unknown, unknown> | undefined;

function deskFor<T, Action>(kind: NodeKind<T, Action>, wide: boolean): Desk<T, Action> {
  const { name, argument } = kind;
  if (latest?.wide !== wide || latest.kind.name !== name || latest.kind.argument !== argument) {
    const fixed = { ...kind, allocate: (count: number) => kind.allocate(count, wide ? [0n] : []) };
    latest = { kind: fixed, wide, folding: new NodePool(fixed, [], 0, 1) };
  }
  return latest as Desk<T, Action>;
}

/** The elements of a tree that has no nodes yet. Positions are not checked. Each method is O(n). */
export class ShortList<T, Action> {
  items: T[];
  readonly #desk: Desk<T, Action>;

  /** Starts from `values`, and then the identity, `size` in all. */
  constructor(kind: NodeKind<T, Action>, values: ArrayLike<T>, size: number) {
    const { nodes } = (this.#desk = deskFor(kind, isWide(values))).folding;
    const items = this.items = new Array(size);
    for (let i = 0; i < size; i++) {
      items[i] = i < values.length ? this.admit(values[i]) : nodes.read(0);
    }
  }

  /** The nodes to build from `items`. */
  get kind(): NodeKind<T, Action> {
    return this.#desk.kind;
  }

  /** `value` as the nodes would keep it. Throws if they would refuse it. */
  admit(value: T): T {
    const { nodes } = this.#desk.folding;
    nodes.write(ITEM, value);
    return nodes.read(ITEM);
  }

  /** Puts `admitted` in the place of `[l, r)`. The new array has no spare room. */
  replace(l: number, r: number, admitted: T[]): void {
    this.items = this.items.slice(0, l).concat(admitted, this.items.slice(r));
  }

  fill(l: number, r: number, value: T): void {
    this.items.fill(this.admit(value), l, r);
  }

  prod(l: number, r: number, into?: T): T {
    const { nodes } = this.#desk.folding;
    let held = 0;
    for (let i = l, spare = FOLDING; i < r; i++, held = spare, spare ^= 1) {
      nodes.write(ITEM, this.items[i]);
      nodes.combine(spare, held, ITEM);
    }
    return nodes.read(held, into);
  }

  /**
   * Changes `[l, r)` by `action`, or else nothing, and tells which. It fails where an element would
   * become one that cannot be read, such as a sum past 2^53: only nodes can keep that.
   */
  apply(l: number, r: number, action: Action): boolean {
    const pool = this.#desk.acting ??= new NodePool(this.kind, [], 0, 1), { nodes } = pool;
    const items = this.items.slice();
    pool.stage(action);
    try {
      for (let i = l; i < r; i++) {
        nodes.write(ITEM, items[i]);
        nodes.receive(ITEM, 1, FOLDING, 1, 0);
        items[i] = nodes.read(ITEM);
      }
    } catch {
      return false;
    }
    this.items = items;
    return true;
  }
}
