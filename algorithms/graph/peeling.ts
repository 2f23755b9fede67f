import { touched } from "../internal/touched.ts";
import type { Rows } from "./rows.ts";

const BATCH = 256;

/** Kahn's method: removes vertices that no arc enters, and so makes more of them. O(n + m) in all. */
export class Peeling {
  /** How many vertices no arc enters any more. They are the first of `order`. */
  freed = 0;
  /** It means nothing, but keeps the compiler from dropping the reads that fetch ahead. */
  fetched = 0;

  /** Both arrays are new, with a slot for each vertex. `inDegrees` counts the arcs that are left. */
  constructor(readonly rows: Rows, readonly order: Int32Array, readonly inDegrees: Int32Array) {
    countEnds(rows.targets, touched(inDegrees));
    this.freed = listZeros(inDegrees, order);
  }

  /** Removes all that it can, first freed first. What is left lies on a cycle, or past one. */
  removeAll(): this {
    for (let l = 0, r; l < this.freed; l = r) this.remove(l, r = Math.min(l + BATCH, this.freed));
    return this;
  }

  /** Removes the vertices in `[l, r)` of `order`. Their rows are fetched first, all at once. */
  remove(l: number, r: number): void {
    const { offsets, targets } = this.rows, { order, inDegrees } = this, last = targets.length - 1;
    let freed = this.freed, sum = 0;
    for (let i = l; i < r && last >= 0; i++) sum ^= targets[Math.min(offsets[order[i]], last)];
    for (let i = l; i < r; i++) {
      for (let arc = offsets[order[i]], end = offsets[order[i] + 1]; arc < end; arc++) {
        const to = order[freed] = targets[arc];
        freed += +(--inDegrees[to] === 0);
      }
    }
    this.freed = freed;
    this.fetched = sum;
  }
}

function countEnds(targets: Int32Array, counts: Int32Array): void {
  for (let arc = 0; arc < targets.length; arc++) counts[targets[arc]]++;
}

function listZeros(counts: Int32Array, list: Int32Array): number {
  let length = 0;
  for (let v = 0; v < counts.length; v++) {
    list[length] = v;
    length += +(counts[v] === 0);
  }
  return length;
}
