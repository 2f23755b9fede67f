import {
  type Dijkstra,
  dijkstra,
  type Graph,
  type RunRules,
  type Stitch,
  stitch,
} from "../../../mod.ts";
import { LIMITS, refuseMaze } from "../limits.ts";
import { EXIT, type Run, type RunGraph, runGraph, START } from "./run_graph.ts";

/** One pass of Dijkstra. */
export interface Pass extends Dijkstra {
  /** The graph that it walked. */
  readonly graph: Graph;
  /** The nodes, in the order in which it settled them. */
  readonly settled: number[];
}

/** The solver's two passes and its stitch, over the article's graph. */
export interface MazeSearch extends RunGraph {
  readonly rules: RunRules;
  readonly fromStart: Pass;
  readonly toExit: Pass;
  readonly best: Stitch | undefined;
}

/** The shortest route between one end of a ☆-edge and the start or the exit. */
export interface Half {
  /** That end of the ☆-edge. */
  readonly node: number;
  readonly cost: number;
  /** Its corners as cells, in the order of travel. */
  readonly corners: number[];
}

/** Solves a maze as the article does. */
export function searchMaze(rules: RunRules): MazeSearch {
  const runs = runGraph(rules);
  const fromStart = pass(runs.graph, START), toExit = pass(runs.graph.reversed(), EXIT);
  const best = stitchOver({ fromStart, toExit }, runs.starEdges);
  return { ...runs, rules, fromStart, toExit, best };
}

function pass(graph: Graph, source: number): Pass {
  const settled: number[] = [];
  return Object.assign(dijkstra(graph, source, { watch: (node) => settled.push(node) }), {
    graph,
    settled,
  });
}

type Passes = Pick<MazeSearch, "fromStart" | "toExit">;

/** The best route that takes one of `edges`, if any does. */
export function stitchOver({ fromStart, toExit }: Passes, edges: Run[]): Stitch | undefined {
  return stitch(fromStart, toExit, (visit) => {
    for (const { from, to, length } of edges) visit(from, to, length);
  });
}

/** The three parts of the best route over `edge`, and their sum. With no route, it is Infinity. */
export function costsOver(
  { fromStart, toExit }: Passes,
  { from, to, length }: Run,
): { first: number; second: number; total: number } {
  const first = fromStart.distances[from], second = toExit.distances[to];
  return { first, second, total: first + length + second };
}

/** A half for each node where a ☆-edge begins, and for each where one ends that leads to the exit. */
export function listHalves(search: MazeSearch): { first: Half[]; second: Half[] } {
  const { cells, headings, starEdges, fromStart, toExit } = search;
  let listed = 0;
  const halves = (pass: Pass, end: "from" | "to"): Half[] =>
    [...new Set(starEdges.map((edge) => edge[end]))]
      .sort((a, b) => cells[a] - cells[b] || headings[a] - headings[b])
      .flatMap((node) => {
        const corners = pass.pathTo(node)?.map((node) => cells[node]);
        if (!corners) return [];
        if ((listed += corners.length) > LIMITS.listedCorners) {
          refuseMaze(
            LIMITS.listedCorners,
            "corner",
            "That is in all its halves, which html does not list",
          );
        }
        if (pass === toExit) corners.reverse();
        return { node, cost: pass.distances[node], corners };
      });
  return { first: halves(fromStart, "from"), second: halves(toExit, "to") };
}
