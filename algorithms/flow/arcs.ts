import { cells, int32s } from "../internal/slab.ts";

/**
 * The arcs along which flow can be sent or taken back, in rows that can grow: those out of `v` are
 * the slots from `starts[v]` up to `ends[v]`, in the order of their edges. Unchecked.
 */
export class Arcs {
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  targets: Int32Array;
  /** The arc that runs the other way along the same edge. */
  opposites: Int32Array;
  /** The edge `i` that each arc runs along, or `~i` if it runs against it. */
  edges: Int32Array;
  /** How much more each arc can take. */
  room: Float64Array;
  /** The number of slots that have been given to rows. */
  used = 0;
  // By vertex, where the space for its row ends. One that outgrows it moves past all the others.
  readonly #limits: Int32Array;
  readonly #wide: boolean;

  /** Makes rows that are empty, with just the space for the edges `from[i]` → `to[i]`. O(n + m). */
  constructor(size: number, wide: boolean, from: number[], to: number[]) {
    const starts = this.starts = int32s(size), ends = this.ends = int32s(size);
    const limits = this.#limits = int32s(size);
    for (let i = 0; i < from.length; i++) limits[from[i]]++, limits[to[i]]++;
    for (let v = 0; v < size; v++) {
      starts[v] = ends[v] = this.used;
      limits[v] = this.used += limits[v];
    }
    this.targets = int32s(this.used);
    this.opposites = int32s(this.used);
    this.edges = int32s(this.used);
    this.room = cells(wide, this.used);
    this.#wide = wide;
  }

  /** Adds the two arcs of `edge`, with no room, and returns the forward one. Amortised O(1). */
  add(edge: number, from: number, to: number): number {
    const { ends } = this, limits = this.#limits;
    if (ends[to] === limits[to]) this.#move(to);
    if (ends[from] + +(from === to) >= limits[from]) this.#move(from);
    const { targets, opposites, edges } = this, out = ends[from]++, back = ends[to]++;
    targets[out] = to, opposites[out] = back, edges[out] = edge;
    targets[back] = from, opposites[back] = out, edges[back] = ~edge;
    return out;
  }

  // Gives row `v` twice the space that it needs.
  #move(v: number): void {
    const start = this.starts[v], length = this.ends[v] - start, home = this.used;
    this.#limits[v] = this.used += 2 * length + 2;
    if (this.used > this.targets.length) this.#grow(2 * this.used);
    const { targets, opposites, edges, room } = this;
    for (const column of [targets, edges, room]) column.copyWithin(home, start, start + length);
    for (let i = 0; i < length; i++) {
      const opposite = opposites[home + i] = opposites[start + i];
      opposites[opposite] = home + i;
    }
    this.starts[v] = home;
    this.ends[v] = home + length;
  }

  #grow(length: number): void {
    const { targets, opposites, edges, room } = this;
    (this.targets = int32s(length)).set(targets);
    (this.opposites = int32s(length)).set(opposites);
    (this.edges = int32s(length)).set(edges);
    (this.room = cells(this.#wide, length)).set(room);
  }
}
