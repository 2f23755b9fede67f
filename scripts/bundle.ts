import { join } from "node:path";
import { BUNDLE } from "./build/header.ts";
import { TARGETS } from "./build/targets.ts";
import { defineCommand, main } from "./cli/command.ts";
import { UserError } from "./cli/user_error.ts";
import { JUDGING_FLAGS, overridesFrom, TARGET_FLAGS, TRAP_FLAGS } from "./judging/flags.ts";
import { findRuntime } from "./judging/runtime.ts";
import { submitAddress } from "./submission/address.ts";
import { copyToClipboard } from "./submission/clipboard.ts";
import { checkLargest } from "./submission/largest.ts";
import { formatSize } from "./submission/size_limit.ts";
import { makeSubmission } from "./submission/submission.ts";
import { destinationOf } from "./workspace/destination.ts";
import { statIfAny, writeAtomically } from "./workspace/files.ts";
import { shownPath, userPath } from "./workspace/roots.ts";
import { findSolver, isScript } from "./workspace/solvers.ts";
import { loadSuite } from "./workspace/suite.ts";

/** `cpkit bundle`. */
export const command = defineCommand({
  name: "bundle",
  operands: "[solver]",
  arity: [0, 1],
  summary: "Make a solver into one checked file to submit.",
  flags: {
    "output": {
      value: "FILE",
      short: "o",
      help: "Where to write it; - for stdout (default dist/<solver>.js)",
    },
    ...TARGET_FLAGS,
    ...TRAP_FLAGS,
    "copy": { short: "c", help: "Also put it on the clipboard" },
    "external": {
      value: "NAME",
      multiple: true,
      help: "Leave this npm package for the judge to supply",
    },
    "no-verify": { help: "Skip the type check, the samples and the largest inputs" },
    "no-max": { help: "Skip the largest inputs" },
    ...JUDGING_FLAGS,
  },
  async run([operand], flags): Promise<number> {
    const solver = findSolver(operand), suite = loadSuite(solver, overridesFrom(flags));
    if (!isScript(solver.path)) {
      throw new UserError(`Cannot bundle ${solver.name}: it is not a .ts or .js file`);
    }
    const { runtime, external } = flags;
    if (runtime !== undefined) await findRuntime(suite.settings.target, runtime);
    const path = userPath(flags.output ?? join(solver.workspace, "dist", `${solver.name}.js`));
    const destination = flags.output === "-" ? undefined : clear(path, solver.path);
    const checks = { verify: !flags["no-verify"], traps: !flags["no-traps"], runtime, external };
    const { status, code, traps } = await makeSubmission(suite, checks);
    // Nothing but the bundle may go to stdout when the bundle does.
    const tell = (line: string): void => (destination ? console.log : console.error)("%s", line);
    const address = submitAddress(suite.settings.url);
    if (code !== undefined) {
      if (destination) writeAtomically(destination, code);
      else console.log("%s", code.trimEnd());
      const size = formatSize(new TextEncoder().encode(code).length);
      if (destination) tell(`Wrote ${shownPath(path)} (${size})`);
      if (flags.copy) {
        await copyToClipboard(code);
        tell("Copied it to the clipboard");
      }
      tell(`Submit it as: ${TARGETS[suite.settings.target].language}`);
      if (address) tell(`Submit it at: ${address}`);
    } else if (flags.copy) console.error("The clipboard still holds what it held");
    for (const line of await traps ?? []) console.error("%s", line);
    if (code === undefined || !checks.verify || flags["no-max"]) return status;
    return await checkLargest(suite, checks, address);
  },
});

/** Removes an older bundle at once, so that no failure or interruption leaves it looking current. */
function clear(path: string, solver: string): string {
  const file = destinationOf(path, BUNDLE);
  if (file === Deno.realPathSync(solver)) {
    throw new UserError(`Cannot write to ${shownPath(path)}: it is the solver itself`);
  }
  if (statIfAny(file)?.size) Deno.removeSync(file);
  return file;
}

if (import.meta.main) await main(command);
