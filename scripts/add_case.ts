import { defineCommand, main } from "./cli/command.ts";
import { UserError } from "./cli/user_error.ts";
import { plainText } from "./workspace/encoding.ts";
import { shownPath } from "./workspace/roots.ts";
import { saveCase } from "./workspace/save_case.ts";
import { findSolver } from "./workspace/solvers.ts";

/** `cpkit add-case`. */
export const command = defineCommand({
  name: "add-case",
  operands: "[solver]",
  arity: [0, 1],
  summary: "Add a case to a solver's samples, from typed or piped text.",
  flags: { expected: { value: "TEXT", short: "e", help: "The expected output" } },
  async run([operand], flags): Promise<number> {
    const solver = findSolver(operand), typed = Deno.stdin.isTerminal();
    const end = `then ${Deno.build.os === "windows" ? "Ctrl-Z" : "Ctrl-D"} on a new line`;
    if (typed) console.error(`Type the input, ${end}`);
    const input = await lines(stdinUpToEnd());
    if (!input) throw new UserError(`Cannot add a case to ${solver.name}: the input is empty`);
    const asks = typed && flags.expected === undefined;
    if (asks) console.error(`Type the expected output, if you know it, ${end}`);
    const expected = await lines(asks ? stdinUpToEnd() : [flags.expected ?? ""]);
    const path = saveCase(solver.samples[0], "custom", { input, expected });
    console.log("%s", `Saved as ${shownPath(path)}${expected ? "" : ", with no expected output"}`);
    return 0;
  },
});

// Unlike a stream, this leaves a terminal open for the next text.
function stdinUpToEnd(): BlobPart[] {
  const pieces = [], buffer = new Uint8Array(65536);
  for (let size; (size = Deno.stdin.readSync(buffer));) pieces.push(buffer.slice(0, size));
  return pieces;
}

/** The text as a judge would have it, with its last line ended; undefined if there is none. */
async function lines(pieces: BlobPart[]): Promise<Uint8Array | undefined> {
  const text = plainText(await new Blob(pieces).bytes());
  if (!text.length) return;
  return text.at(-1) === 10 ? text : await new Blob([text as BlobPart, "\n"]).bytes();
}

if (import.meta.main) await main(command);
