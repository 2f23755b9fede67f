import { int32s } from "../internal/slab.ts";
import { rowsOf } from "./graph.ts";
import type { ImplicitGraph } from "./implicit_graph.ts";
import { numberArcs, type Rows } from "./rows.ts";

const ON_PATH = -1, DONE = -2;

/** A cycle that repeats no vertex and no edge. `edges[i]` leads from `vertices[i]` to the next. */
export interface Cycle {
  readonly vertices: number[];
  readonly edges: number[];
}

/**
 * Finds a cycle in a directed or undirected graph, or returns `undefined`. A loop is a cycle, and
 * so are two undirected edges between the same vertices. The edges of an implicit graph are
 * directed, and numbered as it lists them from vertex 0 on. O(n + m).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "./graph.ts";
 *
 * const edges = [[0, 1], [1, 2], [0, 2]];
 * assert.equal(findCycle(Graph.directed(3, edges)), undefined);
 * assert.deepEqual(findCycle(Graph.undirected(3, edges))?.vertices, [0, 1, 2]);
 * ```
 */
export function findCycle(graph: ImplicitGraph<unknown>): Cycle | undefined {
  const rows = rowsOf(graph);
  return !rows.directed && isForest(rows) ? undefined : searchForCycle(rows);
}

// Plucks leaves until none is left, which is several times as fast as a search that finds nothing.
function isForest({ size, offsets, targets }: Rows): boolean {
  let edges = targets.length / 2;
  if (edges >= size) return false;
  // `links[v]` is the xor of the neighbours that `v` has left, and so a leaf's only one.
  const xors = runningXors(targets), links = int32s(size), degrees = int32s(size);
  const leaves = int32s(size + 1);
  let count = 0;
  for (let v = 0; v < size; v++) {
    links[v] = xors[offsets[v]] ^ xors[offsets[v + 1]];
    leaves[count] = v;
    count += +((degrees[v] = offsets[v + 1] - offsets[v]) === 1);
  }
  for (let i = 0; i < count; i++) {
    const leaf = leaves[i], stem = leaves[count] = links[leaf];
    if (degrees[leaf] === 0) continue;
    links[stem] ^= leaf;
    count += +(--degrees[stem] === 1);
    edges--;
  }
  return edges === 0;
}

function runningXors(values: Int32Array): Int32Array {
  const xors = int32s(values.length + 1);
  for (let i = 0, xor = 0; i < values.length; i++) xors[i + 1] = xor ^= values[i];
  return xors;
}

function searchForCycle(rows: Rows): Cycle | undefined {
  const { size, directed, offsets, targets } = rows, marks = firstTargets(rows);
  // By depth: the search's path, the arcs that each has tried, and whether it has met its way back.
  const path = int32s(size), tried = int32s(size), back = int32s(size);
  for (let start = 0; start < size; start++) {
    for (let to = start, depth = -1;;) {
      const mark = marks[to];
      if (mark >= 0) {
        marks[path[++depth] = to] = ON_PATH;
        tried[depth] = 1;
        if (!directed) back[depth] = 0;
        to = mark;
        continue;
      }
      if (mark === ON_PATH) {
        if (directed || depth === 0 || to !== path[depth - 1] || back[depth]++ > 0) {
          return cycleOf(rows, path, tried, path.lastIndexOf(to, depth), depth + 1);
        }
      }
      while (depth >= 0 && offsets[path[depth]] + tried[depth] === offsets[path[depth] + 1]) {
        marks[path[depth--]] = DONE;
      }
      if (depth < 0) break;
      to = targets[offsets[path[depth]] + tried[depth]++];
    }
  }
  return undefined;
}

// Until a vertex is seen, its mark is where its first arc leads, so a step down misses the cache once.
function firstTargets({ size, offsets, targets }: Rows): Int32Array {
  const marks = int32s(size);
  for (let v = 0; v < size; v++) {
    marks[v] = offsets[v] < offsets[v + 1] ? targets[offsets[v]] : DONE;
  }
  return marks;
}

function cycleOf(rows: Rows, path: Int32Array, tried: Int32Array, l: number, r: number): Cycle {
  const { offsets, targets } = rows, edgeOf = numberArcs(rows, int32s(targets.length));
  const vertices = new Array<number>(r - l), edges = new Array<number>(r - l);
  for (let i = l; i < r; i++) {
    edges[i - l] = edgeOf[offsets[vertices[i - l] = path[i]] + tried[i] - 1];
  }
  return { vertices, edges };
}
