import { int32s } from "../internal/slab.ts";
import { invert, preorderPositions } from "./preorder.ts";
import type { Shape } from "./shape.ts";

/** The vertices in a depth-first order that takes the largest child first. */
export class HeavyLayout {
  /** The place of each vertex in that order, and the vertex at each place. */
  readonly places: Int32Array;
  readonly vertices: Int32Array;
  /** By place, side by side: the place of the top of its heavy path, and that of the top's parent. */
  readonly links: Int32Array;

  /** O(n). */
  constructor(shape: Shape) {
    const { size, parents } = shape;
    const places = this.places = preorderPositions(shape, int32s(size), largestChildren(shape));
    const vertices = this.vertices = invert(places, int32s(size));
    const links = this.links = int32s(2 * size);
    for (let place = 1; place < size; place++) {
      const above = places[parents[vertices[place]]], heavy = above === place - 1;
      links[2 * place] = heavy ? links[2 * above] : place;
      links[2 * place + 1] = heavy ? links[2 * above + 1] : above;
    }
  }

  /** The vertex `steps` edges above `v`. Unchecked. O(log n). */
  climb(v: number, steps: number): number {
    return this.#above(this.places[v], steps);
  }

  /** The vertex `steps` edges along the path from `from` to `to`, or -1. Unchecked. O(log n). */
  jump(from: number, to: number, steps: number): number {
    const links = this.links, first = this.places[from], last = this.places[to];
    let a = first, b = last, up = 0, down = 0;
    // Of two heavy paths, the later one cannot hold the common ancestor.
    while (links[2 * a] !== links[2 * b]) {
      if (a > b) up += a - links[2 * a] + 1, a = links[2 * a + 1];
      else down += b - links[2 * b] + 1, b = links[2 * b + 1];
    }
    const length = up + down + Math.abs(a - b);
    if (steps > length) return -1;
    return steps <= up + Math.max(a - b, 0)
      ? this.#above(first, steps)
      : this.#above(last, length - steps);
  }

  #above(place: number, steps: number): number {
    const links = this.links;
    while (place - steps < links[2 * place]) {
      steps -= place - links[2 * place] + 1;
      place = links[2 * place + 1];
    }
    return this.vertices[place - steps];
  }
}

function largestChildren({ size, root, parents, subtreeSizes }: Shape): Int32Array {
  const largest = int32s(size).fill(-1);
  for (let v = 0; v < size; v++) {
    if (v === root) continue;
    const rival = largest[parents[v]];
    if (rival === -1 || subtreeSizes[v] > subtreeSizes[rival]) largest[parents[v]] = v;
  }
  return largest;
}
