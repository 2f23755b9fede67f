import { join } from "node:path";
import { copyToClipboard } from "./submission/clipboard.ts";
import { clearDestination } from "./submission/destination.ts";
import { KIT_URL } from "./build/kit_url.ts";
import { formatSize } from "./submission/size_limit.ts";
import { makeSubmission } from "./submission/submission.ts";
import { TARGETS } from "./build/targets.ts";
import { defineCommand, main } from "./cli/command.ts";
import { JUDGING_FLAGS, overridesFrom, TARGET_FLAGS } from "./judging/flags.ts";
import { writeAtomically } from "./workspace/files.ts";
import { shownPath, userPath } from "./workspace/roots.ts";
import { findSolver } from "./workspace/solvers.ts";
import { loadSuite } from "./workspace/suite.ts";

/** `cpkit bundle`. */
export const command = defineCommand({
  name: "bundle",
  operands: "<solver>",
  arity: [1, 1],
  summary: "Make a solver into one checked file to submit.",
  flags: {
    "output": {
      value: "FILE",
      short: "o",
      help: "Where to write it; - for stdout (default dist/<solver>.js)",
    },
    ...TARGET_FLAGS,
    "copy": { short: "c", help: "Also put it on the clipboard" },
    "no-verify": { help: "Skip the type check and the samples" },
    ...JUDGING_FLAGS,
  },
  async run([operand], flags): Promise<number> {
    const solver = findSolver(operand);
    const path = userPath(flags.output ?? join(solver.workspace, "dist", `${solver.name}.js`));
    const destination = flags.output === "-" ? undefined : clearDestination(path, solver.path);
    const suite = loadSuite(solver, overridesFrom(flags));
    const checks = { verify: !flags["no-verify"], runtime: flags.runtime };
    const made = await makeSubmission(suite, checks);
    if ("status" in made && flags.copy) console.error("The clipboard still holds what it held");
    if ("status" in made) return made.status;

    if (destination) writeAtomically(destination, made.code);
    else console.log("%s", made.code.trimEnd());
    if (!KIT_URL) {
      console.error(
        "The kit's public URL is not set, so the bundle cannot give it as AtCoder's rules require",
      );
    }
    // Nothing but the bundle may go to stdout when the bundle does.
    const tell = destination ? console.log : console.error;
    const size = formatSize(new TextEncoder().encode(made.code).length);
    if (destination) tell(`Wrote ${shownPath(path)} (${size})`);
    if (flags.copy) {
      await copyToClipboard(made.code);
      tell("Copied it to the clipboard");
    }
    tell(`Submit it as: ${TARGETS[suite.settings.target].language}`);
    return 0;
  },
});

if (import.meta.main) await main(command);
