import { defineCommand, main } from "./cli/command.ts";
import { flagValue, integers } from "./cli/flag_values.ts";
import { importLater } from "./cli/later.ts";
import { UserError } from "./cli/user_error.ts";
import { JUDGING_FLAGS, overridesFrom, TARGET_FLAGS, TRAP_FLAGS } from "./judging/flags.ts";
import { exitStatus } from "./judging/verdict.ts";
import { requireCases, selectCases, selectStages, selectSuites } from "./report/selection.ts";
import { testSuites } from "./report/test_run.ts";
import { pathsOf, watch } from "./report/watch.ts";
import { findSolver } from "./workspace/solvers.ts";
import { loadSuite } from "./workspace/suite.ts";

/** `cpkit test-samples`. */
export const command = defineCommand({
  name: "test-samples",
  operands: "[solver...]",
  arity: [0, Infinity],
  summary: "Judge solvers on their samples: those named, or all.",
  flags: {
    ...JUDGING_FLAGS,
    ...TARGET_FLAGS,
    ...TRAP_FLAGS,
    case: { value: "NAME", multiple: true, help: "Run only the case with this name or ending" },
    failed: { help: "Run only the cases that failed when they last ran" },
    max: { help: "Run the generator's largest inputs, in place of the samples" },
    gen: { value: "FILE", help: "The generator for --max (default gen.ts)" },
    jobs: { value: "N", short: "j", help: "How many cases run at once" },
    watch: { short: "w", help: "Run again when a solver, an import or a sample changes" },
    json: { help: "Print one JSON object per case, and nothing else on stdout" },
  },
  run(operands, flags): Promise<number> {
    const overrides = overridesFrom(flags), jobs = flagValue("jobs", flags.jobs, integers(1));
    if (flags.gen && !flags.max) throw new UserError("Cannot use --gen without --max");
    const test = async (onInputs?: (paths: readonly string[]) => void): Promise<number> => {
      const suites = flags.max && !operands.length
        ? [loadSuite(findSolver(undefined), overrides)]
        : selectSuites(operands, overrides);
      onInputs?.(suites.flatMap(pathsOf));
      if (!flags.max) requireCases(suites);
      const stageOf = await selectStages(suites, flags);
      const options = { ...flags, traps: !flags["no-traps"], jobs, stageOf, onInputs }, rows = [];
      if (flags.max) {
        const { testLargest } = await importLater<typeof import("./stress/largest.ts")>(
          import.meta,
          "./stress/largest.ts",
        );
        for (const suite of suites) rows.push(await testLargest(suite, options));
      } else rows.push(await testSuites(await selectCases(suites, flags), options));
      return exitStatus(rows.flat().map(({ verdict }) => verdict));
    };
    return flags.watch ? watch(test) : test();
  },
});

if (import.meta.main) await main(command);
