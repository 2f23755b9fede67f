import { refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { largestSet, smallRows } from "./cliques.ts";
import type { ImplicitGraph } from "./implicit_graph.ts";
import { listRow } from "./rows.ts";

/** A colour from 0 to `count - 1` for each vertex, or for each edge. */
export interface Coloring {
  readonly count: number;
  readonly colors: Int32Array;
}

/**
 * Colours the vertices so that no edge joins equal colours, with the fewest: `count` is the chromatic
 * number. Directions are ignored, and a loop throws. It backtracks, in exponential time: for about 25
 * vertices of any graph, and 50 of a random one. More than 256 throws.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "./graph.ts";
 *
 * const pentagon = Graph.undirected(5, [[0, 1], [1, 2], [2, 3], [3, 4], [4, 0]]);
 * assert.equal(minimumColoring(pentagon).count, 3);
 * ```
 */
export function minimumColoring(graph: ImplicitGraph<unknown>): Coloring {
  const rows = smallRows(graph), neighbors: number[][] = [];
  for (let v = 0; v < rows.size; v++) {
    neighbors.push(listRow(rows, v).filter((u, i, row) => row.indexOf(u) === i));
    if (neighbors[v].includes(v)) refuse("colour the graph", `vertex ${v} has a loop`);
  }
  const clique = largestSet(rows, true);
  for (let count = clique.length;; count++) {
    const colors = colorWith(count, neighbors, clique);
    if (colors) return { count, colors };
  }
}

// Brélaz's search, from a coloured `clique`: next comes the vertex with the fewest colours left.
function colorWith(count: number, neighbors: number[][], clique: number[]): Int32Array | undefined {
  const size = neighbors.length, colors = new Int32Array(size).fill(-1);
  // By vertex: its neighbours of each colour, how many colours they have, and how many have one.
  const beside = int32s(size * count), barred = int32s(size), painted = int32s(size);

  // Gives `v` its colour if `step` is 1, and takes it back if -1.
  function paint(v: number, color: number, step: number): void {
    colors[v] = step > 0 ? color : -1;
    for (const u of neighbors[v]) {
      const before = beside[u * count + color], after = beside[u * count + color] += step;
      if (before === 0 || after === 0) barred[u] += step;
      painted[u] += step;
    }
  }

  function finish(used: number): boolean {
    let next = -1, most = -1;
    for (let v = 0; v < size; v++) {
      const urgency = barred[v] * size + neighbors[v].length - painted[v];
      if (colors[v] < 0 && urgency > most) next = v, most = urgency;
    }
    if (next < 0) return true;
    // The colours not yet used are all alike, so only the first is tried.
    for (let color = 0; color <= used && color < count; color++) {
      if (beside[next * count + color] > 0) continue;
      paint(next, color, 1);
      if (finish(Math.max(used, color + 1))) return true;
      paint(next, color, -1);
      // If its colour bars nothing, no other would do better.
      if (painted[next] === neighbors[next].length) break;
    }
    return false;
  }

  clique.forEach((v, color) => paint(v, color, 1));
  return finish(clique.length) ? colors : undefined;
}
