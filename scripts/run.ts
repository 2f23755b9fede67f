import { readableTrace } from "./build/trace.ts";
import { defineCommand, main } from "./cli/command.ts";
import { failureOf } from "./judging/judge.ts";
import { Supervised } from "./judging/process.ts";
import { prepareSolver, type Program } from "./judging/program.ts";
import { overflowed, stackShortfall } from "./judging/stack.ts";
import { selectStages } from "./report/selection.ts";
import { PlainText } from "./workspace/encoding.ts";
import { findSolver } from "./workspace/solvers.ts";
import { loadSuite } from "./workspace/suite.ts";

/** `cpkit run`. */
export const command = defineCommand({
  name: "run",
  operands: "[solver]",
  arity: [0, 1],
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
      stderr: "piped",
    });
    if (!typed) feedPlainText(process.child);
    const stderr = await showTraces(process.child, program);
    const ending = await process.ended;
    // A solver that exits with a status has said why itself.
    const wantsStack = !ending.status.success && overflowed(stderr) && stackShortfall(settings);
    if (ending.status.signal || ending.exceeded || wantsStack) {
      console.error(failureOf("solver", { ...ending, stderr }, settings)!.reason);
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

/** Passes on what the solver prints to stderr, and gives the end of it. */
async function showTraces({ stderr }: Deno.ChildProcess, program: Program): Promise<string> {
  const writer = Deno.stderr.writable.getWriter();
  let last = "";
  for await (const text of stderr.pipeThrough(new TextDecoderStream())) {
    await writer.write(new TextEncoder().encode(readableTrace(program, text)));
    last = (last + text).slice(-16384);
  }
  return last;
}

if (import.meta.main) await main(command);
