import { checkOptions } from "../internal/arguments.ts";
import { checkSize, refuse } from "../internal/checks.ts";
import type { Random } from "./random.ts";

/** How `randomTree` shapes and labels a tree. */
export interface RandomTreeOptions {
  /** The first vertex: 0 by default, 1 for most judges' input. */
  readonly base?: number;
  /** By default `uniform`, where every labelled tree is as likely. */
  readonly shape?: "uniform" | "path" | "star" | "binary" | "caterpillar";
}

/**
 * The `n - 1` edges of a tree as rows of `[from, to]`, with random labels, order and direction. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Random } from "./random.ts";
 *
 * const edges = randomTree(new Random(1), 5, { base: 1 });
 * assert.deepEqual([...new Set(edges.flat())].sort(), [1, 2, 3, 4, 5]);
 * ```
 */
export function randomTree(
  random: Random,
  n: number,
  options: RandomTreeOptions = {},
): [number, number][] {
  checkOptions(options, "base", "shape");
  const { base = 0, shape = "uniform" } = options;
  checkSize(n);
  // Each rule hangs `v` from an earlier vertex. The uniform one is Aldous's.
  const parentOf = {
    uniform: (v: number) => Math.min(v - 1, random.int(0, n)),
    path: (v: number) => v - 1,
    star: () => 0,
    binary: (v: number) => (v - 1) >> 1,
    caterpillar: (v: number) => 2 * v < n ? v - 1 : random.int(0, Math.ceil(n / 2)),
  }[shape] ?? refuse("make a tree", `there is no shape "${shape}"`);
  const labels = random.permutation(n, base), edges: [number, number][] = [];
  for (let v = 1; v < n; v++) edges.push(random.shuffle([labels[parentOf(v)], labels[v]]));
  return random.shuffle(edges);
}
