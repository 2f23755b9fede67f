import type { Grid } from "../../../mod.ts";
import type { Paint } from "../../cli/colour.ts";
import { LIMITS } from "../limits.ts";
import { count } from "../page/words.ts";
import { routePicture, sections, table } from "../text_layout.ts";
import { distanceRows, type GridMap, type GridSearch, listSteps } from "./watch.ts";

/** A search of an ABC007 C map, as text: the path, each step, the distances and the answer. */
export function gridText(search: GridSearch, map: GridMap, paint: Paint): string {
  const { grid, start, goal } = map, trace = listSteps(search, map, LIMITS.listedCells.text);
  const name = (cell: number): string => `(${grid.position(cell)})`;
  const steps = table("><>", [
    ["step", "takes", "distance", search.frontier],
    ...trace.listed.map(({ cell, distance, frontier }, i) => [
      i + 1,
      name(cell),
      distance,
      frontier.map(name).join(" ") || "empty",
    ]),
  ]);
  const notes = [
    trace.steps === null
      ? `${search.title} was stopped after ${count(LIMITS.searchSteps, "step")}, ` +
        "so the path and the distances come from breadth-first search."
      : `${search.title} took ${count(trace.steps, "step")}.`,
  ];
  if (trace.cut) {
    const cut = `The trace was cut after ${count(trace.listed.length, "step")}: it lists at most ` +
      `${count(LIMITS.traceSteps, "step")} and ${count(LIMITS.listedCells.text, "cell")}.`;
    steps.push("...");
    notes.push(paint("yellow", cut));
  }
  const end = search.frontier === "queue" ? "first" : "last";
  return sections(
    paint,
    [
      trace.answer < 0 ? "No path leads from S to G" : "A shortest path from S to G",
      routePicture(grid, trace.path, new Map([[goal, "G"], [start, "S"]]), paint),
    ],
    [`The frontier after each step, as 0-based (y,x). A step takes the ${end} cell`, steps],
    ["Distances from S", distanceTable(grid, trace.distances)],
    [`Answer: ${trace.answer}`, notes],
  );
}

function distanceTable(grid: Grid, distances: Float64Array): string[] {
  const rows = distanceRows(grid, distances).map((row, y) =>
    row.map((distance, x) => distance < 0 ? grid.at(grid.cell(y, x)) : `${distance}`)
  );
  const width = rows.flat().reduce((most, text) => Math.max(most, text.length), 0);
  return rows.map((row) => row.map((text) => text.padStart(width)).join(" "));
}
