import { arrayLike, type Items } from "../internal/arrays.ts";
import { exact, refuse } from "../internal/checks.ts";
import { cells } from "../internal/slab.ts";
import { slabCompress } from "../sequences/compress.ts";
import { slabOrder } from "../sequences/sort.ts";
import { checkRectangle } from "./rectangles.ts";

/**
 * The area that rectangles cover, exactly. Each is `[x1, y1, x2, y2]`, of integers. O(n log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(areaOfUnion([[0, 0, 2, 2], [1, 1, 3, 3]]), 7n);
 * ```
 */
export function areaOfUnion(rectangles: Items<ArrayLike<number>>): bigint {
  const list = arrayLike(rectangles), n = list.length;
  if (n === 0) return 0n;
  const xs = cells(false, 2 * n), ys = cells(false, 2 * n);
  for (let i = 0; i < n; i++) {
    const given = list[i];
    if (given?.length !== 4) refuse(`use rectangle ${i}`, "it is not [x1, y1, x2, y2]");
    checkRectangle(given[0], given[1], given[2], given[3]);
    xs[2 * i] = given[0];
    ys[2 * i] = given[1];
    xs[2 * i + 1] = given[2];
    ys[2 * i + 1] = given[3];
  }
  const { distinct, ranks } = slabCompress(ys), order = slabOrder(xs), top = distinct.length - 1;
  const height = exact(distinct[top] - distinct[0]), leaves = 1 << 32 - Math.clz32(top);
  exact(xs[order[2 * n - 1]] - xs[order[0]]);

  // A node is two cells. With each strip of y counting the rectangles over it, the first is by how
  // much its least count exceeds its parent's, and the second is the length that has that count.
  const tree = cells(false, 4 * leaves);
  for (let i = 0; i < top; i++) tree[2 * (leaves + i) + 1] = distinct[i + 1] - distinct[i];
  for (let node = leaves - 1; node > 0; node--) pull(tree, node);
  // The area gathers in a number for as long as that is exact.
  let area = 0n, part = 0;
  for (let k = 0; k + 1 < 2 * n; k++) {
    const side = order[k], width = xs[order[k + 1]] - xs[side];
    cover(tree, leaves + ranks[side & ~1], leaves + ranks[side | 1], side & 1 ? -1 : 1);
    // The strips past the top are never covered, so the least count is 0.
    const covered = height - tree[3];
    if (part + width * covered <= Number.MAX_SAFE_INTEGER) part += width * covered;
    else area += BigInt(width) * BigInt(covered);
  }
  return area + BigInt(part);
}

// Adds `delta` to the leaves `[l, r)`: to all from `l` on, and its negation to all from `r` on.
function cover(tree: Float64Array, l: number, r: number, delta: number): void {
  tree[2 * l] += delta;
  tree[2 * r] -= delta;
  for (; l !== r; l >>= 1, r >>= 1) {
    tree[2 * (l | 1)] += delta * (~l & 1);
    tree[2 * (r | 1)] -= delta * (~r & 1);
    pull(tree, l >> 1);
    pull(tree, r >> 1);
  }
  for (l >>= 1; l > 0; l >>= 1) pull(tree, l);
}

function pull(tree: Float64Array, node: number): void {
  const at = 4 * node, a = tree[at], b = tree[at + 2], least = tree[at + 2 * +(b < a)];
  tree[at] = a - least;
  tree[at + 2] = b - least;
  tree[2 * node] += least;
  tree[2 * node + 1] = +(a <= b) * tree[at + 1] + +(b <= a) * tree[at + 3];
}
