import { Graph } from "./graph.ts";

/** A division of the vertices into components, which are numbered from 0. */
export class Components {
  /** The number of components. */
  readonly count: number;
  /** The component of each vertex. */
  readonly ids: Int32Array;

  constructor(count: number, ids: Int32Array) {
    this.count = count;
    this.ids = ids;
  }

  /** The vertices of each component, in increasing order. O(n) on every call. */
  groups(): number[][] {
    const ids = this.ids, unfilled = new Int32Array(this.count);
    for (let v = 0; v < ids.length; v++) unfilled[ids[v]]++;
    const groups = new Array<number[]>(this.count);
    for (let id = 0; id < groups.length; id++) groups[id] = new Array<number>(unfilled[id]);
    for (let v = ids.length - 1; v >= 0; v--) groups[ids[v]][--unfilled[ids[v]]] = v;
    return groups;
  }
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
export function connectedComponents(graph: Graph): Components {
  const { count, ids } = flood(graph);
  return new Components(count, ids);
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
export function twoColor(graph: Graph): Uint8Array | undefined {
  const { parities } = flood(graph), { from, to } = graph.edges;
  for (let i = 0; i < from.length; i++) {
    if (parities[from[i]] === parities[to[i]]) return undefined;
  }
  return parities;
}

// Floods each component from its least vertex, noting whether each vertex is an odd way from there.
function flood(graph: Graph): { count: number; ids: Int32Array; parities: Uint8Array } {
  const { size, offsets, targets } = graph.directed
    ? Graph.undirected(graph.size, graph.edges)
    : graph;
  const ids = new Int32Array(size).fill(-1), parities = new Uint8Array(size);
  const queue = new Int32Array(size);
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
        parities[to] = parities[v] ^ 1;
      }
    }
  }
  return { count, ids, parities };
}
