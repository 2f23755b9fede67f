import type { GridPage, Recording } from "./data.ts";
import { pixel, Ramp } from "./ramp.ts";
import { Replay } from "./replay.ts";
import { SearchCard } from "./search_card.ts";
import { legendEntry, type View } from "./view.ts";
import { count } from "./words.ts";

/** BFS beside DFS on one map, a step of each at a time. */
export function gridView(page: GridPage): View {
  const { rows, path, recordings } = page, cells = rows.length * rows[0].length;
  // No true distance is past the greatest of BFS, so one that is must be corrected later.
  const [farthest, worst] = recordings.map((recording) => greatestDistance(recording, cells));
  const near = new Ramp(["#c3f0e4", "#5fc3ee", "#8c86f2"], 0, farthest);
  const tooFar = new Ramp(["#e9b4ee", "#e264b4"], farthest + 1, worst);
  const colours = {
    frontier: pixel("#ffc233"),
    distances: Uint32Array.from(
      { length: Math.max(farthest, worst) + 1 },
      (_, distance) => (distance > farthest ? tooFar : near).at(distance),
    ),
  };
  const cards = recordings.map((recording) => new SearchCard(page, recording, colours));
  return {
    title: "Breadth first, depth first",
    facts: [
      ["Map", `${rows.length} × ${rows[0].length}`],
      ["Answer", path.length > 0 ? count(path.length - 1) : "-1, no path"],
    ],
    cards: cards.map((card) => card.element),
    legend: [
      near.legend("Distance from S"),
      ...worst > farthest ? [tooFar.legend("Too far, until corrected")] : [],
      legendEntry("frontier", "Frontier"),
      legendEntry("taken", "Just taken"),
      legendEntry("path", "Shortest path"),
      legendEntry("floor", "Not reached"),
      legendEntry("wall", "Wall"),
      legendEntry("letter", "Start", "S"),
      legendEntry("letter", "Goal", "G"),
    ],
    length: Math.max(...recordings.map(({ added }) => added.length)),
    span: recordings[0].added.length,
    show: (time) => cards.forEach((card) => card.show(Math.floor(time))),
  };
}

function greatestDistance(recording: Recording, cells: number): number {
  const replay = new Replay(recording, cells);
  let greatest = 0;
  recording.added.forEach((added, step) => {
    replay.seek(step + 1);
    if (added > 0) greatest = Math.max(greatest, replay.distances[replay.taken] + 1);
  });
  return greatest;
}
