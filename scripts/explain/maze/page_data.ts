import { LIMITS } from "../limits.ts";
import type { MazePage, Wave } from "../page/data.ts";
import { rowsOf } from "../text_layout.ts";
import { costsOver, type MazeSearch, type Pass, stitchOver } from "./search.ts";

/** What the page needs to play the search of a maze. */
export function mazePage(search: MazeSearch, file: string): MazePage {
  const { rules, graph, cells, headings, starEdges } = search;
  // The sort is stable, so the first is the stitch's own winner.
  const stitches = starEdges
    .map((edge) => ({ edge, ...costsOver(search, edge) }))
    .filter(({ total }) => total < Infinity)
    .sort((a, b) => a.total - b.total);
  return {
    kind: "maze",
    file,
    rows: rowsOf(rules.grid),
    start: rules.start,
    goal: rules.exit,
    heading: rules.heading,
    minRun: rules.minRun,
    cells,
    headings,
    edges: graph.targets.length,
    starEdges: starEdges.length,
    stitches: stitches.length,
    fromStart: wave(search.fromStart),
    toExit: wave(search.toExit),
    candidates: stitches.slice(0, LIMITS.candidates).map(({ edge, first, second }) => ({
      from: edge.from,
      to: edge.to,
      costs: [first, edge.length, second],
      corners: stitchOver(search, [edge])!.path.map((node) => cells[node]),
    })),
  };
}

// Each node is drawn as reached by the first run that gave it its distance.
function wave({ graph: { size, offsets, targets, weights }, settled, distances }: Pass): Wave {
  const origins = new Int32Array(size).fill(-1);
  for (const from of settled) {
    for (let arc = offsets[from]; arc < offsets[from + 1]; arc++) {
      const to = targets[arc];
      if (origins[to] < 0 && distances[from] + weights![arc] === distances[to]) origins[to] = from;
    }
  }
  return {
    nodes: settled,
    distances: settled.map((node) => distances[node]),
    origins: settled.map((node) => origins[node] < 0 ? node : origins[node]),
  };
}
