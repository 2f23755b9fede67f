import type { Flags, FlagValues } from "../cli/command.ts";
import { flagValue } from "../cli/flag_values.ts";
import { COMPARISONS, SETTINGS, TARGET_NAMES } from "../workspace/problem.ts";
import type { Overrides } from "../workspace/suite.ts";

/** The flags of every command that judges. */
export const JUDGING_FLAGS = {
  "samples": { value: "DIR", help: "Take the cases and settings from this folder" },
  "time-limit": { value: "SECONDS", help: "The time limit (default 2)" },
  "memory-limit": { value: "MIB", help: "The memory limit (default 1024)" },
  "output-limit": { value: "MIB", help: "The output limit (default 64)" },
  "compare": { value: COMPARISONS.join("|"), help: "How to compare outputs (default lines)" },
  "tolerance": { value: "E", help: "Accept numbers within this absolute or relative error" },
  "ignore-case": { help: "Accept Yes for YES, and the like" },
  "checker": { value: "FILE", help: "Judge outputs with this module or testlib-style program" },
  "interactor": { value: "FILE", help: "Talk to the solver with this module or program" },
} as const satisfies Flags;

/** The flags that choose a judge and its runtime. */
export const TARGET_FLAGS = {
  target: { value: "T", help: `The judge: ${TARGET_NAMES.join(", ")}` },
  runtime: { value: "PATH", help: "The target's deno, node or bun, if not the one on PATH" },
} as const satisfies Flags;

/** The flag of every command that also runs a watched build. */
export const TRAP_FLAGS = {
  "no-traps": { help: "Do not watch the solver for JavaScript's quiet mistakes" },
} as const satisfies Flags;

/** Checks the flags, and gives the settings that they override. */
export function overridesFrom(
  flags: FlagValues<typeof JUDGING_FLAGS & typeof TARGET_FLAGS>,
): Overrides {
  return {
    samples: flags.samples,
    checker: flags.checker,
    interactor: flags.interactor,
    target: flagValue("target", flags.target, SETTINGS.target),
    timeLimit: flagValue("time-limit", flags["time-limit"], SETTINGS.timeLimit),
    memoryLimit: flagValue("memory-limit", flags["memory-limit"], SETTINGS.memoryLimit),
    outputLimit: flagValue("output-limit", flags["output-limit"], SETTINGS.outputLimit),
    compare: flagValue("compare", flags.compare, SETTINGS.compare),
    ignoreCase: flags["ignore-case"],
    tolerance: flagValue("tolerance", flags.tolerance, SETTINGS.tolerance),
  };
}
