// Runs a solver on the largest inputs that its generator makes. No answer is known for them, so what
// they can show is a crash, a passed limit or a trap.

import { join } from "node:path";
import { temporaryFolder } from "../cli/leftovers.ts";
import { Progress } from "../cli/progress.ts";
import { UserError } from "../cli/user_error.ts";
import type { Row } from "../report/report.ts";
import { type CaseFlags, selectCases } from "../report/selection.ts";
import { type TestOptions, testSuites } from "../report/test_run.ts";
import { doubtsOf, largestOf } from "../workers/survey.ts";
import { writeAtomically } from "../workspace/files.ts";
import { shownPath } from "../workspace/roots.ts";
import { findHelper, type Suite, whyEmpty } from "../workspace/suite.ts";

/** Which generator to use, which of its inputs to run, and how. */
export interface LargestOptions extends TestOptions, CaseFlags {
  /** The `--gen` flag. */
  readonly gen?: string;
}

/** The generator of `suite`. It throws if there is none. */
export function generatorOf({ solver, folders }: Suite, flag: string | undefined): string {
  const generator = findHelper("gen", flag, folders);
  if (generator) return generator;
  throw new UserError(
    `Cannot generate inputs for ${solver.name}: it has no generator. ` +
      `Give --gen, or write ${shownPath(folders[0])}/gen.ts`,
  );
}

/** Judges `suite` on its largest inputs, prints each as it is known, and keeps those that fail. */
export async function testLargest(suite: Suite, options: LargestOptions): Promise<Row[]> {
  const { solver, settings } = suite, generator = generatorOf(suite, options.gen);
  const say = (line: string): void =>
    (options.json || options.aside ? console.error : console.log)("%s", line);
  options.onInputs?.([generator]);
  using folder = temporaryFolder();
  const { cases, unfollowed, eased } = await (async () => {
    using progress = new Progress();
    progress.update(`Making the largest inputs for ${solver.name}`);
    return await largestOf(generator, settings, folder.path);
  })();
  // A checker may need the expected output.
  const largest = { ...suite, cases, checker: undefined }, empty = whyEmpty(largest);
  if (empty) throw new UserError(`Cannot judge ${solver.name}: ${empty}`);
  const rows = await testSuites(await selectCases([largest], options), {
    ...options,
    jobs: options.jobs ?? 1,
    againstLimits: true,
  });

  const failed = cases.filter(({ name }) =>
    rows.some((row) => row.case === name && isAlarming(row))
  );
  for (const { name, input } of failed) {
    const kept = join(solver.workspace, "dist", `${solver.name}.${name}.txt`);
    writeAtomically(kept, Deno.readFileSync(input));
    say(`The input of ${name} is in ${shownPath(kept)}`);
  }
  const lesser = eased?.filter((name) => rows.some((row) => row.case === name));
  if (lesser?.length) {
    say(
      `Perhaps not the largest: ${lesser.join(", ")}. The shape did not fit the constraints, ` +
        "so the values are random and the lengths may be shorter",
    );
  }
  doubtsOf(generator, unfollowed).forEach(say);
  if (failed.length && !unfollowed) {
    say(`The input may be past the problem's bounds, unless ${shownPath(generator)} caps its size`);
  }
  return rows;
}

/** Whether the solver failed on this input, and not merely to compile. */
export function isAlarming({ verdict }: Row): boolean {
  return !["AC", "RAN", "CE", "FAIL"].includes(verdict);
}
