import { join } from "node:path";
import { type Command, defineCommand, main } from "./cli/command.ts";
import { sourceTarball } from "./install/tarball.ts";
import { kitVersion } from "./install/version.ts";
import { writeAtomically } from "./workspace/files.ts";
import { kitRoot, shownPath, userPath } from "./workspace/roots.ts";

export const command: Command = defineCommand({
  name: "package",
  operands: "",
  arity: [0, 0],
  summary: "Build the source tarball that cpkit can be installed from.",
  flags: { output: { short: "o", value: "FOLDER", help: "Where to put it (default dist)" } },
  run(_operands, { output }) {
    const name = `cpkit-${kitVersion()}`;
    const path = join(output ? userPath(output) : join(kitRoot, "dist"), `${name}.tar.gz`);
    writeAtomically(path, sourceTarball(name));
    console.log(`Wrote ${shownPath(path)}. Unpack it, then run deno task install in ${name}`);
    return 0;
  },
});

if (import.meta.main) await main(command);
