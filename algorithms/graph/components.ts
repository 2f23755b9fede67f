import { checkIndex } from "../internal/checks.ts";
import { Graph, rowOffsets } from "./graph.ts";

/** A division of the vertices into components, which are numbered from 0. */
export class Components {
  /** The number of components. */
  readonly count: number;
  /** The component of each vertex. */
  readonly ids: Int32Array;
  #rows: Rows | undefined;

  constructor(count: number, ids: Int32Array) {
    this.count = count;
    this.ids = ids;
  }

  /** The vertices of component `id`, in increasing order. O(their number), after O(n) once. */
  group(id: number): number[] {
    checkIndex(id, this.count);
    const { offsets, vertices } = this.#rows ??= sortIntoRows(this);
    const start = offsets[id], group = new Array<number>(offsets[id + 1] - start);
    for (let i = 0; i < group.length; i++) group[i] = vertices[start + i];
    return group;
  }

  /** The vertices of every component. O(n). */
  groups(): number[][] {
    return Array.from({ length: this.count }, (_, id) => this.group(id));
  }
}

// The vertices of component `id` are those from `offsets[id]` up to `offsets[id + 1]`.
interface Rows {
  readonly offsets: Int32Array;
  readonly vertices: Int32Array;
}

function sortIntoRows({ count, ids }: Components): Rows {
  const offsets = rowOffsets(count, [ids]), next = offsets.slice();
  const vertices = new Int32Array(ids.length);
  for (let v = 0; v < ids.length; v++) vertices[next[ids[v]]++] = v;
  return { offsets, vertices };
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
