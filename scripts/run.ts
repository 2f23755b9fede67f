import { readableTrace } from "./build/trace.ts";
import { defineCommand, main } from "./cli/command.ts";
import { failureOf } from "./judging/judge.ts";
import { Supervised } from "./judging/process.ts";
import { prepareSolver, type Program } from "./judging/program.ts";
import { selectStages } from "./report/selection.ts";
import { PlainText } from "./workspace/encoding.ts";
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
    const suite = loadSuite(findSolver(operand)), { solver, settings } = suite;
    const stage = (await selectStages([suite]))(suite);
    const program = await prepareSolver(solver, stage, { terse: true });
    // There is no time limit, since the user may be typing.
    const typed = Deno.stdin.isTerminal();
    const process = new Supervised(program, { memoryLimit: settings.memoryLimit }, {
      stdin: typed ? "inherit" : "piped",
      stdout: "inherit",
      // At home a trace names the source already.
      stderr: stage.runtime ? "piped" : "inherit",
    });
    if (!typed) feedPlainText(process.child);
    if (stage.runtime) await showTraces(process.child, program);
    const ending = await process.ended;
    // A solver that exits with a status has said why itself.
    if (ending.status.signal || ending.exceeded) {
      console.error(failureOf("solver", { ...ending, stderr: "" }, settings)!.reason);
    }
    return ending.status.success ? 0 : 1;
  },
});

function feedPlainText({ stdin }: Deno.ChildProcess): void {
  const text = new PlainText();
  const plain = new TransformStream({ transform: (bytes, to) => to.enqueue(text.next(bytes)) });
  // A solver need not read all its input.
  Deno.stdin.readable.pipeThrough(plain).pipeTo(stdin).catch(() => {});
}

async function showTraces({ stderr }: Deno.ChildProcess, program: Program): Promise<void> {
  const writer = Deno.stderr.writable.getWriter();
  for await (const text of stderr.pipeThrough(new TextDecoderStream())) {
    await writer.write(new TextEncoder().encode(readableTrace(program, text)));
  }
}

if (import.meta.main) await main(command);
