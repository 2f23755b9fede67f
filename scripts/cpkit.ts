/**
 * The `cpkit` command, which runs the same code as the tasks.
 *
 * @module
 */

import { exitAfter, main } from "./cli/command.ts";
import { importLater } from "./cli/later.ts";
import { UserError } from "./cli/user_error.ts";
import {
  loadSubcommand,
  overview,
  subcommandFor,
  unknownSubcommand,
} from "./install/subcommands.ts";
import { kitVersion } from "./install/version.ts";
import { pathWithin, userFolder } from "./workspace/roots.ts";

if (import.meta.main) {
  // A task only ever moves up from where the user stands. Any other value was left by an outer tool.
  if (pathWithin(Deno.cwd(), userFolder()) === undefined) Deno.env.delete("INIT_CWD");

  await exitAfter(() => dispatch(Deno.args));
}

async function dispatch([name, ...args]: string[]): Promise<number> {
  const subcommand = subcommandFor(name);
  if (subcommand) await main(await loadSubcommand(subcommand), args);
  else if (name === "__complete") {
    const { completions } = await importLater<typeof import("./install/completion.ts")>(
      import.meta,
      "./install/completion.ts",
    );
    for (const word of await completions(args)) console.log("%s", word);
  } else if (name === "--version" || name === "-V") console.log(`cpkit ${kitVersion()}`);
  else if ([undefined, "--help", "-h", "help"].includes(name)) {
    const topic = subcommandFor(args[0]);
    if (topic) await main(await loadSubcommand(topic), ["--help"]);
    console.log(await overview());
  } else throw new UserError(unknownSubcommand(name));
  return 0;
}
