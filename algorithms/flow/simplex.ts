import { int32s } from "../internal/slab.ts";

/**
 * The network simplex method, on amounts and costs of any one type each. Arcs `2e` and `2e + 1` run
 * along edge `e` and against it. The last vertex is the root, which the last edges join to the others
 * in turn: they are the first tree, and each must have room towards the root. Unchecked.
 */
export class Simplex {
  readonly #targets: Int32Array;
  readonly #room: Float64Array;
  readonly #costs: Float64Array;
  readonly #potentials: Float64Array;
  // The tree, by vertex: the arc to its parent, its depth, and its place in lists of children.
  readonly #up: Int32Array;
  readonly #depths: Int32Array;
  readonly #first: Int32Array;
  readonly #next: Int32Array;
  readonly #previous: Int32Array;

  /** `potentials` start as zeros. It changes them and `room` in place. */
  constructor(
    targets: Int32Array,
    room: Float64Array,
    costs: Float64Array,
    potentials: Float64Array,
  ) {
    const size = potentials.length, root = size - 1;
    this.#targets = targets, this.#room = room, this.#costs = costs, this.#potentials = potentials;
    this.#up = int32s(size), this.#depths = int32s(size), this.#first = int32s(size).fill(-1);
    this.#next = int32s(size), this.#previous = int32s(size);
    for (let v = 0, arc = targets.length - 2 * root; v < root; v++, arc += 2) {
      this.#attach(v, targets[arc] === root ? arc : arc + 1);
      this.#refresh(v);
    }
  }

  /** Sends flow round cycles until none is negative, by the steepest arc of each block in turn. */
  run(noAmount: number, noCost: number): void {
    const targets = this.#targets, room = this.#room, costs = this.#costs;
    const potentials = this.#potentials, arcs = targets.length, block = Math.sqrt(arcs) | 0;
    for (let arc = 0, idle = 0; idle < arcs;) {
      let best = -1, steepest = noCost;
      for (let i = 0; i < block; i++, arc = arc + 2 === arcs ? 0 : arc + 2) {
        const excess = costs[arc] + potentials[targets[arc + 1]] - potentials[targets[arc]];
        if (excess < steepest) {
          if (room[arc] > noAmount) best = arc, steepest = excess;
        } else if (noCost - excess < steepest && room[arc + 1] > noAmount) {
          best = arc + 1, steepest = noCost - excess;
        }
      }
      idle = best < 0 ? idle + 2 * block : 0;
      if (best >= 0) this.#pivot(best);
    }
  }

  // Fills the cycle that `arc` closes. The last full arc from its top on leaves the tree, so every
  // vertex keeps room towards the root, and no tree comes twice.
  #pivot(arc: number): void {
    const targets = this.#targets, room = this.#room, up = this.#up, depths = this.#depths;
    const from = targets[arc ^ 1], to = targets[arc];
    let top = from;
    for (let other = to; top !== other;) {
      if (depths[top] > depths[other]) top = targets[up[top]];
      else other = targets[up[other]];
    }
    let amount = room[arc], cut = -1, link = arc;
    for (let v = from; v !== top; v = targets[up[v]]) {
      if (room[up[v] ^ 1] < amount) amount = room[up[cut = v] ^ 1];
    }
    for (let v = to; v !== top; v = targets[up[v]]) {
      if (room[up[v]] <= amount) amount = room[up[cut = v]], link = arc ^ 1;
    }
    if (amount) {
      this.#send(arc, amount);
      for (let v = from; v !== top; v = targets[up[v]]) this.#send(up[v] ^ 1, amount);
      for (let v = to; v !== top; v = targets[up[v]]) this.#send(up[v], amount);
    }
    if (cut < 0) return;
    const start = targets[link ^ 1];
    for (let v = -1; v !== cut;) {
      const old = up[v = targets[link ^ 1]];
      this.#detach(v);
      this.#attach(v, link);
      link = old ^ 1;
    }
    this.#refresh(start);
  }

  #send(arc: number, amount: number): void {
    this.#room[arc] -= amount;
    this.#room[arc ^ 1] += amount;
  }

  #attach(v: number, arc: number): void {
    const parent = this.#targets[this.#up[v] = arc], next = this.#next[v] = this.#first[parent];
    if (next >= 0) this.#previous[next] = v;
    this.#previous[this.#first[parent] = v] = -1;
  }

  #detach(v: number): void {
    const next = this.#next[v], previous = this.#previous[v];
    if (next >= 0) this.#previous[next] = previous;
    if (previous >= 0) this.#next[previous] = next;
    else this.#first[this.#targets[this.#up[v]]] = next;
  }

  // Sets the depths and potentials under `top`, so that no arc of the tree has an excess.
  #refresh(top: number): void {
    const targets = this.#targets, up = this.#up, first = this.#first, next = this.#next;
    const depths = this.#depths, potentials = this.#potentials, costs = this.#costs;
    for (let v = top;;) {
      const parent = targets[up[v]];
      depths[v] = depths[parent] + 1;
      potentials[v] = potentials[parent] - costs[up[v]];
      if (first[v] >= 0) v = first[v];
      else {
        while (v !== top && next[v] < 0) v = targets[up[v]];
        if (v === top) return;
        v = next[v];
      }
    }
  }
}
