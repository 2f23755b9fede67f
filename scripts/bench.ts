import { paintFor } from "./cli/colour.ts";
import { defineCommand, main } from "./cli/command.ts";
import { flagValue, integers } from "./cli/flag_values.ts";
import { Progress } from "./cli/progress.ts";
import { JUDGING_FLAGS, overridesFrom, TARGET_FLAGS } from "./judging/flags.ts";
import { prepareSolver } from "./judging/program.ts";
import { groupByCases, timeSuites } from "./judging/timing.ts";
import { exitStatus, type Verdict } from "./judging/verdict.ts";
import { requireCases, selectStages, selectSuites } from "./report/selection.ts";
import { timingTable } from "./report/timing.ts";

/** `cpkit bench`. */
export const command = defineCommand({
  name: "bench",
  operands: "[solver...]",
  arity: [0, Infinity],
  summary: "Time solvers on their samples, side by side where they share them.",
  flags: {
    runs: { value: "N", help: "How many times to run each case (default 5)" },
    ...JUDGING_FLAGS,
    ...TARGET_FLAGS,
  },
  async run(operands, flags): Promise<number> {
    const runs = flagValue("runs", flags.runs, integers(1, 10000)) ?? 5;
    const groups = groupByCases(selectSuites(operands, overridesFrom(flags)));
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
      for (const { verdict } of rows.flat()) verdicts.push(verdict);
      progress.clear();
      console.log("%s\n", timingTable(suites, rows, paintFor(Deno.stdout)));
    }
    console.log(
      `Whole processes, start-up included: the median of ${runs} (least-most), peak memory`,
    );
    return exitStatus(verdicts);
  },
});

if (import.meta.main) await main(command);
