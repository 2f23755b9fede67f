// What runs on macOS and Windows, as far as Linux can show it: the command is told that it is on
// that system, under the hard limit on the stack that macOS has.

import assert from "node:assert/strict";
import { join } from "node:path";
import { kitRoot } from "../../../scripts/workspace/roots.ts";
import { finish, type Folder, workspace } from "../../support/commands.ts";
import { assertRun, cases, linuxTest, PATIENT } from "../../support/judging.ts";

const RECURSE = `const depth = (n) => n ? depth(n - 1) + 1 : 0;
console.log(depth(+require("fs").readFileSync(0, "utf8")));`;

function runOn(os: string, folder: Folder, args: string[], stdin = "") {
  // Only the kit is told: the runtime's own modules and esbuild must still find their way.
  folder.write({
    "system.js": `const real = Deno.build, told = { ...real, os: "${os}" };
    const isKit = () => new Error().stack.split("\\n")[3].includes("/scripts/");
    Object.defineProperty(Deno, "build", { get: () => isKit() ? told : real });`,
  });
  const deno = [Deno.execPath(), "run", "-A", "--config", join(kitRoot, "deno.json")];
  const entry = ["--preload", folder.path("system.js"), join(kitRoot, "scripts/cpkit.ts")];
  const command = new Deno.Command("/bin/sh", {
    args: ["-c", 'ulimit -s 65520; exec "$@"', "sh", ...deno, ...entry, ...args],
    cwd: folder.root,
    env: { INIT_CWD: folder.root },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  });
  return finish(command.spawn(), stdin);
}

linuxTest("the stack is as deep as the system allows, and an overflow says so", async () => {
  using folder = workspace({
    "solvers/a.js": RECURSE,
    ...cases({ deep: ["300000", "300000"], deeper: ["5000000", "5000000"] }),
  });
  const test = ["test", "a", "--no-traps", ...PATIENT];
  const said = /overflowed its stack. This system allows 56 MiB where the judge gives 1024 MiB/;
  assertRun(await runOn("darwin", folder, test), 1, /AC +deep /, /RE +deeper/, said);
  const run = await runOn("darwin", folder, ["run", "a"], "5000000");
  assertRun(run, 1, said);
  assert.doesNotMatch(run.stderr, /ext:cpkit|file:\/\//);
  assertRun(await runOn("windows", folder, test), 1, /2 RE/, /allows only the default stack/);
});

linuxTest("without /proc, ps measures memory and finds a solver's children", async () => {
  using folder = workspace({
    "hog.js": "globalThis.held = new Uint8Array(300 << 20).fill(1); setInterval(() => {}, 1000);",
    ...cases({ one: ["", ""] }),
  });
  const hog = folder.path("hog.js");
  folder.write({
    "solvers/a.sh": `#!/bin/sh\n"${Deno.execPath()}" run --no-config "${hog}"\nexit`,
  });
  const run = await runOn("darwin", folder, [
    "test",
    "a.sh",
    "--json",
    "--memory-limit",
    "200",
    ...PATIENT,
  ]);
  const { verdict, memoryKib } = JSON.parse(run.stdout);
  assert.equal(verdict, "MLE");
  assert.ok(memoryKib > 200 * 1024 && memoryKib < 600 * 1024, `${memoryKib}`);
  assert.equal(new Deno.Command("pgrep", { args: ["-f", hog] }).outputSync().code, 1);
});
