import { defineCommand, main } from "./cli/command.ts";
import { flagValue, integers } from "./cli/flag_values.ts";
import { JUDGING_FLAGS, overridesFrom, TARGET_FLAGS, TRAP_FLAGS } from "./judging/flags.ts";
import { requireCases, selectCases, selectStages, selectSuites } from "./report/selection.ts";
import { testSuites } from "./report/test_run.ts";
import { pathsOf, watch } from "./report/watch.ts";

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
    jobs: { value: "N", short: "j", help: "How many cases run at once" },
    watch: { short: "w", help: "Run again when a solver, an import or a sample changes" },
    json: { help: "Print one JSON object per case, and nothing else on stdout" },
  },
  run(operands, flags): Promise<number> {
    const overrides = overridesFrom(flags), jobs = flagValue("jobs", flags.jobs, integers(1));
    const test = async (onInputs?: (paths: readonly string[]) => void): Promise<number> => {
      const suites = selectSuites(operands, overrides);
      onInputs?.(suites.flatMap(pathsOf));
      requireCases(suites);
      const stageOf = await selectStages(suites, flags);
      return await testSuites(await selectCases(suites, flags), {
        json: flags.json,
        traps: !flags["no-traps"],
        jobs,
        stageOf,
        onInputs,
      });
    };
    return flags.watch ? watch(test) : test();
  },
});

if (import.meta.main) await main(command);
