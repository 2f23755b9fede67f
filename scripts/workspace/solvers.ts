import { basename, dirname, join } from "node:path";
import { UserError } from "../cli/user_error.ts";
import { TEST_FOLDERS } from "./cases.ts";
import { isFile, isFolder, namesIn } from "./files.ts";
import { findWorkspace, pathWithin, shownPath, userPath, workspaceRoot } from "./roots.ts";

/** A program that reads a case and prints its answer. */
export interface Solver {
  /** Its path under `solvers/`, else its file name; without the extension. */
  readonly name: string;
  /** The absolute path of its source. */
  readonly path: string;
  /** The workspace that it lies in, else the current one. */
  readonly workspace: string;
  /** Its own folders of samples; if it has none yet, the one to make. Paths are absolute. */
  readonly samples: readonly string[];
}

const EXTENSION = /\.[cm]?[jt]s$/;

/** Whether `path` names TypeScript or JavaScript. */
export function isScript(path: string): boolean {
  return EXTENSION.test(path);
}

/** The solver that the user means by a name under `solvers/`, or by a path. */
export function findSolver(operand: string): Solver {
  const named = join(workspaceRoot(), "solvers", operand);
  const places = isScript(operand) ? [userPath(operand), named] : [`${named}.ts`, `${named}.js`];
  const path = places.find(isFile);
  if (path) return solverAt(path);
  const cause = isScript(operand) || !isFile(userPath(operand))
    ? `there is no file ${shownPath(places[0])}`
    : "it is not a .ts or .js file";
  const near = listSolvers().filter(({ name }) => name.includes(operand)).slice(0, 3);
  const advice = near.length ? `. Did you mean ${near.map(({ name }) => name).join(" or ")}?` : "";
  throw new UserError(`Cannot find solver ${operand}: ${cause}${advice}`);
}

/** The solvers that `operands` name, where a folder of `solvers/` stands for all that it holds. */
export function findSolvers(operands: readonly string[]): Solver[] {
  return operands.flatMap((operand) => {
    const folder = isFile(join(workspaceRoot(), "solvers", `${operand}.ts`)) || isScript(operand)
      ? []
      : listSolvers(operand);
    return folder.length ? folder : findSolver(operand);
  });
}

/** Every solver in the workspace, or in one folder of its `solvers/`, in natural order. */
export function listSolvers(under = ""): Solver[] {
  return scriptsIn(join(workspaceRoot(), "solvers", under)).map(solverAt);
}

function scriptsIn(folder: string): string[] {
  if (!isFolder(folder)) return [];
  return namesIn(folder).flatMap((name) => {
    const path = join(folder, name);
    return isScript(name) ? [path] : scriptsIn(path);
  });
}

function solverAt(path: string): Solver {
  const folder = dirname(path);
  const workspace = findWorkspace(folder) ?? workspaceRoot();
  const listed = pathWithin(join(workspace, "solvers"), path);
  const name = (listed ?? basename(path)).replace(EXTENSION, "");
  // A file outside `solvers/` has no claim on the samples of a namesake inside it.
  const places = [
    ...listed ? [join(workspace, "samples", name)] : [],
    ...TEST_FOLDERS.map((tests) => join(folder, tests)),
  ];
  const found = places.filter(isFolder);
  return { name, path, workspace, samples: found.length ? found : places.slice(0, 1) };
}
