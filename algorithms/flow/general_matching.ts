import { rowsOf } from "../graph/graph.ts";
import type { ImplicitGraph } from "../graph/implicit_graph.ts";
import { bothWays, type Rows } from "../graph/rows.ts";
import { bytes, int32s } from "../internal/slab.ts";

/** Pairs of joined vertices, no two of which share a vertex. */
export interface GeneralMatching {
  /** The number of pairs. */
  readonly size: number;
  /** The partner of each vertex, or -1. */
  readonly mates: Int32Array;
}

/**
 * Finds a largest matching in any graph. Directions and loops are ignored. By Edmonds' blossoms, in
 * Gabow's form: O(nm log n) at worst, and far less on most graphs.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "../graph/graph.ts";
 *
 * const { size, mates } = generalMatching(Graph.undirected(4, [[0, 1], [1, 2], [2, 0], [0, 3]]));
 * assert.deepEqual([size, [...mates]], [2, [3, 2, 1, 0]]);
 * ```
 */
export function generalMatching(graph: ImplicitGraph<unknown>): GeneralMatching {
  const blossoms = new Blossoms(bothWays(rowsOf(graph))), { mates } = blossoms;
  let size = 0;
  for (let v = 0; v < mates.length; v++) if (mates[v] < 0 && blossoms.augment(v)) size++;
  return { size, mates };
}

// A vertex is outer if an alternating path of even length leads to it from the root of the search.
const UNSEEN = 0, OUTER = 1, INNER = 2;

class Blossoms {
  readonly mates: Int32Array;
  readonly #rows: Rows;
  readonly #states: Uint8Array;
  // The outer vertices of this search, in the order that they became so.
  readonly #queue: Int32Array;
  #tail = 0;
  // Why a vertex is outer: its mate was reached from `#near`, and `#far` is -1; or the edge between
  // those two closed a blossom round it.
  readonly #near: Int32Array;
  readonly #far: Int32Array;
  // Each outer vertex links towards the base of its blossom.
  readonly #links: Int32Array;
  readonly #passed: Uint8Array;

  constructor(rows: Rows) {
    const { size } = this.#rows = rows;
    this.mates = new Int32Array(size).fill(-1);
    this.#states = bytes(size), this.#passed = bytes(size);
    this.#queue = int32s(size), this.#links = int32s(size);
    this.#near = int32s(size), this.#far = int32s(size);
  }

  /** Matches the single `root` if it can. If not, no later path enters its tree, which stays seen. */
  augment(root: number): boolean {
    const { offsets, targets } = this.#rows, { mates } = this;
    const states = this.#states, queue = this.#queue;
    this.#tail = 0;
    this.#addOuter(root, root, -1, -1);
    for (let head = 0; head < this.#tail; head++) {
      const v = queue[head];
      for (let arc = offsets[v]; arc < offsets[v + 1]; arc++) {
        const to = targets[arc];
        if (states[to] === OUTER) this.#contract(v, to);
        else if (states[to] !== UNSEEN) continue;
        else if (mates[to] >= 0) {
          states[to] = INNER;
          this.#addOuter(mates[to], mates[to], v, -1);
        } else {
          states[root] = UNSEEN;
          for (let i = 1; i < this.#tail; i++) states[queue[i]] = states[mates[queue[i]]] = UNSEEN;
          this.#rematch(mates[to] = v, to);
          return true;
        }
      }
    }
    return false;
  }

  #addOuter(v: number, base: number, near: number, far: number): void {
    this.#states[this.#queue[this.#tail++] = v] = OUTER;
    this.#links[v] = base;
    this.#near[v] = near;
    this.#far[v] = far;
  }

  #base(v: number): number {
    const links = this.#links;
    while (links[v] !== v) v = links[v] = links[links[v]];
    return v;
  }

  // The next base towards the root, or -1.
  #above(base: number): number {
    return this.#near[base] < 0 ? -1 : this.#base(this.#near[base]);
  }

  // Makes one blossom of the cycle that the edge between two outer vertices closes.
  #contract(u: number, v: number): void {
    const a = this.#base(u), b = this.#base(v), passed = this.#passed;
    if (a === b) return;
    // The two sides climb in turn, so neither goes much further than the cycle is long.
    let top = a;
    for (let other = b; top < 0 || !passed[top];) {
      if (top >= 0) passed[top] = 1;
      const next = top < 0 ? top : this.#above(top);
      top = other, other = next;
    }
    for (let x = top; x >= 0 && passed[x]; x = this.#above(x)) passed[x] = 0;
    this.#absorb(a, top, u, v);
    this.#absorb(b, top, v, u);
  }

  #absorb(base: number, top: number, near: number, far: number): void {
    for (; base !== top; base = this.#above(base)) {
      this.#passed[base] = 0;
      this.#links[base] = top;
      this.#addOuter(this.mates[base], top, near, far);
    }
  }

  // Gives the outer vertex `start` a new mate, and flips its path to the root.
  #rematch(start: number, partner: number): void {
    const { mates } = this;
    for (const tasks = [start, partner]; tasks.length > 0;) {
      const mate = tasks.pop()!, v = tasks.pop()!, old = mates[v];
      const near = this.#near[v], far = this.#far[v];
      mates[v] = mate;
      if (old < 0 || mates[old] !== v) continue;
      if (far < 0) tasks.push(mates[old] = near, old);
      else tasks.push(far, near, near, far);
    }
  }
}
