import { CandidateList, totalOf } from "./candidate_list.ts";
import type { MazePage, Wave } from "./data.ts";
import { element, setText } from "./dom.ts";
import { HEADING_NAMES } from "./geometry.ts";
import { MazeBoard } from "./maze_board.ts";
import type { Player } from "./player.ts";
import { Ramp } from "./ramp.ts";
import { legendEntry, type View } from "./view.ts";
import { count } from "./words.ts";

/** One of the four parts of the method. */
interface Act {
  readonly name: string;
  readonly idea: string;
  /** How many moments it has, the first and the last included. */
  steps(): number;
  /** Shows a moment, and returns a line about it. */
  show(time: number): string;
}

/** The method of MAZE in four acts: two waves, the stitches, and a walk along the chosen one. */
export function mazeView(page: MazePage, player: Player): View {
  const { rows, candidates, minRun } = page, board = new MazeBoard(page);
  let chosen = 0;
  const list = new CandidateList(page, (index) => {
    chosen = index;
    play(acts.length - 1);
  });

  const blue = new Ramp(["#b8e0ff", "#3a86ea"], 0, page.fromStart.distances.at(-1)!);
  const orange = new Ramp(["#ffdfae", "#ec7424"], 0, page.toExit.distances.at(-1)!);
  const spread = (wave: Wave, ramp: Ramp): Pick<Act, "steps" | "show"> => ({
    steps: () => wave.distances.at(-1)! + 1,
    show(time): string {
      list.mark(undefined);
      board.showWave(wave, ramp, time);
      const settled = wave.distances.findLastIndex((distance) => distance <= time) + 1;
      return `Distance ${count(Math.floor(time))}: ${count(settled)} of ` +
        `${count(wave.nodes.length, "node")} settled.`;
    },
  });
  const showCandidate = (index: number, walked?: number): void => {
    list.mark(index);
    board.showRoute(candidates[index], walked);
  };

  const acts: Act[] = [{
    name: "From the start",
    idea:
      `Dijkstra spreads from S, heading ${HEADING_NAMES[page.heading]}. Each run goes at least ` +
      `${count(minRun, "step")} before it turns, so one cell is a different node for each heading.`,
    ...spread(page.fromStart, blue),
  }, {
    name: "From the exit",
    idea: "The same search follows the same edges backwards from G. It tells each node how far " +
      "it still is from the exit.",
    ...spread(page.toExit, orange),
  }, {
    name: "Stitch",
    idea: "The route must take a ☆-edge, a run that enters a star. For each one, add the way to " +
      "it, its own length and the way on. The least sum wins.",
    steps: () => candidates.length || 1,
    show(time): string {
      // From the longest down to the winner.
      const index = candidates.length - 1 - Math.floor(time);
      showCandidate(index);
      if (index < 0) return "There is nothing to stitch, so the answer is -1.";
      return `${candidates[index].costs.join(" + ")} = ${totalOf(candidates[index])}: ${
        rank(index)
      }.`;
    },
  }];
  if (candidates.length > 0) {
    acts.push({
      name: "Walk",
      idea: "The first half, the ☆-edge and the second half make one route. It may cross itself, " +
        "but it never turns back.",
      steps: () => totalOf(candidates[chosen]) + 1,
      show(time): string {
        showCandidate(chosen, time);
        const total = count(totalOf(candidates[chosen]), "step");
        return `${count(Math.floor(time))} of ${total}: ${rank(chosen)}.`;
      },
    });
  }

  function play(act: number): void {
    player.playFrom(startOf(act));
    // On a phone the acts and the stitches are below the map.
    map.scrollIntoView({ block: "nearest" });
  }

  function startOf(act: number): number {
    return acts.slice(0, act).reduce((sum, { steps }) => sum + steps(), 0);
  }

  function rank(index: number): string {
    const extra = totalOf(candidates[index]) - totalOf(candidates[0]);
    return extra === 0 ? "the best route" : `${count(extra)} more than the best`;
  }

  const tabs = acts.map(({ name }, i) => {
    const tab = element("button", "act", element("i", "", `${i + 1}`), name);
    tab.addEventListener("click", () => play(i));
    return tab;
  });
  const idea = element("p", "idea"), story = element("p", "story");
  const map = element("section", "card map", board.element, story);
  return {
    title: "MAZE: two waves and a stitch",
    facts: [
      ["Map", `${rows.length} × ${rows[0].length}`],
      ["Nodes", count(page.cells.length)],
      ["Edges", count(page.edges)],
      ["Answer", candidates.length > 0 ? count(totalOf(candidates[0])) : "-1, no route"],
    ],
    cards: [
      map,
      element("section", "card method", element("nav", "", ...tabs), idea, list.element),
    ],
    legend: [
      blue.legend("From S"),
      orange.legend("To G"),
      legendEntry("tip", "Run under way"),
      ...board.showsNodes ? [legendEntry("node", "Settled node, by heading")] : [],
      legendEntry("line first", "First half"),
      legendEntry("line seam", "☆-edge"),
      legendEntry("line second", "Second half"),
      legendEntry("dotted", "Still to walk"),
      legendEntry("walker", "Walker"),
      legendEntry("code", "Cell (x,y), entered in this direction", "(x,y)↓"),
      legendEntry("letter", "Start", "S"),
      legendEntry("letter", "Exit", "G"),
      legendEntry("star", "Star", "★"),
      legendEntry("wall", "Wall"),
    ],
    get length(): number {
      return startOf(acts.length) - 1;
    },
    span: startOf(acts.length),
    slow: [startOf(2), startOf(3)],
    show(time): void {
      const current = acts.findLastIndex((_, i) => startOf(i) <= time);
      tabs.forEach((tab, i) => tab.ariaCurrent = i === current ? "step" : null);
      setText(idea, acts[current].idea);
      setText(story, acts[current].show(time - startOf(current)));
    },
  };
}
