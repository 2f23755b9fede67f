import { refuse } from "../internal/checks.ts";
import { checkNatural } from "../internal/integers.ts";
import { int32s } from "../internal/slab.ts";
import type { Numeric } from "../internal/wide.ts";
import { checkVertices } from "./edges.ts";
import { copyOf } from "./rows.ts";

const UNSEEN = -1, ON_PATH = -2;

/**
 * The walks of a functional graph. Cutting the edge out of one vertex of each cycle, its root, leaves
 * a forest. Each vertex has one jump up its tree, of a length 2^i - 1 that is set by its depth as in
 * skew binary, so that any climb takes O(log n) jumps and steps.
 */
export class Orbits {
  readonly next: Int32Array;
  readonly roots: Int32Array;
  /** The steps from each vertex to its root. */
  readonly depths: Int32Array;
  /** The steps from each vertex to its cycle. */
  readonly tails: Int32Array;
  readonly jumps: Int32Array;
  /** The vertices that are not roots, each after its successor. */
  readonly order: number[] = [];

  constructor(successors: ArrayLike<number>) {
    const size = successors.length;
    checkVertices(successors, size);
    const next = this.next = copyOf(successors), roots = this.roots = int32s(size).fill(UNSEEN);
    this.depths = int32s(size);
    this.tails = int32s(size);
    this.jumps = int32s(size);
    for (let start = 0, path = int32s(size); start < size; start++) {
      let end = start, length = 0;
      for (; roots[end] === UNSEEN; end = next[end]) roots[path[length++] = end] = ON_PATH;
      let onCycle = roots[end] === ON_PATH;
      if (onCycle) roots[end] = this.jumps[end] = end;
      while (length > 0) {
        const v = path[--length];
        if (v === end) onCycle = false;
        else this.#attach(v, onCycle);
      }
    }
  }

  cycleLength(v: number): number {
    return this.depths[this.next[this.roots[v]]] + 1;
  }

  /** The vertex `k` steps from `v`. Neither is checked. */
  jump(v: number, k: Numeric): number {
    const depth = this.depths[v];
    if (k <= depth) return this.#climb(v, depth - Number(k));
    const length = this.cycleLength(v), rest = this.restOfLap(v, k);
    return this.#climb(this.next[this.roots[v]], (length - rest) % length);
  }

  /** How many steps ago a walk of `k` steps from `v`, which passes its root, was last there. */
  restOfLap(v: number, k: Numeric): number {
    const depth = this.depths[v], length = this.cycleLength(v);
    return typeof k === "bigint"
      ? Number((k - BigInt(depth)) % BigInt(length))
      : (k - depth) % length;
  }

  #attach(v: number, onCycle: boolean): void {
    const { roots, depths, tails, jumps } = this, parent = this.next[v], far = jumps[parent];
    roots[v] = roots[parent];
    depths[v] = depths[parent] + 1;
    tails[v] = onCycle ? 0 : tails[parent] + 1;
    const equalJumps = depths[parent] - depths[far] === depths[far] - depths[jumps[far]];
    jumps[v] = equalJumps ? jumps[far] : parent;
    this.order.push(v);
  }

  #climb(v: number, depth: number): number {
    const { next, depths, jumps } = this;
    while (depths[v] > depth) v = depths[jumps[v]] >= depth ? jumps[v] : next[v];
    return v;
  }
}

/** The count of steps `k`, once it is checked: a number if it is well within their range. */
export function stepsOf(k: Numeric): Numeric {
  if (typeof k !== "bigint") checkNatural(k);
  else if (BigInt.asUintN(52, k) === k) return Number(k);
  else if (k < 0n) refuse(`use ${k}`, "it is negative");
  return k;
}
