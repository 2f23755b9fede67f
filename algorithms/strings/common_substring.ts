import { refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { gather } from "./gather.ts";
import { shareWithNext } from "./lcp_array.ts";
import { Letters } from "./letters.ts";
import { fillOrder } from "./suffix_array.ts";
import type { Symbols } from "./symbols.ts";

/**
 * A longest substring of all the texts, two or more, as its length and its first start in each; all 0
 * if they share no symbol. Of several, it is the first in the last text. O(the total length).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(longestCommonSubstring("xabcy", "abcab"), { length: 3, starts: [1, 0] });
 * assert.deepEqual(longestCommonSubstring("xabcy", "abcab", "ccbc").starts, [2, 1, 2]);
 * ```
 */
export function longestCommonSubstring(...texts: Symbols[]): { length: number; starts: number[] } {
  const count = texts.length;
  if (count < 2) refuse("find a common substring", "give two or more texts, each as an argument");
  const { joined, bounds } = join(texts), n = joined.length;
  const order = fillOrder(joined, int32s(n)), cells = int32s(n);
  shareWithNext(joined, order, cells);
  // Along the order: what each suffix shares with the next, and the text that it starts in.
  const shared = joined, owners = int32s(n);
  gather(cells, order, shared);
  for (let t = 0; t < count; t++) cells.fill(t, bounds[t], bounds[t + 1]);
  gather(cells, order, owners);

  const length = longestShared(shared, owners, count, cells);
  const starts = length > 0 ? firstStarts(order, shared, owners, count, length) : bounds;
  return { length, starts: texts.map((_, t) => starts[t] - bounds[t]) };
}

// The letters of the texts, where text t and a letter that is found nowhere else fill
// `[bounds[t], bounds[t + 1])`.
function join(texts: Symbols[]): { joined: Int32Array; bounds: number[] } {
  const letters = new Letters(), parts = texts.map((text) => letters.ofText(text)), bounds = [0];
  for (const part of parts) bounds.push(bounds[bounds.length - 1] + part.length + 1);
  const joined = int32s(bounds[parts.length]);
  parts.forEach((part, t) => {
    joined.set(part, bounds[t]);
    joined[bounds[t + 1] - 1] = letters.unused();
  });
  return { joined, bounds };
}

// The most that a run of suffixes shares, of the runs that have one from every text.
function longestShared(
  shared: Int32Array,
  owners: Int32Array,
  count: number,
  queue: Int32Array,
): number {
  // The run is [l, r]. The queue holds those of its places but r that share less than all after them.
  const held = int32s(count);
  let best = 0;
  for (let r = 0, l = 0, missing = count, head = 0, tail = 0; r < owners.length; r++) {
    if (held[owners[r]]++ === 0) missing--;
    for (; missing === 0; l++) {
      best = Math.max(best, shared[queue[head]]);
      if (queue[head] === l) head++;
      if (--held[owners[l]] === 0) missing++;
    }
    while (tail > head && shared[queue[tail - 1]] >= shared[r]) tail--;
    queue[tail++] = r;
  }
  return best;
}

// The suffixes that start with one substring of this `length` make a run.
function firstStarts(
  order: Int32Array,
  shared: Int32Array,
  owners: Int32Array,
  count: number,
  length: number,
): number[] {
  const n = order.length;
  let best = new Array<number>(count).fill(n);
  for (let l = 0, r = 0; l < n; l = ++r) {
    while (shared[r] >= length) r++;
    if (r - l + 1 < count) continue;
    const starts = new Array<number>(count).fill(n);
    for (let k = l; k <= r; k++) starts[owners[k]] = Math.min(starts[owners[k]], order[k]);
    if (starts[count - 1] < best[count - 1] && !starts.includes(n)) best = starts;
  }
  return best;
}
