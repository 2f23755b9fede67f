import { checkTerm, refuse } from "../internal/checks.ts";
import { toTerm } from "../internal/wide.ts";
import type { Dijkstra } from "./dijkstra.ts";
import { checkLength, join } from "./lengths.ts";
import type { Search } from "./search.ts";

/** Calls `visit` for each of some edges. */
export type EdgeWalk<W = number> = (
  visit: (from: number, to: number, weight: W | number) => void,
) => void;

/** The best route through one of some edges. */
export interface Stitch<W = number> {
  readonly cost: W;
  /** The edge that the two halves are joined by. */
  readonly edge: { readonly from: number; readonly to: number; readonly weight: W };
  /** The vertices from the start to the goal. */
  readonly path: number[];
}

/**
 * The shortest route that takes at least one of `edges`, or `undefined` if there is none.
 * `fromStart` is a search from the start, and `toGoal` a search of the reversed graph from the goal.
 * It advances both until no other route can be shorter, so it costs at most what they do, plus
 * O(the edges). A cost past 2^53 - 1 throws, or past 9.2 × 10^18 with bigint weights.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "../graph/graph.ts";
 * import { Dijkstra } from "./dijkstra.ts";
 *
 * const graph = Graph.directed(4, [[0, 3, 1], [0, 1, 2], [1, 2, 3], [2, 3, 4]]);
 * const fromStart = new Dijkstra(graph, 0), toGoal = new Dijkstra(graph.reversed(), 3);
 * const best = stitch(fromStart, toGoal, (visit) => visit(1, 2, 3));
 * assert.deepEqual([best?.cost, best?.path], [9, [0, 1, 2, 3]]);
 * ```
 */
export function stitch<W = number>(
  fromStart: Dijkstra<W>,
  toGoal: Dijkstra<W>,
  edges: EdgeWalk<NoInfer<W>>,
): Stitch<W> | undefined {
  const before = fromStart["search"], after = toGoal["search"];
  if (before.wide !== after.wide) refuse("stitch the searches", "only one has bigint weights");
  for (let settled = 0;;) {
    const { cost, edge, count } = leastBound(before, after, edges as EdgeWalk);
    if (!edge) return undefined;
    const firstOpen = before.lengthOf(edge.from) > before.radius;
    const secondOpen = after.lengthOf(edge.to) > after.radius;
    if (!firstOpen && !secondOpen) {
      const path = fromStart.pathTo(edge.from)!.concat(toGoal.pathTo(edge.to)!.reverse());
      return { cost: checkLength(cost), edge, path } as Stitch<unknown> as Stitch<W>;
    }
    // A round settles at least as many vertices as there are edges to look over again.
    const batch = Math.max(count, settled >> 4);
    settled += batch;
    const first = firstOpen && (!secondOpen || before.radius <= after.radius);
    (first ? fromStart : toGoal).advance(batch);
  }
}

// The first edge whose route could be the shortest, given that a half that is not yet final is no
// shorter than its search's radius. If both its halves are final, it wins.
function leastBound(
  fromStart: Search,
  toGoal: Search,
  edges: EdgeWalk,
): { cost: number; edge?: Stitch["edge"]; count: number } {
  const least: ReturnType<typeof leastBound> = { cost: Infinity, edge: undefined, count: 0 };
  const before = fromStart.radius, after = toGoal.radius, { wide } = fromStart;
  edges((from, to, given) => {
    const first = fromStart.lengthOf(from), second = toGoal.lengthOf(to);
    const weight = wide || typeof given !== "number" ? toTerm(wide, given) : checkTerm(given);
    const cost = wide
      ? join(join(first < before ? first : before, second < after ? second : after), weight)
      : Math.min(first, before) + weight + Math.min(second, after);
    least.count++;
    if (cost >= least.cost) return;
    least.cost = cost;
    least.edge = { from, to, weight };
  });
  return least;
}
