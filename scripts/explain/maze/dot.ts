import { LIMITS, refuseMaze } from "../limits.ts";
import { DIRECTIONS } from "../page/geometry.ts";
import { count } from "../page/words.ts";
import { nodeNames } from "./names.ts";
import { EXIT, START } from "./run_graph.ts";
import type { MazeSearch } from "./search.ts";

// The side of a cell, in points.
const CELL = 110;

const ROUTE = "#1f6fe0", STAR = "#e08a00";

/**
 * The graph of whole runs, for Graphviz. Each node is placed on its cell, towards the side that it
 * is entered from, so the drawing looks like the map and needs no time for layout.
 */
export function mazeDot(search: MazeSearch): string {
  const { rules: { grid }, graph, cells, headings, starEdges, best } = search;
  if (graph.targets.length > LIMITS.drawnEdges) {
    refuseMaze(LIMITS.drawnEdges, "edge", "That limit is for dot alone");
  }
  const names = nodeNames(search), route = best?.path ?? [], onRoute = new Set(route);
  const key = (from: number, to: number): number => from * graph.size + to;
  const starred = new Set(starEdges.map(({ from, to }) => key(from, to)));
  const taken = new Set(route.slice(1).map((to, i) => key(route[i], to)));

  const nodes = names.map((name, node) => {
    const [y, x] = grid.position(cells[node]), [dy, dx] = DIRECTIONS[headings[node]] ?? [0, 0];
    const place = `pos="${(x - dx / 4) * CELL},${(dy / 4 - y) * CELL}"`;
    const look = node === START || node === EXIT
      ? `, label="${node === START ? "start" : "exit"}\\n${name.slice(0, -1)}", ` +
        'shape=doublecircle, fillcolor="#1b2230", fontcolor=white, fontsize=12'
      : onRoute.has(node)
      ? `, fillcolor="${ROUTE}", fontcolor=white`
      : "";
    return `"${name}" [${place}${look}];`;
  });
  const { from, to, weight } = graph.edges;
  const edges = Array.from(from, (from, i) => {
    const star = starred.has(key(from, to[i])), bold = taken.has(key(from, to[i]));
    const look = [
      `label="${star ? "☆" : ""}${weight![i]}"`,
      ...star || bold
        ? [`color="${star ? STAR : ROUTE}"`, `fontcolor="${star ? STAR : ROUTE}"`]
        : [],
      ...bold ? ["penwidth=7", "fontsize=22"] : star ? ["penwidth=2", "style=dashed"] : [],
    ];
    return `"${names[from]}" -> "${names[to[i]]}" [${look.join(", ")}];`;
  });
  const caption =
    `${count(graph.size, "node")}, ${count(edges.length, "edge")}. Orange: ☆-edges. ` +
    (best ? `Thick: the best route, ${count(best.cost, "step")}.` : "There is no route.");
  const lines = [
    `graph [layout=nop, outputorder=edgesfirst, pad=0.4, size="24,24", label="${caption}", ` +
    'labelloc=t, fontname="sans-serif", fontsize=28];',
    'node [shape=box, style="rounded,filled", width=0, height=0, margin=0.03, color="#8d97a8", ' +
    'fillcolor=white, fontname="sans-serif", fontsize=9];',
    'edge [color="#8d97a850", fontcolor="#8d97a8", arrowsize=0.7, fontname="sans-serif", fontsize=9];',
    ...nodes,
    ...edges,
  ];
  return `digraph maze {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
}
