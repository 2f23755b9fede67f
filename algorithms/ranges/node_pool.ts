// The nodes of the trees that link them, and so need more of them as they go.

import { refuse } from "../internal/checks.ts";
import { int32s, lengthened } from "../internal/slab.ts";
import type { NodeKind } from "./node_kinds.ts";
import type { LinkedNodes } from "./nodes.ts";

/** Node 0 keeps the identity, and the rest of the nodes before this one are spare. */
export const FIRST_NODE = 8;

/** The first of four spare nodes in which a fold keeps its running products. */
export const FOLDING = 4;

/** Nodes that each have `stride` links, and `slots` places in a store. */
export class NodePool<T, Action> {
  nodes: LinkedNodes<T, Action>;
  links: Int32Array;
  /** The next node that has never been used. */
  count = FIRST_NODE;
  /** The nodes before this one must not change. Until a clone is made, those are only the spare ones. */
  shared = FIRST_NODE - 1;
  /** Whether the test of a search is running. */
  searched = false;
  #capacity = 0;
  readonly #lazy: boolean;
  readonly #stride: number;
  readonly #slots: number;

  constructor(
    { allocate, actions }: NodeKind<T, Action>,
    values: ArrayLike<unknown>,
    stride: number,
    slots: number,
  ) {
    this.nodes = allocate(1, values);
    this.links = int32s(0);
    this.#lazy = actions !== undefined;
    this.#stride = stride;
    this.#slots = slots;
    this.reserve(2 * values.length);
    for (let spare = 1; spare < FIRST_NODE; spare++) this.nodes.copy(spare, 0);
  }

  /** Makes room for `more` nodes, which may replace `nodes` and `links`. Amortised O(more). */
  reserve(more: number): void {
    if (this.searched) refuse("search the tree", "the test itself changes or searches it");
    if (this.count + more <= this.#capacity) return;
    const capacity = this.#capacity = Math.max(this.count + more, 2 * this.#capacity);
    this.nodes = this.nodes.grown(capacity * this.#slots);
    this.links = lengthened(this.links, capacity * this.#stride);
  }

  /** Stores `action` in the spare node `FOLDING`, or throws. */
  stage(action: Action): void {
    if (!this.#lazy) refuse("apply the action", "the monoid has no noAction, apply and compose");
    this.nodes.writeAction(FOLDING, action);
  }
}

/** The spare node for the right part of a fold into `to`, given where its left part lies. */
export function besideFold(to: number, left: number): number {
  return left === (to ^ 1) ? to ^ 2 : to ^ 1;
}
