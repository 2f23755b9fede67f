import { Random } from "../algorithms/random/random.ts";
import { type Command, defineCommand, main } from "./cli/command.ts";
import { flagValue, integers } from "./cli/flag_values.ts";
import { UserError } from "./cli/user_error.ts";
import { JUDGING_FLAGS, overridesFrom, TARGET_FLAGS, TRAP_FLAGS } from "./judging/flags.ts";
import { selectStages } from "./report/selection.ts";
import { generatorOf } from "./stress/largest.ts";
import { stressTest } from "./stress/session.ts";
import { isFile } from "./workspace/files.ts";
import { isUnwritten } from "./workspace/naive.ts";
import { shownPath, userPath } from "./workspace/roots.ts";
import { findSolver } from "./workspace/solvers.ts";
import { findHelper, loadSuite } from "./workspace/suite.ts";

export const command: Command = defineCommand({
  name: "stress",
  operands: "[solver]",
  arity: [0, 1],
  summary: "Hunt for a small input on which a solver fails.",
  flags: {
    "naive": { value: "SOLVER", help: "A solver or executable that is right (default naive.ts)" },
    "gen": { value: "FILE", help: "The generator, a module or an executable (default gen.ts)" },
    "cases": { value: "N", help: "How many inputs to try (default 10000, fewer if not in memory)" },
    "seed": { value: "S", help: "Replay the run that had this seed" },
    "max-size": { value: "N", help: "The size that the inputs grow to (default 100)" },
    ...JUDGING_FLAGS,
    ...TARGET_FLAGS,
    ...TRAP_FLAGS,
    "samples": {
      value: "DIR",
      help: "Take helpers and settings from here, and save the failure here",
    },
  },
  async run([operand], flags) {
    const suite = loadSuite(findSolver(operand), overridesFrom(flags));
    const { folders, settings, interactor } = suite, folder = shownPath(folders[0]);
    const generator = generatorOf(suite, flags.gen);
    let naive = flags.naive === undefined || isFile(userPath(flags.naive))
      ? findHelper("naive", flags.naive, folders)
      : findSolver(flags.naive).path;
    if (naive && flags.naive === undefined && isUnwritten(naive)) {
      console.error("%s", `Leaving out ${shownPath(naive)}, which is not written yet`);
      naive = undefined;
    }
    if (settings.interactive && !interactor) {
      throw new UserError(
        `Cannot stress ${suite.solver.name}: it is interactive. ` +
          `Give --interactor, or write ${folder}/interactor.ts`,
      );
    }
    return stressTest({
      suite,
      // A bundle cannot be run in memory.
      stage: { ...(await selectStages([suite], flags))(suite), asBundle: false },
      generator,
      naive,
      traps: !flags["no-traps"],
      seed: flagValue("seed", flags.seed, integers(0)) ?? new Random().int(0, 1e9),
      cases: flagValue("cases", flags.cases, integers(1)),
      maxSize: flagValue("max-size", flags["max-size"], integers(1)) ?? 100,
    });
  },
});

if (import.meta.main) await main(command);
