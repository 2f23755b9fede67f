import { LIMITS } from "../limits.ts";
import { jsonLines } from "../text_layout.ts";
import { distanceRows, type GridMap, type GridSearch, listSteps } from "./watch.ts";

/** A search of an ABC007 C map, as JSON. Cells are 0-based `[y, x]`. */
export function gridJson(search: GridSearch, map: GridMap): string {
  const { grid } = map, trace = listSteps(search, map, LIMITS.listedCells.json);
  const positions = Array.from(grid.cells, (_, cell) => grid.position(cell));
  return jsonLines({
    answer: trace.answer,
    steps: trace.steps,
    truncated: trace.cut,
    path: trace.path.map((cell) => positions[cell]),
    frontiers: trace.listed.map(({ frontier }) => frontier.map((cell) => positions[cell])),
    distances: distanceRows(grid, trace.distances),
  });
}
