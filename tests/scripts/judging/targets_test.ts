import assert from "node:assert/strict";
import { dirname } from "node:path";
import type { TargetName } from "../../../scripts/workspace/problem.ts";
import type { Files } from "../../support/commands.ts";
import {
  assertRun,
  cases,
  jsProblem,
  jsSolver,
  judged,
  kitSolver,
  linuxTest,
  problem,
} from "../../support/judging.ts";
import { judgeRuntimes } from "../../support/runtimes.ts";

const settings = (target: TargetName): Files => ({
  "samples/a/problem.json": JSON.stringify({ version: 1, target, timeLimit: 60 }),
});

/** Registers a test whose PATH holds the runtime of `target` and no other. */
function onRuntime(
  target: TargetName,
  name: string,
  test: (env: { PATH: string }) => Promise<void>,
) {
  const path = judgeRuntimes[target];
  Deno.test(name, { ignore: !path }, () => test({ PATH: dirname(path!) }));
}

const DEPTH = "const depth = (n) => n ? depth(n - 1) + 1 : 0;";

/** The files to stress a solver that must print its input: 1, but `rare` at one size in many. */
const stressing = (rare: number): Files => ({
  "samples/a/gen.js": `export const generate = (_, size) => size === 50 ? "${rare}" : "1";`,
  "samples/a/naive.ts": kitSolver("out.line([input.int()].at(0)!);"),
});

linuxTest("the target decides the stack and the arguments", async () => {
  using folder = jsProblem(
    `${DEPTH} console.log(depth(200000), process.argv.slice(2).join(" "));`,
    cases({ one: ["", "200000 ONLINE_JUDGE ATCODER"] }),
  );
  assertRun(await judged(folder), 0);
  folder.write(settings("node"));
  for (const PATH of [folder.root, dirname(judgeRuntimes.node ?? folder.root)]) {
    assertRun(await judged(folder, ["a"], { env: { PATH } }), 1, /"RE"/, /Maximum call stack/);
  }
});

linuxTest("in memory, stress has the target's stack", async () => {
  using folder = problem(kitSolver(`${DEPTH} out.line(depth(input.int()));`), stressing(200000));
  assertRun(await folder.run("stress", ["a", "--cases", "300"]), 0, /in memory/);
  folder.write(settings("node"));
  assertRun(await folder.run("stress", ["a", "--cases", "300"]), 1, /RE: the solver/);
});

linuxTest("Library Checker's heap is smaller than its memory limit, in stress too", async () => {
  using folder = jsProblem(
    jsSolver(`const n = input.int();
      out.line(Array.from({ length: n }, () => new Array(2 ** 17).fill(0)).length);`),
    { ...cases({ one: ["600", "600"] }), ...stressing(600), ...settings("library-checker") },
  );
  assertRun(await judged(folder), 1, /"MLE"/, /filled the runtime's heap/);
  assertRun(await folder.run("stress", ["a", "--cases", "300"]), 1, /MLE: the solver/);
});

onRuntime("node", "without Node 15.8, what it lacks fails at home too", async (env) => {
  using folder = problem("", {
    "solvers/b.js": `import { run } from "cpkit";
      const total = (m) => m.size > 1 ? m.values().reduce((a, b) => a + b) : 1;
      run((input, out) => out.line(total(new Set([1, input.int()]))));`,
    ...cases({ one: ["2", "3"] }),
    ...settings("codeforces"),
    ...stressing(2),
  });
  const args = ["b", "--samples", "samples/a"], failure = /reduce is not a function/;
  assertRun(await judged(folder, args, { env }), 1, /but codeforces has 15\.8/, failure);
  assertRun(
    await judged(folder, args, { env: { PATH: folder.root } }),
    1,
    /on Deno instead/,
    failure,
  );
  assertRun(await folder.run("stress", args, { env }), 1, /RE: the solver/, failure);
});

onRuntime(
  "atcoder-node",
  "a target in problem.json is run as --target is, by every command",
  async (env) => {
    using folder = problem("", {
      "solvers/a.ts": `const threads = require("worker_threads");
      if (!threads.isMainThread) console.log(3);
      else if (process.send) new threads.Worker(__filename);
      else require("child_process").fork(__filename);`,
      "samples/a/gen.js": 'export const generate = () => "1 2";',
      "samples/a/naive.js": "console.log(3)",
      ...settings("atcoder-node"),
    });
    assertRun(await judged(folder, ["a"], { env }), 0, /"AC"/);
    assertRun(await folder.run("run", ["a"], { env }), 0, /^3\n$/);
    assertRun(await folder.run("bench", ["a", "--runs", "1"], { env }), 0, /one +\d+ ms/);
    assertRun(await folder.run("stress", ["a", "--cases", "1"], { env }), 0, /1 case passed/);
  },
);

onRuntime("codeforces", "there debug() still prints, and a trace names the source", async (env) => {
  using folder = problem(
    kitSolver('debug("on", process.version);\n  throw new Error("boom");', "debug"),
    settings("codeforces"),
  );
  for (const command of ["test_samples", "run"]) {
    assertRun(await folder.run(command, ["a"], { env }), 1, /on v15\.8/, /solvers.a\.ts:4:9/);
  }
});

for (const target of ["codeforces", "atcoder-bun"] as const) {
  Deno.test(`stress runs in memory on ${target}`, { ignore: !judgeRuntimes[target] }, async () => {
    using folder = problem(
      `let calls = 0; ${kitSolver('out.line(input.int() + calls++ + +("Deno" in globalThis));')}`,
      stressing(2),
    );
    const flags = ["--target", target, "--runtime", judgeRuntimes[target]!, "--cases", "100"];
    const run = await folder.run("stress", ["a", ...flags]);
    assertRun(run, 0, /reloaded[^]*100 cases passed .* in memory/);
    assert.equal(run.stderr, "");
  });
}
