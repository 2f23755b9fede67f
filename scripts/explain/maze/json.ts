import { HEADING_NAMES } from "../page/geometry.ts";
import { jsonLines } from "../text_layout.ts";
import { costsOver, type Half, listHalves, type MazeSearch } from "./search.ts";

/** The search of a maze, as JSON. Cells are 0-based `[x, y]`, as the solver prints them. */
export function mazeJson(search: MazeSearch): string {
  const { rules: { grid }, graph, cells, headings, best } = search, halves = listHalves(search);
  const points = Array.from(grid.cells, (_, cell) => grid.position(cell).reverse());
  const heading = (node: number): string | null => HEADING_NAMES[headings[node]] ?? null;
  const half = ({ node, cost, corners }: Half): object => ({
    cost,
    heading: heading(node),
    path: corners.map((cell) => points[cell]),
  });
  return jsonLines({
    answer: best?.cost ?? -1,
    nodes: graph.size,
    edges: graph.targets.length,
    path: best?.path.map((node) => points[cells[node]]) ?? [],
    starEdges: search.starEdges.map((edge) => {
      const { total } = costsOver(search, edge);
      return {
        from: points[cells[edge.from]],
        to: points[cells[edge.to]],
        heading: heading(edge.from),
        cost: edge.length,
        total: total < Infinity ? total : null,
      };
    }),
    firstHalves: halves.first.map(half),
    secondHalves: halves.second.map(half),
  });
}
