import { routeText } from "../../../solvers/maze.ts";
import { ARROWS } from "../page/geometry.ts";
import type { MazeSearch } from "./search.ts";

/** The name of each node: its `(x,y)`, then its heading on arrival, or S or G. */
export function nodeNames({ rules: { grid }, cells, headings }: MazeSearch): string[] {
  return cells.map((cell, node) =>
    routeText(grid, [cell]) + (ARROWS[headings[node]] ?? "SG"[node])
  );
}
