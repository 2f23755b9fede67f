import { dirname, join } from "node:path";
import { UserError } from "../cli/user_error.ts";
import { TEST_FOLDERS } from "../workspace/cases.ts";
import { SETTINGS_NAME } from "../workspace/roots.ts";
import { stampOf, touchedSince } from "../workspace/stamps.ts";
import type { Suite } from "../workspace/suite.ts";

const POLL_MS = 150;

/** The files of `suite`, and the folders in which a new one may appear. */
export function pathsOf({ solver, folders, cases }: Suite): string[] {
  const places = ["", "problem.json", "in", "out", ...TEST_FOLDERS];
  return [
    solver.path,
    join(solver.workspace, SETTINGS_NAME),
    ...folders.flatMap((folder) => places.map((place) => join(folder, place))),
    ...cases.flatMap(({ input, expected }) => expected ? [input, expected] : input)
      .flatMap((path) => [path, dirname(path)]),
  ];
}

/**
 * Does `job` again whenever one of the paths that it has reported changes. Polling them sees a file
 * that an editor replaces, and one that does not exist yet, on every system alike.
 */
export async function watch(
  job: (report: (paths: readonly string[]) => void) => Promise<unknown>,
): Promise<never> {
  const watched = new Set<string>();
  for (;;) {
    const began = Date.now(), known = [...watched], before = stampOf(known);
    try {
      await job((paths) => paths.forEach((path) => watched.add(path)));
    } catch (error) {
      // A file may be missing or half written for a moment.
      const mendable = error instanceof UserError || error instanceof Deno.errors.NotFound;
      if (!mendable || !watched.size) throw error;
      console.error(error.message);
    }
    console.error("Watching for changes. Ctrl-C stops.");
    const paths = [...watched], stamp = stampOf(paths);
    // Only a path that is new to this run has no earlier stamp, and so is judged by its clock.
    const missed = stampOf(known) !== before || touchedSince(began, paths.slice(known.length));
    do await new Promise((resolve) => setTimeout(resolve, POLL_MS)); while (
      !missed && stampOf(paths) === stamp
    );
    if (Deno.stdout.isTerminal()) console.clear();
  }
}
