import { HashMap } from "../collections/hash_map.ts";
import { UndoUnionFind } from "../collections/undo_union_find.ts";
import { checkArity, checkOptions } from "../internal/arguments.ts";
import { checkIndex, checkSize, refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";

/** The components of a graph at one moment. Each method is O(log n). */
export type Connectivity = Pick<UndoUnionFind, "leader" | "same" | "size" | "groupCount">;

/** Keeps a value for each component, at its leader. */
export interface ComponentHooks {
  /** The component of `absorbed` has joined that of `leader`. */
  merge(leader: number, absorbed: number): void;
  /** The latest merge that stands has been taken back. */
  split(leader: number, absorbed: number): void;
}

const STILL_THERE = 0x3fffffff;

/**
 * An undirected graph whose edges come and go. Changes and queries are recorded in order, and `run`
 * then answers the queries. O(n + q log q log n) for q of them in all.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const roads = new OfflineConnectivity<boolean>(3);
 * roads.addEdge(0, 1);
 * roads.addEdge(1, 2);
 * roads.query((now) => now.same(0, 2));
 * roads.removeEdge(1, 0);
 * roads.query((now) => now.same(0, 2));
 * assert.deepEqual(roads.run(), [true, false]);
 * ```
 */
export class OfflineConnectivity<Answer = number> {
  readonly #size: number;
  readonly #queries: ((now: Connectivity) => Answer)[] = [];
  // Four cells for each edge: its ends, and the range of queries that see it.
  readonly #edges: number[] = [];
  // By its ends, the latest edge that stands, or -1; and by edge, the one that was so before it.
  readonly #latest = new HashMap<number[], number>();
  readonly #earlier: number[] = [];

  /** Starts with `size` vertices and no edges. */
  constructor(size: number) {
    checkSize(size);
    this.#size = size;
  }

  /** Adds an edge, even if there is one between `u` and `v`. O(1). */
  addEdge(u: number, v: number): void {
    checkArity(arguments.length, 2);
    const ends = this.#ends(u, v);
    this.#latest.set(ends, this.#earlier.push(this.#latest.get(ends) ?? -1) - 1);
    this.#edges.push(u, v, this.#queries.length, STILL_THERE);
  }

  /** Removes one edge between `u` and `v`, or throws if there is none. O(1). */
  removeEdge(u: number, v: number): void {
    checkArity(arguments.length, 2);
    const ends = this.#ends(u, v), edge = this.#latest.get(ends) ?? -1;
    if (edge < 0) refuse(`remove an edge between ${u} and ${v}`, "there is none");
    this.#latest.set(ends, this.#earlier[edge]);
    this.#edges[4 * edge + 3] = this.#queries.length;
  }

  /** Records a question about the graph as it is now. It is not called until `run`. O(1). */
  query(ask: (now: Connectivity) => Answer): void {
    if (typeof ask !== "function") refuse("record the query", "give a function, (now) => answer");
    this.#queries.push(ask);
  }

  /** Calls the queries in order, and returns their answers. In the end every merge is split again. */
  run(hooks?: ComponentHooks): Answer[] {
    if (hooks) checkOptions(hooks, "merge", "split");
    const queries = this.#queries, edges = int32s(this.#edges.length), answers: Answer[] = [];
    const groups = new UndoUnionFind(this.#size), leaders: number[] = [];
    edges.set(this.#edges);

    function join(u: number, v: number): void {
      const a = groups.leader(u), b = groups.leader(v);
      if (a === b) return;
      groups.merge(a, b);
      const leader = groups.leader(a);
      leaders.push(leader);
      hooks?.merge(leader, a ^ b ^ leader);
    }

    // Joins the edges before `end` that last throughout `[l, r)`, and moves to the front those that
    // last for a part of it, for its halves.
    function answer(l: number, r: number, end: number): void {
      const before = leaders.length;
      let kept = 0;
      for (let at = 0; at < end; at += 4) {
        const since = edges[at + 2], until = edges[at + 3];
        if (since >= r || until <= l || since === until) continue;
        if (since <= l && until >= r) join(edges[at], edges[at + 1]);
        else {
          for (let k = at; k < at + 4; k++) {
            const cell = edges[k];
            edges[k] = edges[kept];
            edges[kept++] = cell;
          }
        }
      }
      if (kept > 0) {
        answer(l, l + r >> 1, kept);
        answer(l + r >> 1, r, kept);
      }
      while (answers.length < r) {
        const ask = queries[answers.length];
        answers.push(ask(groups));
      }
      while (leaders.length > before) {
        const leader = leaders.pop()!, absorbed = groups.undo();
        hooks?.split(leader, absorbed);
      }
    }

    answer(0, queries.length, edges.length);
    return answers;
  }

  #ends(u: number, v: number): number[] {
    checkIndex(u, this.#size);
    checkIndex(v, this.#size);
    return u < v ? [u, v] : [v, u];
  }
}
