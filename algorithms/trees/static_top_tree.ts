import { checkIndex, refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { halfway } from "./halfway.ts";
import { HeavyLayout } from "./heavy_layout.ts";
import { type RootedTree, shapeOf } from "./rooted_tree.ts";

/**
 * A tree DP in parts. A `Path` stands for a downward path with all that hangs from its sides, and is
 * mostly a function of what will hang below it. No step may change its inputs.
 */
export interface TopTreeSteps<Path, Branches> {
  /** The value of no branches. */
  readonly identity: Branches;
  /** Joins two sets of branches. It must be associative and commutative. */
  readonly merge: (a: Branches, b: Branches) => Branches;
  /** Makes a path of `v`, its branches off the path, and the edge above it, which is -1 at the root. */
  readonly addVertex: (branches: Branches, v: number, edge: number) => Path;
  /** Hangs one path below another. It must be associative. */
  readonly compress: (upper: Path, lower: Path) => Path;
  /** Makes a branch of a path that has nothing below it. */
  readonly close: (path: Path) => Branches;
}

const VERTEX = 0, COMPRESS = 1, MERGE = 2, CLOSE = 3;

/**
 * Keeps a DP over a fixed tree up to date while the data of its vertices and edges change. Change
 * what `addVertex` reads, and then call `update` or `updateEdge`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { RootedTree } from "./rooted_tree.ts";
 *
 * // The heaviest path down from the root, where the weights are on the vertices.
 * const weights = [1, 5, 2, 2];
 * const dp = new StaticTopTree(RootedTree.fromParents(4, [0, 0, 2]), {
 *   identity: 0,
 *   merge: (a, b) => Math.max(a, b),
 *   addVertex: (best, v) => ({ best: weights[v] + best, sum: weights[v] }),
 *   compress: (a, b) => ({ best: Math.max(a.best, a.sum + b.best), sum: a.sum + b.sum }),
 *   close: (path) => path.best,
 * });
 * assert.equal(dp.whole(), 6);
 * weights[3] = 10;
 * dp.update(3);
 * assert.deepEqual([dp.whole(), dp.subtree(2)], [13, 12]);
 * ```
 */
export class StaticTopTree<Path, Branches> {
  readonly #steps: TopTreeSteps<Path, Branches>;
  readonly #parentEdges: Int32Array;
  readonly #lowerEnds: Int32Array;
  // A tree of steps, O(log n) deep. Node v adds vertex v; each node has four cells: its step, its
  // two operands, and the node that uses it. -1 is no node.
  readonly #nodes: Int32Array;
  readonly #values: unknown[];
  readonly #top: number;

  /** O(n log n), with O(n) calls of each step. */
  constructor(tree: RootedTree<unknown>, steps: TopTreeSteps<Path, Branches>) {
    const shape = shapeOf(tree), { size, parents, parentEdges, subtreeSizes } = shape;
    const { vertices, links } = new HeavyLayout(shape);
    this.#steps = steps;
    this.#parentEdges = parentEdges;
    this.#lowerEnds = int32s(size - 1);
    this.#nodes = int32s(12 * size);
    this.#values = new Array(size);
    // The finished branches of each vertex, as a list of their top vertices.
    const firsts = int32s(size).fill(-1), nexts = int32s(size), closed = int32s(size);
    for (let end = size; end > 0;) {
      const start = links[2 * (end - 1)], top = vertices[start], path = [], totals = [0];
      for (let place = start; place < end; place++) {
        const v = vertices[place], branches = [], sizes = [0];
        for (let u = firsts[v]; u !== -1; u = nexts[u]) {
          sizes.push(sizes[branches.length] + subtreeSizes[u]);
          branches.push(closed[u]);
        }
        totals.push(totals[path.length] + sizes[branches.length] + 1);
        path.push(this.#add(VERTEX, this.#balance(MERGE, branches, sizes), -1, v));
        if (place > 0) this.#lowerEnds[parentEdges[v]] = v;
      }
      closed[top] = this.#add(CLOSE, this.#balance(COMPRESS, path, totals), -1);
      if (start > 0) {
        nexts[top] = firsts[parents[top]];
        firsts[parents[top]] = top;
      }
      end = start;
    }
    this.#top = closed[shape.root];
  }

  /** Takes in a change to the data of vertex `v`. O(log n) steps. */
  update(v: number): void {
    checkIndex(v, this.#parentEdges.length);
    for (let node = v; node !== -1; node = this.#nodes[4 * node + 3]) this.#evaluate(node);
  }

  /** Takes in a change to the data of an edge. O(log n) steps. */
  updateEdge(edge: number): void {
    checkIndex(edge, this.#lowerEnds.length);
    this.update(this.#lowerEnds[edge]);
  }

  /** The whole tree, as a branch. One step. */
  whole(): Branches {
    return this.#close(this.#values[this.#nodes[4 * this.#top + 1]] as Path);
  }

  /** The subtree of `v` and the edge above it, as a branch. O(log n) steps. */
  subtree(v: number): Branches {
    checkIndex(v, this.#parentEdges.length);
    const nodes = this.#nodes, paths = this.#values as Path[];
    let path = paths[v];
    for (let node = v, up; nodes[4 * (up = nodes[4 * node + 3])] === COMPRESS; node = up) {
      if (nodes[4 * up + 1] === node) path = this.#steps.compress(path, paths[nodes[4 * up + 2]]);
    }
    return this.#close(path);
  }

  #close(path: Path): Branches {
    const value = this.#steps.close(path);
    if (value === undefined || value !== value) {
      refuse("give the result", `the identity or a step gave ${value} on the way to it`);
    }
    return value;
  }

  #balance(step: number, parts: number[], totals: number[], l = 0, r = parts.length): number {
    if (r - l <= 1) return l < r ? parts[l] : -1;
    const middle = halfway(totals, l, r), first = this.#balance(step, parts, totals, l, middle);
    return this.#add(step, first, this.#balance(step, parts, totals, middle, r));
  }

  #add(step: number, first: number, second: number, node = this.#values.length): number {
    const nodes = this.#nodes;
    nodes[4 * node] = step;
    nodes[4 * node + 1] = first;
    nodes[4 * node + 2] = second;
    nodes[4 * node + 3] = -1;
    if (first !== -1) nodes[4 * first + 3] = node;
    if (second !== -1) nodes[4 * second + 3] = node;
    this.#evaluate(node);
    return node;
  }

  #evaluate(node: number): void {
    const steps = this.#steps, nodes = this.#nodes, values = this.#values, step = nodes[4 * node];
    const first = nodes[4 * node + 1], second = nodes[4 * node + 2];
    const a = first === -1 ? steps.identity : values[first];
    if (step === VERTEX) {
      values[node] = steps.addVertex(a as Branches, node, this.#parentEdges[node]);
    } else if (step === COMPRESS) values[node] = steps.compress(a as Path, values[second] as Path);
    else if (step === MERGE) values[node] = steps.merge(a as Branches, values[second] as Branches);
    else values[node] = steps.close(a as Path);
  }
}
