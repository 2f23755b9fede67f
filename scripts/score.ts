import { join } from "node:path";
import { CompileError } from "./build/compile_error.ts";
import { type Command, defineCommand, type FlagValues, main } from "./cli/command.ts";
import { flagValue, integers } from "./cli/flag_values.ts";
import { UserError } from "./cli/user_error.ts";
import { JUDGING_FLAGS, overridesFrom, TARGET_FLAGS } from "./judging/flags.ts";
import { selectStages } from "./report/selection.ts";
import { compareRuns, comparisonLines } from "./score/comparison.ts";
import { type History, listing, loadHistory, pairOf } from "./score/history.ts";
import { bareCases, generatedInputs, type Inputs, storedInputs } from "./score/inputs.ts";
import { comparisonPage, PAGE } from "./score/page.ts";
import { scoreSolver } from "./score/session.ts";
import { Generator, SEEDS } from "./workers/generator.ts";
import { destinationOf } from "./workspace/destination.ts";
import { isFolder, writeAtomically } from "./workspace/files.ts";
import { shownPath, userPath } from "./workspace/roots.ts";
import { findSolver } from "./workspace/solvers.ts";
import { findHelper, loadSuite, type Suite } from "./workspace/suite.ts";

const FLAGS = {
  "samples": { value: "DIR", help: "Take the inputs, the scorer and the settings from here" },
  "seeds": { value: "N|A..B", help: "Generate the inputs: N seeds from 0, or A to B inclusive" },
  "gen": { value: "FILE", help: "The generator, a module or an executable (default gen.ts)" },
  "size": { value: "N", help: "The size that the generator is given (default 100)" },
  "checker": { value: "FILE", help: "Score with this module or program, such as AtCoder's vis" },
  "interactor": { value: "FILE", help: "Talk to the solver with this, such as AtCoder's tester" },
  "time-limit": JUDGING_FLAGS["time-limit"],
  "memory-limit": JUDGING_FLAGS["memory-limit"],
  "output-limit": JUDGING_FLAGS["output-limit"],
  ...TARGET_FLAGS,
  "jobs": { value: "N", short: "j", help: "How many cases run at once (default one a core)" },
  "note": { value: "TEXT", help: "Keep these words with the run" },
  "list": { help: "Show the runs that are kept, and run nothing" },
  "compare": { value: "A,B|A|last", help: "Compare two runs, one with the last, or the last two" },
  "output": { value: "FILE", short: "o", help: "With --compare, also write a page with a plot" },
  "json": { help: "Print one JSON object per line, and nothing else on stdout" },
} as const;

type Values = FlagValues<typeof FLAGS>;

/** `cpkit score`. */
export const command: Command = defineCommand({
  name: "score",
  operands: "[solver]",
  arity: [0, 1],
  summary: "Score a solver for a heuristic contest, and compare its runs.",
  flags: FLAGS,
  async run([operand], flags) {
    const { compare, json, note } = flags;
    const jobs = flagValue("jobs", flags.jobs, integers(1)) ?? navigator.hardwareConcurrency;
    if (flags.output !== undefined && compare === undefined) {
      throw new UserError("Cannot use -o: only --compare makes a page");
    }
    const suite = loadSuite(findSolver(operand), overridesFrom({ ...flags, compare: undefined }));
    const history = await loadHistory(suite);
    if (compare !== undefined || flags.list) {
      const lines = compare === undefined ? listing(history, json) : compared(history, flags);
      for (const line of lines) console.log("%s", line);
      return 0;
    }
    try {
      const inputs = await inputsOf(suite, flags),
        stage = (await selectStages([suite], flags))(suite);
      return await scoreSolver({ suite, stage, history, inputs, jobs, note, json });
    } catch (error) {
      throw error instanceof CompileError
        ? new UserError(`Cannot compile ${error.message}`)
        : error;
    }
  },
});

/** The lines of a comparison. It writes the page too, if one is asked for. */
function compared(history: History, { compare, output, json }: Values): string[] {
  const comparison = compareRuns(...pairOf(history, compare!), history.way);
  if (output === "-") return [comparisonPage(comparison)];
  if (output !== undefined) {
    writeAtomically(destinationOf(userPath(output), PAGE), comparisonPage(comparison));
    console.error("Wrote %s", output);
  }
  return comparisonLines(comparison, json);
}

/** The cases in files, unless there are none or a flag asks for the generator. */
async function inputsOf(suite: Suite, flags: Values): Promise<Inputs> {
  const { solver, folders, settings } = suite;
  const generate = (flags.seeds ?? flags.gen ?? flags.size) !== undefined;
  const tools = join(folders[0], "tools", "in");
  const places = [tools, ...flags.samples === undefined ? [] : [folders[0]]].filter(isFolder);
  const cases = [suite.cases, ...places.map(bareCases)].find(({ length }) => length) ?? [];
  if (cases.length && !generate) return storedInputs(cases);
  const path = findHelper("gen", flags.gen, folders);
  if (!path) {
    const lack = `${generate ? "no" : "neither an input nor a"} gen.ts in ${shownPath(folders[0])}`;
    throw new UserError(`Cannot score ${solver.name}: there is ${lack}`);
  }
  const seeds = seedsOf(flags.seeds ?? "100"),
    size = flagValue("size", flags.size, integers(1)) ?? 100;
  return generatedInputs(await Generator.prepare(path, settings), seeds, size);
}

/** The half-open range that `--seeds` means. */
function seedsOf(text: string): [number, number] {
  const [, first, last] = /^(?:(\d+)\.\.)?(\d+)$/.exec(text) ?? [];
  const [start, end] = first ? [+first, +last + 1] : [0, +last];
  if (start < end && end <= SEEDS) return [start, end];
  const rule = "a count from 1, or a range such as 100..199, below 2^31";
  throw new UserError(`Cannot use --seeds ${JSON.stringify(text)}: it is not ${rule}`);
}

if (import.meta.main) await main(command);
