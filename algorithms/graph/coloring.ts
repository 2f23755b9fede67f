import { refuse } from "../internal/checks.ts";
import { int32s, owned } from "../internal/slab.ts";
import { largestSet, smallRows } from "./cliques.ts";
import type { ImplicitGraph } from "./implicit_graph.ts";
import type { Rows } from "./rows.ts";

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
  const rows = smallRows(graph), painting = new Painting(rows), clique = largestSet(rows, true);
  for (let color = 0; color < clique.length; color++) painting.paint(clique[color], color, 1);
  let count = clique.length;
  while (!painting.finish(clique.length, count)) count++;
  return { count, colors: owned(painting.colors) };
}

// A colouring of some of the vertices.
class Painting {
  readonly colors: Int32Array;
  // By vertex, in rows of n: its distinct neighbours, and how many of them have each colour.
  readonly #neighbors: Int32Array;
  readonly #beside: Int32Array;
  // By vertex: how many neighbours it has, how many colours they have, and how many have none.
  readonly #degrees: Int32Array;
  readonly #barred: Int32Array;
  readonly #bare: Int32Array;

  constructor({ size, offsets, targets }: Rows) {
    const neighbors = this.#neighbors = int32s(size * size), degrees = this.#degrees = int32s(size);
    this.#beside = int32s(size * size), this.#barred = int32s(size), this.#bare = int32s(size);
    this.colors = int32s(size);
    for (let v = 0; v < size; v++) {
      for (let arc = offsets[v]; arc < offsets[v + 1]; arc++) {
        const u = targets[arc], end = u * size + degrees[u];
        if (u === v) refuse("colour the graph", `vertex ${v} has a loop`);
        // The row of `u` fills in increasing order, so a repeated edge would follow itself.
        if (degrees[u] > 0 && neighbors[end - 1] === v) continue;
        neighbors[end] = v;
        this.#bare[u] = ++degrees[u];
      }
      this.colors[v] = -1;
    }
  }

  /** Gives `v` its colour if `step` is 1, and takes it back if -1. */
  paint(v: number, color: number, step: number): void {
    const size = this.colors.length, beside = this.#beside;
    this.colors[v] = step > 0 ? color : -1;
    for (let at = v * size, end = at + this.#degrees[v]; at < end; at++) {
      const u = this.#neighbors[at];
      const before = beside[u * size + color], after = beside[u * size + color] += step;
      if (before === 0 || after === 0) this.#barred[u] += step;
      this.#bare[u] -= step;
    }
  }

  /**
   * Colours the rest within `count` colours, of which `used` are in use, or else changes nothing. It
   * is Brélaz's search: next comes the vertex with the fewest colours left.
   */
  finish(used: number, count: number): boolean {
    const colors = this.colors, size = colors.length, barred = this.#barred, bare = this.#bare;
    let next = -1, most = -1;
    for (let v = 0; v < size; v++) {
      const urgency = barred[v] * size + bare[v];
      if (colors[v] < 0 && urgency > most) next = v, most = urgency;
    }
    if (next < 0) return true;
    // The colours not yet used are all alike, so only the first is tried.
    for (let color = 0; color <= used && color < count; color++) {
      if (this.#beside[next * size + color] > 0) continue;
      this.paint(next, color, 1);
      if (this.finish(Math.max(used, color + 1), count)) return true;
      this.paint(next, color, -1);
      // If its colour bars nothing, no other would do better.
      if (bare[next] === 0) break;
    }
    return false;
  }
}
