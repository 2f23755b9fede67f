import { paintFor } from "./cli/colour.ts";
import { defineCommand, main } from "./cli/command.ts";
import { flagValue, integers } from "./cli/flag_values.ts";
import { temporaryFolder } from "./cli/leftovers.ts";
import { Progress } from "./cli/progress.ts";
import { UserError } from "./cli/user_error.ts";
import { JUDGING_FLAGS, overridesFrom, TARGET_FLAGS } from "./judging/flags.ts";
import { prepareSolver } from "./judging/program.ts";
import { groupByCases, timeSuites } from "./judging/timing.ts";
import { exitStatus, type Verdict } from "./judging/verdict.ts";
import { requireCases, selectStages, selectSuites } from "./report/selection.ts";
import { timingTable } from "./report/timing.ts";
import { generatorOf } from "./stress/largest.ts";
import { doubtsOf, largestOf } from "./workers/survey.ts";
import { findSolver, findSolvers, type Solver } from "./workspace/solvers.ts";
import { findHelper, loadSuite, type Overrides, type Suite } from "./workspace/suite.ts";

/** `cpkit bench`. */
export const command = defineCommand({
  name: "bench",
  operands: "[solver...]",
  arity: [0, Infinity],
  summary: "Time solvers or executables on their samples, side by side where they share them.",
  flags: {
    runs: { value: "N", help: "How many times to run each case (default 5)" },
    max: { help: "Run the generator's largest inputs, in place of the samples" },
    gen: { value: "FILE", help: "The generator for --max (default gen.ts)" },
    ...JUDGING_FLAGS,
    ...TARGET_FLAGS,
  },
  async run(operands, flags): Promise<number> {
    const runs = flagValue("runs", flags.runs, integers(1, 10000)) ?? 5;
    if (flags.gen && !flags.max) throw new UserError("Cannot use --gen without --max");
    const overrides = overridesFrom(flags);
    using folder = temporaryFolder();
    const groups = flags.max
      ? [
        await onLargest(
          operands.length ? findSolvers(operands) : [findSolver(undefined)],
          overrides,
          flags.gen,
          folder.path,
        ),
      ]
      : groupByCases(selectSuites(operands, overrides));
    requireCases(groups.flat());
    const stageOf = await selectStages(groups.flat(), flags);
    const verdicts: Verdict[] = [];
    using progress = new Progress();
    for (const suites of groups) {
      const rows = await timeSuites(
        suites,
        runs,
        (suite) => prepareSolver(suite.solver, stageOf(suite)),
        (solver, name, run) => progress.update(`${solver} on ${name}, run ${run} of ${runs}`),
      );
      for (const { verdict, differs } of rows.flat()) verdicts.push(differs ? "WA" : verdict);
      progress.clear();
      console.log("%s\n", timingTable(suites, rows, paintFor(Deno.stdout)));
    }
    console.log(
      `Whole processes, start-up included: the median of ${runs} (least-most), peak memory`,
    );
    return exitStatus(verdicts);
  },
});

/** The suites of `solvers` on the largest inputs of the first that has a generator, made in `folder`. */
async function onLargest(
  solvers: readonly Solver[],
  overrides: Overrides,
  flag: string | undefined,
  folder: string,
): Promise<Suite[]> {
  const suites = solvers.map((solver) => loadSuite(solver, overrides));
  const lender = suites.find(({ folders }) => findHelper("gen", flag, folders)) ?? suites[0];
  const generator = generatorOf(lender, flag);
  const { cases, unfollowed } = await largestOf(generator, lender.settings, folder);
  for (const line of doubtsOf(generator, unfollowed)) console.error("%s", line);
  return solvers.map((solver) => ({ ...lender, solver, cases, orphans: [] }));
}

if (import.meta.main) await main(command);
