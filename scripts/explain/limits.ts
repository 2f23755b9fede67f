import { UserError } from "../cli/user_error.ts";
import { count } from "./page/words.ts";

/** The sizes past which an explanation is refused or cut. docs/explain.md states them. */
export const LIMITS = {
  /** Rows, or columns, of any map. */
  side: 1_000,
  /** Cells of an ABC007 C map. */
  mapCells: 100_000,
  /** Steps that a trace shows. No fewer than `mapCells`, so that a page holds all of a BFS. */
  traceSteps: 100_000,
  /** Cells in all the frontiers of a trace, which would otherwise grow as its steps squared. */
  listedCells: { text: 200_000, json: 1_000_000 },
  /** Steps that a search may take to finish, since DFS can need billions. */
  searchSteps: 20_000_000,
  /** Cells of a MAZE map. */
  mazeCells: 40_000,
  /** Edges in the graph of whole runs. */
  edges: 500_000,
  /** Those of them that enter a star. */
  starEdges: 100_000,
  /** Edges that Graphviz is asked to draw. */
  drawnEdges: 50_000,
  /** Corners in all the listed halves. */
  listedCorners: 1_000_000,
  /** Stitches that a page offers. */
  candidates: 50,
} as const;

/** Refuses a maze that has more than `limit` of something. `advice` says what would help. */
export function refuseMaze(limit: number, noun: string, advice: string): never {
  throw new UserError(
    `Cannot explain this maze: it is too large to show, with more than ${
      count(limit, noun)
    }. ${advice}`,
  );
}
