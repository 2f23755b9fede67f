import { dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { isFile, readText } from "../workspace/files.ts";
import { kitRoot, mapsKit, pathWithin } from "../workspace/roots.ts";
import { type Draft, oneLine } from "./draft.ts";

/** The file in a workspace that new solvers are copies of. */
export const TEMPLATE_NAME = "template.ts";

/** The template for a workspace that has none of its own. */
export function defaultTemplate(): string {
  return readText(join(import.meta.dirname!, "solver_template.ts"))
    .replace("../../mod.ts", "cpkit");
}

/** The source of a new solver at `path`: comments about the problem, then the template. */
export function solverSource(draft: Draft, workspace: string, path: string): string {
  const own = join(workspace, TEMPLATE_NAME);
  let source = isFile(own) ? readText(own) : defaultTemplate();
  if (!mapsKit(workspace)) {
    const specifier = JSON.stringify(kitSpecifier(workspace, path));
    source = source.replace(/(?<=\bfrom\s*)(["'])cpkit\1/g, () => specifier);
  }
  // Outside text never opens a comment, where it could be a directive such as `@ts-types`.
  const comments = [
    draft.title && `Problem: ${draft.title}`,
    draft.settings.url,
    ...draft.warnings.map((warning) => `Note: ${warning}`),
  ].flatMap((line) => line ? `// ${oneLine(line)}\n` : []);
  if (comments.length === 0) return source;
  return source.replace(/^(#!.*\r?\n)?/, (shebang) => `${shebang}${comments.join("")}\n`);
}

/** The title that `solverSource` gave to a solver, if it is still there. */
export function titleIn(source: string): string | undefined {
  return /^\/\/ Problem: (.*)/m.exec(source)?.[1].trim();
}

function kitSpecifier(workspace: string, solver: string): string {
  const mod = join(kitRoot, "mod.ts");
  if (pathWithin(workspace, mod) === undefined) return pathToFileURL(mod).href;
  return relative(dirname(solver), mod).replaceAll("\\", "/");
}
