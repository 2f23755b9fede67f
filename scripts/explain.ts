import { basename } from "node:path";
import { paintFor } from "./cli/colour.ts";
import { type Command, defineCommand, main } from "./cli/command.ts";
import { flagValue, oneOf } from "./cli/flag_values.ts";
import { findExplainer, formatOf, FORMATS } from "./explain/explainers.ts";
import { outputFile, writeOutput } from "./explain/output.ts";
import { shownPath, userPath } from "./workspace/roots.ts";

export const command: Command = defineCommand({
  name: "explain",
  operands: "<solver> <input file>",
  arity: [2, 2],
  summary: "Show the search of abc007_c, abc007_c_dfs or maze, step by step.",
  flags: {
    format: {
      value: FORMATS.join("|"),
      help: "What to write (default: as the name after -o ends, else text)",
    },
    output: { short: "o", value: "FILE", help: "Where to write it (default: standard output)" },
  },
  async run([solver, operand], flags) {
    const input = userPath(operand), file = outputFile(flags.output, input);
    const format = flagValue("format", flags.format, oneOf(FORMATS)) ?? formatOf(flags.output);
    const explain = findExplainer(solver, format);
    const paint = paintFor(file ? { isTerminal: () => false } : Deno.stdout);
    await writeOutput(file, await explain({ path: input, name: basename(input), paint }));
    if (file) console.error(`Wrote ${shownPath(file)}`);
    return 0;
  },
});

if (import.meta.main) await main(command);
