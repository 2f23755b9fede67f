import type { Rows } from "../graph/rows.ts";
import { bytes, cells, int32s } from "../internal/slab.ts";
import { small } from "../internal/wide.ts";
import { tooFar } from "./lengths.ts";
import { noParents, SOURCE } from "./shortest_paths.ts";

// The passes give up once they have done this many times the work of one over the whole graph.
const PATIENCE = 5;

/** Shortest paths, where `none` is the length of a vertex that is unreached. */
interface Settled {
  readonly lengths: Float64Array;
  readonly none: number;
  readonly parents: Int32Array;
}

/**
 * Bellman and Ford's search at its plainest: passes over the vertices that have improved, in the order
 * of their rows. It keeps no tree, so it is the quickest way where shortest paths have few edges. It
 * returns `undefined` for the rest, for a negative cycle, and for a length that is too great. O(n + m).
 */
export function settleInPasses(rows: Rows, sources: number[]): Settled | undefined {
  const { size, wide, targets } = rows, none = tooFar(wide);
  // A spare slot takes the writes of arcs that gain nothing, since a branch would be mispredicted.
  const lengths = cells(wide, size + 1).fill(none), parents = noParents(size + 1);
  const improved = bytes(size + 1), list = int32s(size);
  for (const source of sources) {
    lengths[source] = small(wide, 0);
    parents[source] = SOURCE;
    improved[source] = 1;
  }
  let budget = PATIENCE * (size + targets.length);
  for (let count; (count = listImproved(improved, list)) > 0;) {
    budget -= size / 4 + pass(rows, list, count, improved, lengths, parents);
    if (budget < 0) return undefined;
  }
  const settled = { lengths: lengths.subarray(0, size), none, parents: parents.subarray(0, size) };
  // With real weights, rounding may let a cycle gain once and then no more.
  return hasCycle(settled.parents) ? undefined : settled;
}

function listImproved(improved: Uint8Array, list: Int32Array): number {
  let count = 0;
  for (let v = 0; v < list.length; v++) {
    list[count] = v;
    count += improved[v];
  }
  return count;
}

// Returns the number of arcs that it tried, or `Infinity` at a length that is too great.
function pass(
  { size, wide, offsets, targets, weights }: Rows,
  list: Int32Array,
  count: number,
  improved: Uint8Array,
  lengths: Float64Array,
  parents: Int32Array,
): number {
  const ceiling = tooFar(wide), floor = -ceiling;
  let work = 0;
  for (let i = 0; i < count; i++) {
    const v = list[i], start = offsets[v], end = offsets[v + 1];
    improved[v] = 0;
    for (let arc = start; arc < end; arc++) {
      const to = targets[arc], length = lengths[v] + weights![arc];
      if (length >= ceiling || length <= floor) return Infinity;
      const slot = size ^ (size ^ to) & +(length >= lengths[to]) - 1;
      lengths[slot] = length;
      parents[slot] = v;
      improved[slot] = 1;
    }
    work += end - start;
  }
  return work;
}

function hasCycle(parents: Int32Array): boolean {
  // Each vertex is marked by the first walk that comes to it, counted from 1.
  const walks = int32s(parents.length);
  for (let start = 0; start < parents.length; start++) {
    let v = start;
    for (; v >= 0 && walks[v] === 0; v = parents[v]) walks[v] = start + 1;
    if (v >= 0 && walks[v] === start + 1) return true;
  }
  return false;
}
