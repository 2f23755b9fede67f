import { type Build, build } from "../build/build.ts";
import { CompileError, MissingPackage } from "../build/compile_error.ts";
import { diagnose, type Diagnostic } from "../build/diagnostics.ts";
import { isTyped } from "../build/ownership.ts";
import { TARGETS } from "../build/targets.ts";
import { harmful } from "../build/type_check.ts";
import { Progress } from "../cli/progress.ts";
import { UserError } from "../cli/user_error.ts";
import { readText } from "../workspace/files.ts";
import { readSettings } from "../workspace/settings.ts";
import type { Suite } from "../workspace/suite.ts";
import { rulesNote } from "./rules.ts";
import { runSamples, type SampleRun } from "./samples.ts";
import { sizeNote, whyTooLarge } from "./size_limit.ts";

/** The outcome of bundling. */
export interface Submission extends SampleRun {
  /** The code to hand in, unless the solver failed a check. */
  readonly code?: string;
}

/** How to make and check a submission. */
export interface CheckOptions {
  /** Whether to check the types and run the samples. */
  readonly verify: boolean;
  /** Whether to run the samples on a watched build too. */
  readonly traps: boolean;
  /** The `--runtime` flag. */
  readonly runtime?: string;
  /** The packages that are left for the judge to supply. */
  readonly external?: readonly string[];
}

/** Bundles a solver and checks the bundle, with the checks side by side. It reports on stderr. */
export async function makeSubmission(suite: Suite, options: CheckOptions): Promise<Submission> {
  const { solver: { name, path }, settings: { target } } = suite, { verify, external } = options;
  const refusal = `Cannot bundle ${name} for ${target}`;
  const notes: string[] = [], { kitUrl } = readSettings(suite.solver.workspace);
  using progress = new Progress();
  progress.update(`Checking ${name}`);
  try {
    const diagnosing = diagnosticsOf(suite, options, notes);
    const recipe = { entry: path, submission: { name, target, kitUrl } };
    const building = build({ ...recipe, external });
    // The judge's packages are not where the samples run, so there they are taken in.
    const whole = async (): Promise<Build> => external ? build(recipe) : await building;
    const [made, portable, samples] = await Promise.allSettled([
      building,
      building.then(async (made) => {
        const { checkPortability } = await import("./portability.ts");
        return checkPortability(made, target, diagnosing);
      }),
      building.then<SampleRun>(() =>
        verify ? checkSamples(suite, whole(), options, notes) : { status: 0 }
      ),
    ]);
    progress.clear();
    // The first failure in this order is the likely cause of any later one.
    const bundle = valueOf(made), { faults, caution } = valueOf(portable);
    const causes = [...faults, whyTooLarge(bundle, target)].filter(Boolean);
    if (causes.length) throw new UserError(`${refusal}: ${causes.join("\nAlso, ")}`);
    const errors = verify ? (await harmful(await diagnosing)).slice(0, 10) : [];
    if (errors.length) throw new CompileError(errors.map(({ text }) => text).join("\n\n"));
    const { status, traps } = valueOf(samples);
    const last = status
      ? [`${refusal}: the bundle did not pass its samples`]
      : [caution, sizeNote(bundle), kitUrl ? undefined : rulesNote(bundle, target)];
    for (const note of [...notes, ...last]) if (note) console.error("%s", note);
    return { status, traps, code: status ? undefined : readText(bundle.file) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const verdict = error instanceof CompileError ? `\n${refusal}: it does not compile (CE)` : "";
    console.error("%s", error.message + verdict);
    return { status: error.status };
  }
}

/** One type check serves both the types and, for an old runtime, the search for what it lacks. */
async function diagnosticsOf(
  { solver: { path }, settings: { target } }: Suite,
  { verify }: CheckOptions,
  notes: string[],
): Promise<Diagnostic[]> {
  if (!(verify && isTyped(path)) && !TARGETS[target].lib) return [];
  return await diagnose(path, target).catch((error: Error) => {
    notes.push(`The types were not checked: ${error.message}`);
    return [];
  });
}

async function checkSamples(
  suite: Suite,
  building: Promise<Build>,
  options: CheckOptions,
  notes: string[],
): Promise<SampleRun> {
  try {
    return await runSamples(suite, await building, options, notes);
  } catch (error) {
    if (!(error instanceof MissingPackage)) throw error;
    notes.push(
      "The samples were not run: a package that is left to the judge is not installed here",
    );
    return { status: 0 };
  }
}

function valueOf<T>(outcome: PromiseSettledResult<T>): T {
  if (outcome.status === "rejected") throw outcome.reason;
  return outcome.value;
}
