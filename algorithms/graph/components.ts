import { checkIndex } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { rowsOf } from "./graph.ts";
import type { ImplicitGraph } from "./implicit_graph.ts";
import { bothWays, layRows, listRow, type Rows } from "./rows.ts";

/** A division of the vertices into components, which are numbered from 0. */
export class Components {
  /** The number of components. */
  readonly count: number;
  readonly #ids: Int32Array;
  #copy: Int32Array | undefined;
  // Row `id` holds the vertices of that component.
  #members: Rows | undefined;

  constructor(count: number, ids: Int32Array) {
    this.count = count;
    this.#ids = ids;
  }

  /** The component of each vertex. O(n) once. */
  get ids(): Int32Array {
    return this.#copy ??= this.#ids.slice();
  }

  /** The vertices of component `id`, in increasing order. O(their number), after O(n) once. */
  group(id: number): number[] {
    checkIndex(id, this.count);
    return listRow(this.#members ??= listMembers(this.count, this.#ids), id);
  }

  /** The vertices of every component. O(n). */
  groups(): number[][] {
    const groups = new Array<number[]>(this.count);
    for (let id = 0; id < this.count; id++) groups[id] = this.group(id);
    return groups;
  }
}

function listMembers(count: number, ids: Int32Array): Rows {
  const vertices = int32s(ids.length);
  for (let v = 0; v < ids.length; v++) vertices[v] = v;
  return layRows(count, { from: ids, to: vertices, weight: undefined }, true);
}

/**
 * Finds the connected components, numbered in the order of their least vertices. The directions of
 * edges are ignored. O(n + m).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "./graph.ts";
 *
 * const components = connectedComponents(Graph.undirected(4, [[0, 2], [3, 2]]));
 * assert.deepEqual(components.groups(), [[0, 2, 3], [1]]);
 * ```
 */
export function connectedComponents(graph: ImplicitGraph<unknown>): Components {
  return flood(bothWays(rowsOf(graph)), undefined);
}

/**
 * Colours the vertices 0 and 1 so that every edge joins both colours, or returns `undefined` if the
 * graph is not bipartite. The least vertex of each component gets 0. O(n + m).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "./graph.ts";
 *
 * assert.deepEqual([...twoColor(Graph.undirected(3, [[0, 1], [1, 2]]))!], [0, 1, 0]);
 * ```
 */
export function twoColor(graph: ImplicitGraph<unknown>): Uint8Array | undefined {
  const rows = bothWays(rowsOf(graph)),
    { size, offsets, targets } = rows,
    colors = new Uint8Array(size);
  flood(rows, colors);
  for (let v = 0; v < size; v++) {
    for (let arc = offsets[v]; arc < offsets[v + 1]; arc++) {
      if (colors[targets[arc]] === colors[v]) return undefined;
    }
  }
  return colors;
}

// Floods each component from its least vertex, noting whether each vertex is an odd way from there.
function flood({ size, offsets, targets }: Rows, parities: Uint8Array | undefined): Components {
  const ids = int32s(size).fill(-1), queue = int32s(size);
  let count = 0;
  for (let start = 0; start < size; start++) {
    if (ids[start] !== -1) continue;
    ids[queue[0] = start] = count++;
    for (let head = 0, tail = 1; head < tail; head++) {
      const v = queue[head];
      for (let arc = offsets[v]; arc < offsets[v + 1]; arc++) {
        const to = targets[arc];
        if (ids[to] !== -1) continue;
        ids[queue[tail++] = to] = ids[v];
        if (parities) parities[to] = parities[v] ^ 1;
      }
    }
  }
  return new Components(count, ids);
}
