import { build } from "./build/build.ts";
import { defineCommand, main } from "./cli/command.ts";
import { failureOf } from "./judging/judge.ts";
import { Supervised } from "./judging/process.ts";
import { programOf } from "./judging/program.ts";
import { findSolver } from "./workspace/solvers.ts";
import { loadSuite } from "./workspace/suite.ts";

/** `cpkit run`. */
export const command = defineCommand({
  name: "run",
  operands: "<solver>",
  arity: [1, 1],
  summary: "Run a solver on typed or piped input, as its judge would.",
  flags: {},
  async run([operand]): Promise<number> {
    const { solver, settings } = loadSuite(findSolver(operand));
    const program = programOf(await build({ entry: solver.path, terse: true }), { settings });
    // There is no time limit, since the user may be typing.
    const ending = await new Supervised(program, { memoryLimit: settings.memoryLimit }, {
      stdin: "inherit",
      stdout: "inherit",
      stderr: "inherit",
    })
      .ended;
    // A solver that exits with a status has said why itself.
    if (ending.status.signal || ending.exceeded) {
      console.error(failureOf("solver", { ...ending, stderr: "" }, settings)!.reason);
    }
    return ending.status.success ? 0 : 1;
  },
});

if (import.meta.main) await main(command);
