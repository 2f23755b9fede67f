import { grownInts, NO_INTS } from "../collections/columns.ts";
import { PriorityQueue } from "../collections/priority_queue.ts";
import { rowsOf } from "../graph/graph.ts";
import type { ImplicitGraph } from "../graph/implicit_graph.ts";
import { type Rows, turnedRows } from "../graph/rows.ts";
import { checkIndex, checkSize, refuse } from "../internal/checks.ts";
import { cells, int32s } from "../internal/slab.ts";
import { checkLength, tooFar } from "./lengths.ts";
import { Search } from "./search.ts";
import { openSources } from "./shortest_paths.ts";

/**
 * The lengths of the `k` shortest walks from `start` to `goal`, least first, or of all if there are
 * fewer. A walk may repeat vertices and edges. A negative weight throws, and so does a length past
 * the limits of `dijkstra`. By Eppstein's method, O(n + m log m + k log k).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "../graph/graph.ts";
 *
 * const graph = Graph.directed(2, [[0, 1, 5], [0, 1, 6], [1, 1, 3]]);
 * assert.deepEqual(shortestWalks(graph, 0, 1, 4), [5, 6, 8, 9]);
 * ```
 */
export function shortestWalks<W = number>(
  graph: ImplicitGraph<W>,
  start: number,
  goal: number,
  k: number,
): W[] {
  const rows = rowsOf(graph);
  checkIndex(start, rows.size);
  checkIndex(goal, rows.size);
  checkSize(k);
  if (rows.hasNegativeWeight) refuse("find the shortest walks", "a weight is negative");
  const home = new Search(turnedRows(rows), openSources(graph, goal));
  home.advance(Infinity, -1, undefined);
  if (k === 0 || home.lengths[start] === home.none) return [];

  // A walk is known by the detours that it takes from the tree of shortest ways to the goal.
  const detours = new Detours(rows, home), { delays } = detours, limit = tooFar(rows.wide);
  const lengths = [checkLength(home.lengths[start])], queue = new PriorityQueue();
  function offer(node: number, before: number): void {
    if (node === EMPTY) return;
    const length = before + delays[detours.nodes[node]];
    queue.push(node, length < limit ? length : limit);
  }
  offer(detours.from(start), lengths[0]);
  while (lengths.length < k && queue.size > 0) {
    const length = checkLength(queue.peekPriority()), node = queue.pop(), arc = detours.nodes[node];
    lengths.push(length);
    offer(detours.nodes[node + LEFT], length - delays[arc]);
    offer(detours.nodes[node + RIGHT], length - delays[arc]);
    offer(detours.from(rows.targets[arc]), length);
  }
  return lengths as W[];
}

const EMPTY = 0, LEFT = 1, RIGHT = 2, NODE = 3;

// For each vertex, a heap of the arcs that leave its shortest way to the goal. It is made on first
// use, and shares most of its nodes with that of the next vertex on the way.
class Detours {
  /** How much longer each arc makes the way. */
  readonly delays: Float64Array;
  /** Three cells for each node: its arc, and its children. */
  nodes: Int32Array = NO_INTS;
  #used = NODE;
  readonly #tops: Int32Array;
  readonly #pending: number[] = [];
  readonly #rows: Rows;
  readonly #home: Search;

  constructor(rows: Rows, home: Search) {
    this.delays = cells(rows.wide, rows.targets.length);
    this.#tops = int32s(rows.size).fill(-1);
    this.#rows = rows;
    this.#home = home;
  }

  /** The top of the heap of `v`. */
  from(v: number): number {
    const tops = this.#tops, pending = this.#pending, { parents } = this.#home;
    for (; v >= 0 && tops[v] < 0; v = parents[v]) pending.push(v);
    let top = v < 0 ? EMPTY : tops[v];
    while (pending.length > 0) top = tops[v = pending.pop()!] = this.#withArcsOf(v, top);
    return top;
  }

  #withArcsOf(v: number, top: number): number {
    const { wide, offsets, targets, weights } = this.#rows, { lengths, none, parents } = this.#home;
    const shared = this.#used, limit = tooFar(wide);
    for (let arc = offsets[v], onward = parents[v]; arc < offsets[v + 1]; arc++) {
      const to = targets[arc], length = lengths[to] + (weights ? weights[arc] : 1);
      if (lengths[to] === none || length === Infinity) continue;
      if (to === onward && length === lengths[v]) onward = -1;
      else {
        this.delays[arc] = length < limit ? length - lengths[v] : limit;
        top = this.#insert(top, arc, shared);
      }
    }
    return top;
  }

  // Braun's insertion, which swaps the children on its way down and so keeps the heap balanced. Nodes
  // before `shared` are in other heaps too, and are copied.
  #insert(top: number, arc: number, shared: number): number {
    if (this.#used + 32 * NODE > this.nodes.length) {
      this.nodes = grownInts(this.nodes, this.#used + 32 * NODE);
    }
    const { nodes, delays } = this;
    // Cell 0, which is the empty heap's, takes the new top.
    for (let node = top, slot = 0;;) {
      const own = nodes[slot] = node < shared ? (this.#used += NODE) - NODE : node;
      if (node === EMPTY) {
        nodes[own] = arc;
        return nodes[0];
      }
      const held = nodes[node], right = nodes[node + RIGHT];
      nodes[own] = delays[arc] < delays[held] ? arc : held;
      arc ^= held ^ nodes[own];
      nodes[own + RIGHT] = nodes[node + LEFT];
      slot = own + LEFT;
      node = right;
    }
  }
}
