import assert from "node:assert/strict";
import { kitRoot } from "../../../scripts/workspace/roots.ts";
import { workspace } from "../../support/commands.ts";
import { cases } from "../../support/judging.ts";

/** How to start each shell without the user's settings, and the line that the manual gives for it. */
const SHELLS = {
  bash: ["bash --norc", 'eval "$(cpkit completions bash)"'],
  zsh: ["zsh -f", 'eval "$(cpkit completions zsh)"'],
  fish: ["fish --no-config", "cpkit completions fish | source"],
};

/** What is typed, and the arguments that the command then gets. */
const LINES = {
  "bun\t abc\t --targ\t codef\t": "bundle|abc/abc1_a|--target|codeforces|",
  "test odd\t --samples elsew\tx": "test|odd $(id)|--samples|elsewhere/x|",
};

function setUp() {
  return workspace({
    "solvers/abc/abc1_a.ts": "",
    "solvers/odd $(id).ts": "",
    "elsewhere/1.in": "",
    ...cases({ first: [""] }, "samples/abc/abc1_a"),
    "bin/cpkit": `#!/bin/sh
case $1 in
  __complete|completions) exec "$DENO" run -A --config "$KIT/deno.json" "$KIT/scripts/cpkit.ts" "$@";;
  *) printf '%s|' "$@" >> log; echo >> log;;
esac`,
  });
}

const has = (program: string) =>
  new Deno.Command("/bin/sh", { args: ["-c", `command -v ${program}`] }).outputSync().success;

for (const [name, [start, load]] of Object.entries(SHELLS)) {
  const ignore = Deno.build.os !== "linux" || !has(name);
  Deno.test(`Tab completes commands, solvers, flags and files in ${name}`, { ignore }, async () => {
    using folder = setUp();
    const terminal = new Deno.Command("script", {
      args: ["-qec", start, "/dev/null"],
      cwd: folder.root,
      env: {
        PATH: `${folder.path("bin")}:${Deno.env.get("PATH")}`,
        // The shells keep their history and their caches here.
        ...{ HISTFILE: "/dev/null", ZDOTDIR: folder.root, XDG_DATA_HOME: folder.root },
        ...{ XDG_CONFIG_HOME: folder.root, SHELL: "/bin/sh", TERM: "dumb" },
        ...{ DENO: Deno.execPath(), KIT: kitRoot, INIT_CWD: folder.root },
      },
      stdin: "piped",
      stdout: "piped",
      signal: AbortSignal.timeout(120_000),
    }).spawn();
    const keys = terminal.stdin.getWriter();
    const typed = [load, ...Object.keys(LINES).map((line) => `cpkit ${line}`), "exit"];
    await keys.write(new TextEncoder().encode(`${typed.join("\n")}\n`));
    const screen = new TextDecoder().decode((await terminal.output()).stdout);
    await keys.close().catch(() => {});
    assert.deepEqual(folder.read("log").trimEnd().split("\n"), Object.values(LINES), screen);
  });
}

Deno.test("cases, choices and the library's names are completed too", async () => {
  using folder = setUp();
  const offered = async (line: string) =>
    (await folder.run("cpkit", ["__complete", ...line.split(" ")])).stdout;
  assert.equal(await offered("test 1_a --case "), "first\n");
  assert.equal(await offered("bench --compare t"), "tokens\n");
  assert.equal(await offered("doc FenwickTree.m"), "FenwickTree.maxRight\n");
  assert.equal(await offered("explain maze "), "");
});
