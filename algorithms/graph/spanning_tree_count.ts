import { checkOptions } from "../internal/arguments.ts";
import { checkIndex, refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { determinant } from "../linear_algebra/elimination.ts";
import { type Modular, modularOf } from "../modular/modular.ts";
import { rowsOf } from "./graph.ts";
import type { ImplicitGraph } from "./implicit_graph.ts";

const MOST_VERTICES = 5000;

/**
 * Counts the spanning trees, modulo any integer in `[1, 2^31)`. Those of a directed graph lead away
 * from `root`, which it needs. If `weighted`, a tree counts as the product of its weights. By
 * Kirchhoff's theorem, O(n³ + m), for n up to 5,000.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "./graph.ts";
 *
 * const edges = [[0, 1], [1, 2], [0, 2]];
 * assert.equal(countSpanningTrees(Graph.undirected(3, edges), 998244353), 3);
 * assert.equal(countSpanningTrees(Graph.directed(3, edges), 998244353, { root: 0 }), 2);
 * ```
 */
export function countSpanningTrees(
  graph: ImplicitGraph<unknown>,
  modulus: Modular | number,
  options: { readonly root?: number; readonly weighted?: boolean } = {},
): number {
  const { size, directed, offsets, targets, weights } = rowsOf(graph), mod = modularOf(modulus);
  checkOptions(options, "root", "weighted");
  if (size > MOST_VERTICES) {
    refuse(`count the spanning trees of ${size} vertices`, `the limit is ${MOST_VERTICES}`);
  }
  if ("root" in options) checkIndex(options.root!, size);
  else if (directed) refuse("count the spanning trees of a directed graph", "give { root }");
  // The Laplacian, without the row and column of the root.
  const { root = 0 } = options, laplacian: Int32Array[] = [];
  const place = (v: number): number => v > root ? v - 1 : v;
  for (let i = 1; i < size; i++) laplacian.push(int32s(size - 1));
  for (let v = 0; v < size; v++) {
    for (let arc = offsets[v]; arc < offsets[v + 1]; arc++) {
      if (targets[arc] === root) continue;
      const i = place(targets[arc]), weight = options.weighted && weights ? weights[arc] : 1;
      laplacian[i][i] = mod.add(laplacian[i][i], weight);
      if (v !== root) laplacian[place(v)][i] = mod.sub(laplacian[place(v)][i], weight);
    }
  }
  return determinant(laplacian, mod);
}
