import assert from "node:assert/strict";
import type { Random, SegmentTree } from "../../../mod.ts";

/** Every `[l, r)` within `n` elements, the empty ones too. */
export function* rangesOf(n: number) {
  for (let l = 0; l <= n; l++) for (let r = l; r <= n; r++) yield [l, r];
}

export function randomRange(random: Random, n: number) {
  return random.ints(2, 0, n + 1).sort((a, b) => a - b);
}

type Tree<T> = Pick<SegmentTree<T>, "size" | "get" | "prod" | "allProd" | "maxRight" | "minLeft">;

/** Compares a few random queries of `tree` with `fold` over the plain array `items`. */
export function checkQueries<Item, T>(
  random: Random,
  tree: Tree<T>,
  items: Item[],
  fold: (items: Item[]) => T,
  passes?: (product: T) => boolean,
) {
  const n = items.length, [l, r] = randomRange(random, n);
  assert.equal(tree.size, n);
  assert.deepEqual(tree.prod(l, r), fold(items.slice(l, r)));
  assert.deepEqual(tree.allProd(), fold(items));
  if (l < n) assert.deepEqual(tree.get(l), fold([items[l]]));
  if (!passes) return;
  let right = l, left = r;
  while (right < n && passes(fold(items.slice(l, right + 1)))) right++;
  while (left > 0 && passes(fold(items.slice(left - 1, r)))) left--;
  assert.equal(tree.maxRight(l, passes), right);
  assert.equal(tree.minLeft(r, passes), left);
}
