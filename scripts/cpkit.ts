/**
 * The `cpkit` command, which runs the same code as the tasks.
 *
 * @module
 */

import { main } from "./cli/command.ts";
import { loadSubcommand, overview, SUBCOMMANDS, unknownSubcommand } from "./install/subcommands.ts";
import { kitVersion } from "./install/version.ts";
import { pathWithin, userFolder } from "./workspace/roots.ts";

if (import.meta.main) {
  // A task only ever moves up from where the user stands. Any other value was left by an outer tool.
  if (pathWithin(Deno.cwd(), userFolder()) === undefined) Deno.env.delete("INIT_CWD");

  const [name, ...args] = Deno.args;
  if (SUBCOMMANDS.includes(name)) await main(await loadSubcommand(name), args);
  else if (name === "--version" || name === "-V") console.log(`cpkit ${kitVersion()}`);
  else if ([undefined, "--help", "-h", "help"].includes(name)) {
    if (SUBCOMMANDS.includes(args[0])) await main(await loadSubcommand(args[0]), ["--help"]);
    console.log(await overview());
  } else {
    console.error(unknownSubcommand(name));
    Deno.exit(2);
  }
}
