import { extname, join } from "node:path";
import { readMap } from "../../solvers/abc007_c.ts";
import { readMaze } from "../../solvers/maze.ts";
import { UserError } from "../cli/user_error.ts";
import { kitRoot, userPath } from "../workspace/roots.ts";
import { gridJson } from "./grid/json.ts";
import { gridPage } from "./grid/page_data.ts";
import { gridText } from "./grid/text.ts";
import { BFS, DFS, type GridMap, type GridSearch } from "./grid/watch.ts";
import { html } from "./html.ts";
import { readInput, type Subject } from "./input.ts";
import { LIMITS } from "./limits.ts";
import { mazeDot } from "./maze/dot.ts";
import { mazeJson } from "./maze/json.ts";
import { mazePage } from "./maze/page_data.ts";
import { type MazeSearch, searchMaze } from "./maze/search.ts";
import { mazeText } from "./maze/text.ts";

export const FORMATS = ["text", "json", "dot", "html"] as const;

export type Format = typeof FORMATS[number];

/** Reads an input, and gives its explanation in one format. */
export type Explain = (subject: Subject) => string | Promise<string>;

type Explainer = Partial<Record<Format, Explain>>;

const EXPLAINERS: Record<string, Explainer> = {
  abc007_c: gridExplainer(BFS),
  abc007_c_dfs: gridExplainer(DFS),
  maze: mazeExplainer(),
};

/** The format that a file's name suggests. */
export function formatOf(file = ""): Format {
  const extension = extname(file).slice(1).toLowerCase();
  return FORMATS.find((format) => format === extension) ?? "text";
}

/** How to explain one of the kit's own solvers, given by its name or its path. */
export function findExplainer(solver: string, format: Format): Explain {
  const names = Object.keys(EXPLAINERS);
  const name = names.find((name) =>
    name === solver || join(kitRoot, "solvers", `${name}.ts`) === userPath(solver)
  );
  if (!name) {
    throw new UserError(
      `Cannot explain ${solver}: it has no explanation. These do: ${names.join(", ")}`,
    );
  }
  const explain = EXPLAINERS[name][format];
  if (explain) return explain;
  const formats = Object.keys(EXPLAINERS[name]).join(", ");
  throw new UserError(`Cannot explain ${name} as ${format}: its formats are ${formats}`);
}

function gridExplainer(search: GridSearch): Explainer {
  const read = ({ path }: Subject): GridMap => readInput(path, LIMITS.mapCells, readMap);
  return {
    text: (subject) => gridText(search, read(subject), subject.paint),
    json: (subject) => gridJson(search, read(subject)),
    html: (subject) => html(gridPage(read(subject), subject.name)),
  };
}

function mazeExplainer(): Explainer {
  const read = ({ path }: Subject): MazeSearch =>
    searchMaze(readInput(path, LIMITS.mazeCells, readMaze));
  return {
    text: (subject) => mazeText(read(subject), subject.paint),
    json: (subject) => mazeJson(read(subject)),
    dot: (subject) => mazeDot(read(subject)),
    html: (subject) => html(mazePage(read(subject), subject.name)),
  };
}
