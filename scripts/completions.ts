import { defineCommand, main } from "./cli/command.ts";
import { UserError } from "./cli/user_error.ts";
import { SCRIPTS } from "./install/completion.ts";

/** `cpkit completions`. */
export const command = defineCommand({
  name: "completions",
  operands: `<${Object.keys(SCRIPTS).join("|")}>`,
  arity: [1, 1],
  summary: "Print the script with which a shell completes commands, flags and solvers.",
  flags: {},
  run([shell]): number {
    const script = new Map(Object.entries(SCRIPTS)).get(shell);
    if (!script) throw new UserError(`Cannot complete for ${shell}: it is not bash, zsh or fish`);
    console.log("%s", script);
    return 0;
  },
});

if (import.meta.main) await main(command);
