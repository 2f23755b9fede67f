import { basename, dirname, join } from "node:path";
import { didYouMean } from "../cli/suggestions.ts";
import { UserError } from "../cli/user_error.ts";
import { TEST_FOLDERS } from "./cases.ts";
import { isExecutable, isFile, isFolder, namesIn } from "./files.ts";
import { withEnding } from "./names.ts";
import { findWorkspace, pathWithin, shownPath, userPath, workspaceRoot } from "./roots.ts";

/** A program that reads a case and prints its answer: a script, or any executable. */
export interface Solver {
  /** Its path under `solvers/`, else its file name; a script's without the extension. */
  readonly name: string;
  /** The absolute path of its file. */
  readonly path: string;
  /** The workspace that it lies in, else the current one. */
  readonly workspace: string;
  /** Its own folders of samples; if it has none yet, the one to make. Paths are absolute. */
  readonly samples: readonly string[];
}

/** A script under `solvers/`. Searching a year of them by this alone saves looking for their samples. */
type Listed = Pick<Solver, "name" | "path">;

const EXTENSION = /\.[cm]?[jt]s$/;

/** Whether `path` names TypeScript or JavaScript. */
export function isScript(path: string): boolean {
  return EXTENSION.test(path);
}

/**
 * The solver that the user means by a name under `solvers/`, a path, or an ending that only one name
 * has; with no operand, the one edited last. What was not named in full is told of on stderr.
 */
export function findSolver(operand: string | undefined): Solver {
  if (operand === undefined) return lastEdited();
  const path = fileFor(operand);
  if (path && (isScript(path) || isExecutable(path))) return solverAt(path);
  const refuse = (cause: string): never => {
    throw new UserError(`Cannot find solver ${operand}: ${cause}`);
  };
  if (path) refuse("it is neither a .ts or .js file nor executable. Compile it, or chmod +x it");

  const solvers = listScripts(), found = newestFirst(withEnding(operand, solvers));
  if (found.length === 1) return announced(found[0], `whose name ends in ${operand}`);
  if (found.length) refuse(`it is the ending of ${listed(found)}`);
  const place = isScript(operand) ? userPath(operand) : `${namedPath(operand)}.ts`;
  const names = newestFirst(solvers).map(({ name }) => name);
  const advice = didYouMean(operand.replace(EXTENSION, ""), names);
  return refuse(`there is no file ${shownPath(place)}${advice}`);
}

/** The solvers that `operands` name, where a folder of `solvers/` stands for all that it holds. */
export function findSolvers(operands: readonly string[]): Solver[] {
  return operands.flatMap((operand) => {
    const folder = fileFor(operand) ? [] : listScripts(operand);
    return folder.length ? folder.map(({ path }) => solverAt(path)) : findSolver(operand);
  });
}

/** Every script in the workspace's `solvers/`, or in one folder of it, in natural order. */
export function listScripts(under = ""): Listed[] {
  const root = namedPath("");
  return scriptsIn(join(root, under)).map((path) => ({
    name: (pathWithin(root, path) ?? path).replace(EXTENSION, ""),
    path,
  }));
}

/** Every script in `solvers/`, as a solver. It throws if there is none. */
export function allSolvers(): Solver[] {
  return someScripts().map(({ path }) => solverAt(path));
}

function someScripts(): Listed[] {
  const scripts = listScripts();
  if (scripts.length) return scripts;
  throw new UserError(`Cannot find a solver: ${workspaceRoot()} has none under solvers/`);
}

function namedPath(name: string): string {
  return join(workspaceRoot(), "solvers", name);
}

function fileFor(operand: string): string | undefined {
  const named = namedPath(operand), files = [userPath(operand), named];
  if (isScript(operand)) return files.find(isFile);
  const scripts = [`${named}.ts`, `${named}.js`];
  // `./a` is the executable, as in a shell, and `a` is the script.
  return (operand.startsWith(".") ? [files[0], ...scripts] : [...scripts, ...files]).find(isFile);
}

function lastEdited(): Solver {
  const solvers = newestFirst(someScripts()), time = editedAt(solvers[0]);
  const tied = solvers.filter((solver) => editedAt(solver) === time);
  if (tied.length === 1) return announced(tied[0], "the last to be edited");
  throw new UserError(`Cannot choose a solver: ${listed(tied)} were edited together. Name one`);
}

// The age gives away last week's problem of the same letter.
function announced(solver: Listed, why: string): Solver {
  const minutes = (Date.now() - editedAt(solver)) / 60_000;
  const [count, unit] = minutes < 120
    ? [minutes, "min"]
    : minutes < 2880
    ? [minutes / 60, "hours"]
    : [minutes / 1440, "days"];
  const age = minutes < 1 ? "just now" : `${Math.floor(count)} ${unit} ago`;
  console.error("%s", `Taking ${solver.name}, ${why} (saved ${age})`);
  return solverAt(solver.path);
}

function listed(solvers: readonly Listed[]): string {
  const names = solvers.slice(0, 5).map(({ name }) => name).join(", ");
  return solvers.length > 5 ? `${names} and ${solvers.length - 5} more` : names;
}

function editedAt({ path }: Listed): number {
  return Deno.statSync(path).mtime?.getTime() ?? 0;
}

function newestFirst(solvers: readonly Listed[]): Listed[] {
  return solvers.map((solver) => ({ solver, time: editedAt(solver) }))
    .sort((a, b) => b.time - a.time).map(({ solver }) => solver);
}

function scriptsIn(folder: string): string[] {
  if (!isFolder(folder)) return [];
  return namesIn(folder).flatMap((name) => {
    const path = join(folder, name);
    return isScript(name) && isFile(path) ? [path] : scriptsIn(path);
  });
}

function solverAt(path: string): Solver {
  const folder = dirname(path);
  const workspace = findWorkspace(folder) ?? workspaceRoot();
  const inner = pathWithin(join(workspace, "solvers"), path);
  const name = (inner ?? basename(path)).replace(EXTENSION, "");
  // `a.py` shares the samples of `a.ts`. A file outside `solvers/` has no claim on a namesake's.
  const places = [
    ...inner ? [join(workspace, "samples", inner.replace(/\.\w+$/, ""))] : [],
    ...TEST_FOLDERS.map((tests) => join(folder, tests)),
  ];
  const found = places.filter(isFolder), samples = found.length ? found : places.slice(0, 1);
  const hasTwin = ["ts", "js"].some((end) => isFile(`${path}.${end}`));
  return { name: hasTwin ? `./${name}` : name, path, workspace, samples };
}
