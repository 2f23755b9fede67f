// What the command hands to the page. Cells are numbered `y * width + x`.

export type PageData = GridPage | MazePage;

/** What every page has. */
export interface MapData {
  /** The name of the input file. */
  readonly file: string;
  readonly rows: string[];
  readonly start: number;
  readonly goal: number;
}

/** A queue gives up its oldest cell, and a stack its newest. */
export type Frontier = "queue" | "stack";

/** The first steps of a search of a grid. */
export interface Recording {
  readonly title: string;
  readonly frontier: Frontier;
  /** The cells in the order in which they joined the frontier, the start first. */
  readonly joined: number[];
  /** How many joined at each step. */
  readonly added: number[];
  /** How many steps the whole search took, or null if it was stopped. */
  readonly steps: number | null;
}

export interface GridPage extends MapData {
  readonly kind: "grid";
  /** The cells of a shortest path; none if there is no path. */
  readonly path: number[];
  /** The steps after which a search is stopped. */
  readonly searchLimit: number;
  /** BFS, then DFS. */
  readonly recordings: Recording[];
}

/** A pass of Dijkstra, as columns in the order in which it settled the nodes. */
export interface Wave {
  readonly nodes: number[];
  readonly distances: number[];
  /** The node at the other end of the run that reached each; for the source, itself. */
  readonly origins: number[];
}

/** The best route over one ☆-edge. */
export interface Candidate {
  readonly from: number;
  readonly to: number;
  /** Of the first half, the ☆-edge and the second half. */
  readonly costs: [number, number, number];
  readonly corners: number[];
}

export interface MazePage extends MapData {
  readonly kind: "maze";
  /** The heading of the first run. */
  readonly heading: number;
  readonly minRun: number;
  /** The cell of each node. */
  readonly cells: number[];
  /** The heading on arrival at each node, or -1 for the start and the exit. */
  readonly headings: number[];
  readonly edges: number;
  readonly starEdges: number;
  /** How many of the ☆-edges lead on to the exit. */
  readonly stitches: number;
  readonly fromStart: Wave;
  readonly toExit: Wave;
  /** The cheapest of the stitches, the winner first. */
  readonly candidates: Candidate[];
}
