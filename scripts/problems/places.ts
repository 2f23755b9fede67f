// Where in the workspace a problem belongs.

import { join } from "node:path";
import { UserError } from "../cli/user_error.ts";
import { isFile, readText } from "../workspace/files.ts";
import { type Problem, readProblem } from "../workspace/problem.ts";
import { workspaceRoot } from "../workspace/roots.ts";
import { placedName } from "../workspace/settings.ts";
import { listScripts } from "../workspace/solvers.ts";
import { type Draft, oneLine } from "./draft.ts";
import { atcoderPath, identify, webUrl } from "./names.ts";
import { titleIn } from "./template.ts";

/** The folder of the cases and settings of the solver called `name`. */
export function samplesFolder(name: string): string {
  return join(workspaceRoot(), "samples", name);
}

/** The path of the solver called `name`, if there is one. */
export function existingSolver(name: string): string | undefined {
  return ["ts", "js"].map((end) => join(workspaceRoot(), "solvers", `${name}.${end}`)).find(isFile);
}

/** The name to save `draft` under: where the layout puts it, unless it is here under its plain name. */
export function freeName(draft: Draft): string {
  const plain = unclaimed(draft), url = webUrl(draft.settings.url);
  if (!url || existingSolver(plain)) return plain;
  return unclaimed({ ...draft, name: placedName(draft.name, identify(url)) });
}

// Two problems whose URLs give one name must not share a folder.
function unclaimed({ name, title, settings }: Draft): string {
  const url = webUrl(settings.url);
  for (let n = 1;; n++) {
    const candidate = n === 1 ? name : `${name}_${n}`, owner = url && storedUrl(candidate);
    if (!owner) return candidate;
    // Some judges show a whole contest at one address, so only the titles tell its problems apart.
    const { key, exact } = identify(url), stored = storedTitle(candidate);
    const isOther = !exact && stored !== undefined && stored !== oneLine(title ?? "");
    if (identify(owner).key === key && !isOther) return candidate;
  }
}

/** The names of the AtCoder tasks in the workspace, by title; only those of `contest`, if it is known. */
export function namesByTitle(contest: string | undefined): Map<string | undefined, string> {
  return new Map(
    listScripts().flatMap(({ name }) => {
      const url = storedUrl(name),
        own = url && atcoderPath(url).contest,
        title = own && own === (contest ?? own) && storedTitle(name);
      return title ? [[title, name]] : [];
    }),
  );
}

/** The URL in the `problem.json` of the solver called `name`. */
export function storedUrl(name: string): URL | undefined {
  const stored = storedSettings(samplesFolder(name));
  return stored instanceof UserError ? undefined : webUrl(stored.url);
}

/** The settings in `folder`, or why they cannot be read. */
export function storedSettings(folder: string): Problem | UserError {
  try {
    return readProblem(folder);
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

function storedTitle(name: string): string | undefined {
  const solver = existingSolver(name);
  return solver && titleIn(readText(solver));
}
