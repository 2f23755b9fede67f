import { Progress } from "../cli/progress.ts";
import { UserError } from "../cli/user_error.ts";
import { readText } from "../workspace/files.ts";
import type { Suite } from "../workspace/suite.ts";
import { build } from "../build/build.ts";
import { CompileError } from "../build/compile_error.ts";
import { runSamples } from "./samples.ts";
import { whyTooLarge } from "./size_limit.ts";
import { typeErrors } from "../build/type_check.ts";

/** The code to hand in; or, if the solver failed a check, the exit status. */
export type Submission = { readonly code: string } | { readonly status: number };

/** How to check a submission. */
export interface CheckOptions {
  /** Whether to check the types and run the samples. */
  readonly verify: boolean;
  /** The `--runtime` flag. */
  readonly runtime?: string;
}

/** Bundles a solver and checks the bundle, with the checks side by side. It reports on stderr. */
export async function makeSubmission(suite: Suite, options: CheckOptions): Promise<Submission> {
  const { solver: { name, path }, settings: { target } } = suite;
  const refusal = `Cannot bundle ${name} for ${target}`;
  const notes: string[] = [];
  using progress = new Progress();
  progress.update(`Checking ${name}`);
  try {
    const building = build({ entry: path, submission: { name, target } });
    const [made, types, limits, samples] = await Promise.allSettled([
      building,
      options.verify && typeErrors(path, target).then((errors) => {
        if (errors.length) throw new CompileError(errors.map(({ text }) => text).join("\n\n"));
      }),
      building.then(async (made) => {
        const { whyNotPortable } = await import("./portability.ts");
        const size = Deno.statSync(made.file).size;
        const causes = [await whyNotPortable(path, made, target), whyTooLarge(made, size, target)];
        const cause = causes.filter(Boolean).join("\nAlso, ");
        if (cause) throw new UserError(`${refusal}: ${cause}`);
      }),
      building.then(async (made) =>
        options.verify ? await runSamples(suite, made, options, notes) : 0
      ),
    ]);
    progress.clear();
    // The first failure in this order is the likely cause of any later one.
    const { file } = valueOf(made);
    valueOf(limits);
    valueOf(types);
    const status = valueOf(samples);
    if (status) notes.push(`${refusal}: the bundle did not pass its samples`);
    for (const note of notes) console.error("%s", note);
    return status ? { status } : { code: readText(file) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const verdict = error instanceof CompileError ? `\n${refusal}: it does not compile (CE)` : "";
    console.error("%s", error.message + verdict);
    return { status: error.status };
  }
}

function valueOf<T>(outcome: PromiseSettledResult<T>): T {
  if (outcome.status === "rejected") throw outcome.reason;
  return outcome.value;
}
