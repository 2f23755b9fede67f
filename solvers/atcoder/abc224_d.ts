// ABC224 D: the fewest moves that solve an 8-puzzle on a graph of nine vertices.

import { Graph, type Reader, run, searchStates, type Writer } from "../../mod.ts";

const EMPTY = 8, SOLVED = [0, 1, 2, 3, 4, 5, 6, 7, EMPTY];

export function solve(input: Reader, out: Writer): void {
  const graph = Graph.undirected(9, input.edges(input.int()));
  const start = SOLVED.map(() => EMPTY);
  for (let piece = 0; piece < 8; piece++) start[input.int() - 1] = piece;
  const { distance } = searchStates(start, (board, visit) => {
    const hole = board.indexOf(EMPTY);
    for (const v of graph.neighbors(hole)) {
      const next = board.slice();
      next[hole] = board[v];
      next[v] = EMPTY;
      visit(next);
    }
  }, { goal: SOLVED });
  out.line(distance < Infinity ? distance : -1);
}

if (import.meta.main) run(solve);
