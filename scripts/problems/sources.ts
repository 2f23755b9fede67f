// Writes a problem's solver, its generator and the start of its naive solver.

import { join } from "node:path";
import type { Code } from "../statement/code/reading.ts";
import type { Sample } from "../statement/text.ts";
import { isFile, readText, writeAtomically } from "../workspace/files.ts";
import { shownPath, workspaceRoot } from "../workspace/roots.ts";
import { type Draft, oneLine, SEVERAL_ANSWERS } from "./draft.ts";
import { existingSolver, samplesFolder } from "./places.ts";
import { NO_CODE, type Starters, startersOf } from "./starters.ts";
import {
  defaultTemplate,
  filled,
  notesIn,
  placedAt,
  takesCode,
  TEMPLATE_NAME,
  withHeader,
  withoutHeader,
  workspaceTemplate,
} from "./template.ts";

/** What became of a problem's solver, and what else the user should know. */
export interface Written {
  readonly verb: "Wrote" | "Completed" | "Kept";
  readonly path: string;
  readonly notes: readonly string[];
  /** The new files that `format` has yet to see. */
  readonly rough: readonly string[];
}

/** The narrowest lines that `deno fmt` is likely to be set to. */
const WIDTH = 80;

/** Writes whichever of the files are missing, and replaces a solver that has not been touched. */
export function writeSources(name: string, draft: Draft): Written {
  const starters = startersOf(draft), { solver, why } = starters, template = workspaceTemplate();
  const rough = writeStressFiles(samplesFolder(name), draft, starters),
    notes = stressNotes(rough, starters);
  const existing = existingSolver(name),
    path = existing ?? join(workspaceRoot(), "solvers", `${name}.ts`);
  const completes = draft.languages && solver && takesCode(template) && isUntouched(name);
  if (existing && !completes) return { verb: "Kept", path, notes, rough };

  const isPlain = !solver && takesCode(template);
  const remarks = new Set([
    ...draft.warnings,
    ...isPlain && why && draft.languages ? [why] : [],
    ...existing ? notesIn(readText(existing)).filter((note) => !note.startsWith(NO_CODE)) : [],
  ].map((note) => oneLine(note)));
  const source = placedAt(
    path,
    withHeader(filled(template, solver), draft.title, draft.settings.url, [...remarks]),
  );
  if (existing && readText(existing) === source) return { verb: "Kept", path, notes, rough };
  // The solver comes last, so a problem that has one is whole.
  writeAtomically(path, source);
  if (solver && takesCode(template) && isWide(solver)) rough.push(path);
  if (why && (solver || isPlain)) notes.push(why);
  if (solver && !takesCode(template)) {
    notes.push(
      `To have the input read for you, put a line "// <input>" in solve in ${TEMPLATE_NAME}`,
    );
  } else if (solver && !draft.languages) {
    notes.push("The reading code is from the samples alone: check its types");
  }
  return { verb: existing ? "Completed" : "Wrote", path, notes, rough };
}

/** Whether the solver is untouched, and nothing shows that its statement has been read. */
export function awaitsStatement(name: string): boolean {
  const wasRead = isFile(join(samplesFolder(name), "gen.ts")) ||
    readText(existingSolver(name)!).includes(`// Note: ${NO_CODE}`);
  return !wasRead && takesCode(workspaceTemplate()) && isUntouched(name);
}

/** Whether the solver is still the template, with or without the code that its samples suggest. */
function isUntouched(name: string): boolean {
  const path = existingSolver(name), samples: Sample[] = [];
  if (!path) return false;
  for (
    let stem;
    isFile(`${stem = join(samplesFolder(name), `sample-${samples.length + 1}`)}.in`);
  ) {
    samples.push({
      input: readText(`${stem}.in`),
      output: isFile(`${stem}.out`) ? readText(`${stem}.out`) : "",
    });
  }
  const body = withoutHeader(readText(path)), template = workspaceTemplate();
  return [undefined, startersOf({ samples, settings: {} }).solver]
    .some((code) => placedAt(path, filled(template, code)) === body);
}

function writeStressFiles(
  folder: string,
  { warnings }: Draft,
  { generator, naive }: Starters,
): string[] {
  const [gen, slow] = ["gen.ts", "naive.ts"].map((file) => join(folder, file));
  if (!generator || isFile(gen)) return [];
  // Where several answers are right, a checker judges, and an unwritten naive solver is in its way.
  const withNaive = naive && !isFile(slow) && !warnings.includes(SEVERAL_ANSWERS);
  if (withNaive) writeAtomically(slow, placedAt(slow, filled(defaultTemplate(), naive)));
  writeAtomically(gen, placedAt(gen, generator.source));
  return withNaive ? [gen, slow] : [gen];
}

function stressNotes([gen, naive]: readonly string[], { generator }: Starters): string[] {
  if (!gen) return [];
  const { unfollowed } = generator!,
    files = `${shownPath(gen)}${naive ? " and the start of naive.ts" : ""}`;
  return unfollowed.length === 0 ? [`Wrote ${files}`] : [
    `Wrote ${files}. Its inputs may be invalid, since it does not follow:`,
    ...unfollowed.map((quote) => `- ${quote}`),
  ];
}

function isWide({ lines }: Code): boolean {
  return lines.some((line) => line.length + 2 > WIDTH);
}

/** Runs `deno fmt` on `paths`, with the workspace's settings. A file that those exclude stays as it is. */
export function format(paths: readonly string[]): void {
  if (paths.length === 0) return;
  const args = ["fmt", "--quiet", ...paths];
  new Deno.Command(Deno.execPath(), { args, cwd: workspaceRoot(), stdout: "null", stderr: "null" })
    .outputSync();
}
