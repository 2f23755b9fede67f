import { Graph, type RunRules } from "../../../mod.ts";
import { LIMITS, refuseMaze } from "../limits.ts";
import { DIRECTIONS } from "../page/geometry.ts";

/** The node where every route starts. */
export const START = 0;

/** The node where every route ends. */
export const EXIT = 1;

/** One whole run, from node to node. */
export interface Run {
  readonly from: number;
  readonly to: number;
  readonly length: number;
}

/**
 * The article's graph. A node is a cell with a heading on arrival, if the start leads to it; the
 * start and the exit are a node each. An edge is one whole run.
 */
export interface RunGraph {
  readonly graph: Graph;
  /** The cell of each node. */
  readonly cells: number[];
  /** The heading on arrival at each node, or -1 for the start and the exit. */
  readonly headings: number[];
  /** The runs that enter a star. */
  readonly starEdges: Run[];
}

/** Lists the runs that the start leads to, and refuses once they are too many. O(cells + edges). */
export function runGraph({ grid, start, heading: first, exit, minRun }: RunRules): RunGraph {
  const cells = [start, exit], headings = [-1, -1], starEdges: Run[] = [];
  const edges = { from: [] as number[], to: [] as number[], weight: [] as number[] };
  const nodes = new Int32Array(4 * grid.cells.length);
  const nodeAt = (cell: number, heading: number): number => {
    if (cell === exit) return EXIT;
    if (!nodes[4 * cell + heading]) {
      nodes[4 * cell + heading] = cells.push(cell) - 1;
      headings.push(heading);
    }
    return nodes[4 * cell + heading];
  };
  const setOff = (from: number, heading: number): void => {
    const [dy, dx] = DIRECTIONS[heading];
    let [y, x] = grid.position(cells[from]), starred = false;
    for (let length = 1;; length++) {
      y += dy;
      x += dx;
      if (y < 0 || y >= grid.height || x < 0 || x >= grid.width) return;
      const cell = grid.cell(y, x), character = grid.at(cell);
      if (character === "#") return;
      starred ||= character === "*";
      if (length < minRun && cell !== exit) continue;
      const to = nodeAt(cell, heading);
      if (edges.from.push(from) > LIMITS.edges) {
        refuseMaze(LIMITS.edges, "edge", "A smaller map, more walls or a greater K gives fewer");
      }
      edges.to.push(to);
      edges.weight.push(length);
      if (starred && starEdges.push({ from, to, length }) > LIMITS.starEdges) {
        refuseMaze(LIMITS.starEdges, "☆-edge", "Try it with fewer stars");
      }
    }
  };
  setOff(START, first);
  for (let node = EXIT + 1; node < cells.length; node++) {
    setOff(node, headings[node] ^ 1);
    setOff(node, headings[node] ^ 3);
  }
  return { graph: Graph.directed(cells.length, edges), cells, headings, starEdges };
}
