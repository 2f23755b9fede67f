import { refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { touched } from "../internal/touched.ts";

/** The arrays that the algorithms read. They are never handed out, so no caller can change them. */
export class Shape {
  readonly size: number;
  readonly order: Int32Array;
  #depths: Int32Array | undefined;
  #subtreeSizes: Int32Array | undefined;
  #parentEdges: Int32Array | undefined;

  /** Without an `order`, it throws if `parents` has a cycle. Wide `weights` are a `BigInt64Array`. O(n). */
  constructor(
    readonly root: number,
    readonly parents: Int32Array,
    order?: Int32Array,
    parentEdges?: Int32Array,
    readonly weights?: Float64Array,
  ) {
    const size = this.size = parents.length;
    this.#parentEdges = parentEdges;
    this.order = order ?? int32s(size);
    if (!order) orderTopDown(parents, root, this.order, this.#depths = touched(int32s(size)));
  }

  get depths(): Int32Array {
    return this.#depths ??= findDepths(this.parents, this.order);
  }

  get subtreeSizes(): Int32Array {
    return this.#subtreeSizes ??= countSubtrees(this.parents, this.order);
  }

  /** Where no edges were given, they are numbered in the order of their lower vertices. */
  get parentEdges(): Int32Array {
    return this.#parentEdges ??= numberEdges(this.size, this.root);
  }
}

// Lists the vertices so that each comes after its parent, and finds their depths.
function orderTopDown(
  parents: Int32Array,
  root: number,
  order: Int32Array,
  depths: Int32Array,
): void {
  const size = parents.length;
  order[0] = root;
  // The unlisted ancestors of a vertex, those still at depth 0, wait at the far end of `order`.
  for (let start = 0, listed = 1; start < size; start++) {
    let waiting = size, v = start;
    for (; v !== root && depths[v] === 0; v = parents[v]) {
      if (waiting === listed) refuse("build a tree", `vertex ${v} is its own ancestor`);
      order[--waiting] = v;
    }
    for (let depth = depths[v]; waiting < size; waiting++) {
      depths[order[listed++] = order[waiting]] = ++depth;
    }
  }
}

function findDepths(parents: Int32Array, order: Int32Array): Int32Array {
  const depths = int32s(order.length);
  for (let i = 1; i < order.length; i++) depths[order[i]] = depths[parents[order[i]]] + 1;
  return depths;
}

function countSubtrees(parents: Int32Array, order: Int32Array): Int32Array {
  const sizes = int32s(order.length).fill(1);
  for (let i = order.length - 1; i > 0; i--) sizes[parents[order[i]]] += sizes[order[i]];
  return sizes;
}

function numberEdges(size: number, root: number): Int32Array {
  const edges = int32s(size);
  for (let v = 0; v < size; v++) edges[v] = v === root ? -1 : v < root ? v : v - 1;
  return edges;
}
