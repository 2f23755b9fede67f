import assert from "node:assert/strict";
import { startCommand } from "../../support/commands.ts";
import {
  assertRun,
  cases,
  eventually,
  judged,
  kitSolver,
  linuxTest,
  problem,
  SUM,
} from "../../support/judging.ts";

Deno.test("run passes stdin through, and shows debug()", async () => {
  using folder = problem(kitSolver('debug("seen", [1]); out.line(input.int() * 2);', "debug"));
  assert.deepEqual(await folder.run("run", ["a"], { stdin: "21" }), {
    code: 0,
    stdout: "42\n",
    stderr: "seen [ 1 ]\n",
  });
  assertRun(await folder.run("run", ["a"], { stdin: "x" }), 1, /"x"/);
});

Deno.test("run names the solver's own line, whether it throws or does not compile", async () => {
  using folder = problem(kitSolver("\n\n  throw new Error('boom');"), {
    "solvers/b.ts": "\nlet 1;",
  });
  assertRun(await folder.run("run", ["a"]), 1, /solvers\/a\.ts:5:9/);
  assertRun(await folder.run("run", ["b"]), 1, /solvers.b\.ts:2:/);
});

Deno.test("bench sets solvers side by side, and lends cases to one that has none", async () => {
  using folder = problem(SUM, {
    "solvers/b.js": "console.log(3)",
    "solvers/c.js": "console.log(4)",
  });
  const run = await folder.run("bench", ["a", "b", "--runs", "2"]);
  assertRun(run, 0, /case +a +b\n/, /one +\d+ ms.* \d+ ms/, /total .*\(\d+\.\d\d of the first\)/);
  assertRun(await folder.run("bench", ["c", "--samples", "samples/a"]), 1, /one +WA/);
  assertRun(await folder.run("bench", ["c"]), 2, /no cases/);
});

const ADD = '.trim().split(" ").reduce((sum: number, x: string) => sum + +x, 0)';
const PLAIN = {
  "required.js": `console.log(require("fs").readFileSync("/dev/stdin", "utf8")${ADD})`,
  "required.ts": `console.log(require("node:fs").readFileSync(0, "utf8")${ADD})`,
  "imported.js": `import * as fs from "fs"; console.log(fs.readFileSync(0, "utf8")${ADD})`,
  "lines.js": `require("readline").createInterface({ input: process.stdin })
    .on("line", (line) => console.log(line${ADD}));`,
  "guarded.js": "#!/usr/bin/env node\nif (require.main === module) console.log(3);",
  "awaited.ts": `console.log((await new Response(Deno.stdin.readable).text())${ADD})`,
};

for (const [name, typed] of Object.entries(PLAIN)) {
  linuxTest(`the plain script ${name} works with every command`, async () => {
    const source = name.endsWith(".js") ? typed.replace(/: (number|string)/g, "") : typed;
    using folder = problem(SUM, { [`mine/${name}`]: source });
    const args = [`mine/${name}`, "--samples", "samples/a", "--time-limit", "60"];
    assertRun(await judged(folder, args), 0, /"AC"/);
    assertRun(await folder.run("run", [args[0]], { stdin: "1 2\n" }), 0, /^3\n$/);
    assertRun(await folder.run("bundle", args), 0, /1 AC/);
  });
}

linuxTest("--watch reruns on a change to the solver, an import or the samples", async () => {
  using folder = problem('import { x } from "./x.ts"; console.log(x);');
  const runner = startCommand("test_samples", ["a", "--watch", "--json"], { cwd: folder.root });
  let printed = "";
  const reading = (async () => {
    for await (const text of runner.stdout.pipeThrough(new TextDecoderStream())) printed += text;
  })();
  const sees = async (pattern: RegExp, files = {}) => {
    printed = "";
    folder.write(files);
    await eventually(() => pattern.test(printed));
  };
  const quiet = async () => {
    for (let seen = "-"; seen !== printed;) {
      seen = printed;
      await new Promise((resolve) => setTimeout(resolve, 2500));
    }
  };
  try {
    await sees(/"CE"/);
    await sees(/"WA"/, { "solvers/x.ts": "export const x = 4;" });
    await sees(/"AC"/, { "solvers/x.ts": "export const x = 3;" });
    await sees(/"WA"/, cases({ one: ["", "5"] }));
    await sees(/"two"/, cases({ two: ["", "5"] }));
    await quiet();
    await sees(/"one".*"RE"[^]*"two".*"RE"/, { "solvers/a.ts": "Deno.exit(1);" });
    await quiet();
    assert.equal(printed.match(/"RE"/g)!.length, 2, "one change runs each case once");
  } finally {
    runner.kill();
    await Promise.all([reading, runner.status, runner.stdin.close(), runner.stderr.cancel()]);
  }
});
