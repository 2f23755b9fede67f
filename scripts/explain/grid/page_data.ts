import { LIMITS } from "../limits.ts";
import type { GridPage, Recording } from "../page/data.ts";
import { rowsOf } from "../text_layout.ts";
import { BFS, DFS, type GridMap, type GridSearch, type Outcome, watchSearch } from "./watch.ts";

/** What the page needs to play BFS beside DFS on `map`. */
export function gridPage(map: GridMap, file: string): GridPage {
  const searches = [BFS, DFS].map((search) => record(search, map));
  return {
    kind: "grid",
    file,
    rows: rowsOf(map.grid),
    start: map.start,
    goal: map.goal,
    path: searches[0].outcome.path,
    searchLimit: LIMITS.searchSteps,
    recordings: searches.map(({ recording }) => recording),
  };
}

/**
 * Records the first `mostSteps` steps of a search, in O(steps). Listing the frontier at each step
 * would be quadratic, so a cell that joins it only gets a slot. The slot is filled when the search
 * takes that cell, or from one listing at the last step.
 */
export function record(
  search: GridSearch,
  map: GridMap,
  mostSteps: number = LIMITS.traceSteps,
): { recording: Recording; outcome: Outcome } {
  const { title, frontier } = search, joined = [map.start], added: number[] = [], waiting = [0];
  let head = 0;
  const outcome = watchSearch(search, map, (cell, _distance, newcomers, listFrontier) => {
    joined[frontier === "queue" ? waiting[head++] : waiting.pop()!] = cell;
    for (let i = 0; i < newcomers; i++) waiting.push(joined.push(-1) - 1);
    if (added.push(newcomers) < mostSteps) return true;
    listFrontier().forEach((cell, i) => joined[waiting[head + i]] = cell);
    return false;
  });
  return { recording: { title, frontier, joined, added, steps: outcome.steps }, outcome };
}
