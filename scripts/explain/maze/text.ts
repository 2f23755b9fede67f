import { routeText } from "../../../solvers/maze.ts";
import type { Paint } from "../../cli/colour.ts";
import { count } from "../page/words.ts";
import { routePicture, sections, table } from "../text_layout.ts";
import { nodeNames } from "./names.ts";
import { costsOver, type Half, listHalves, type MazeSearch } from "./search.ts";

/** The search of a maze, as text: the route, the graph, the halves and how they are stitched. */
export function mazeText(search: MazeSearch, paint: Paint): string {
  const { rules: { grid, start, exit, minRun }, graph, cells, starEdges, best } = search;
  const names = nodeNames(search), halves = listHalves(search);
  const corners = best?.path.map((node) => cells[node]) ?? [];
  const marks = new Map([start, exit, ...grid.find("*")].map((cell) => [cell, grid.at(cell)]));
  const halfTable = (list: Half[]): string[] =>
    orNone(table("<>", [
      ["node", "cost", "route"],
      ...list.map(({ node, cost, corners }) => [names[node], cost, routeText(grid, corners)]),
    ]));
  const stitches = starEdges.map((edge) => {
    const { first, second, total } = costsOver(search, edge);
    const won = edge.from === best?.edge.from && edge.to === best.edge.to;
    const sum = total < Infinity
      ? `${first} + ${edge.length} + ${second} = ${total}`
      : "no way on to the exit";
    return [names[edge.from], names[edge.to], edge.length, won ? `${sum}  best` : sum];
  });
  return sections(
    paint,
    [best ? "The best route" : "The map", routePicture(grid, corners, marks, paint)],
    [`The graph: ${count(graph.size, "node")}, ${count(graph.targets.length, "edge")}`, [
      "A node is a cell, as 0-based (x,y), with the heading on arrival. S is the start, G the exit.",
      `An edge is one whole run: at least ${count(minRun, "step")}, or any that ends on the exit.`,
    ]],
    [
      `☆-edges, the runs that enter a star: ${count(starEdges.length)}`,
      orNone(
        table("<<>", [["from", "to", "cost", "first half + edge + second half"], ...stitches]),
      ),
    ],
    ["First halves, from the start to a ☆-edge", halfTable(halves.first)],
    ["Second halves, from a ☆-edge to the exit", halfTable(halves.second)],
    [`Answer: ${best?.cost ?? -1}`, verdict(search, names, routeText(grid, corners))],
  );
}

// A table that has only its heading.
function orNone(lines: string[]): string[] {
  return lines.length > 1 ? lines : ["none"];
}

function verdict(search: MazeSearch, names: string[], route: string): string[] {
  if (!search.best) return ["No route enters a star and ends on the exit."];
  const { from, to, weight } = search.best.edge;
  const { first, second, total } = costsOver(search, { from, to, length: weight });
  return [
    `${first} + ${weight} + ${second} = ${total}, ` +
    `stitched over the ☆-edge from ${names[from]} to ${names[to]}`,
    route,
  ];
}
