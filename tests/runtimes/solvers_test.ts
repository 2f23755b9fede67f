// Runs bundles on the judges' own runtimes. Each is named by a variable, and ignored without it.

import assert from "node:assert/strict";
import { MISSING } from "../../scripts/build/missing_features.ts";
import type { TargetName } from "../../scripts/workspace/problem.ts";
import { runCommand } from "../support/commands.ts";
import {
  assertRun,
  cases,
  jsProblem,
  judged,
  kitSolver,
  PATIENT,
  problem,
} from "../support/judging.ts";
import { judgeRuntimes } from "../support/runtimes.ts";

const flagsFor = (
  target: string,
  runtime = "",
) => ["--target", target, "--runtime", runtime, ...PATIENT];

// A command builds one solver at a time, so the targets run side by side.
Deno.test("every solver's bundle passes its samples, on the judge's version", async (t) => {
  await Promise.all(
    Object.entries(judgeRuntimes).map(([target, runtime]) =>
      t.step({
        name: target,
        ignore: !runtime,
        sanitizeOps: false,
        sanitizeResources: false,
        sanitizeExit: false,
        async fn() {
          const run = await runCommand("test_samples", [
            ...flagsFor(target, runtime),
            "--no-traps",
          ]);
          assertRun(run, 0, /^maze$/m);
          assert.equal(run.stderr, "");
        },
      })
    ),
  );
});

for (const [target, runtime] of Object.entries(judgeRuntimes)) {
  const flags = flagsFor(target, runtime);
  const test = (name: string, body: () => Promise<void>) =>
    Deno.test(`${target}: ${name}`, { ignore: !runtime }, body);

  test("top-level await and built-in modules run, and the bundle is accepted", async () => {
    using folder = problem(`import { readFileSync } from "node:fs";
      const [a, b] = await Promise.resolve(readFileSync(0, "utf8").split(" ").map(Number));
      console.log(a + b);`);
    assertRun(await folder.run("bundle", ["a", ...flags]), 0, /1 AC/);
  });

  test("what the bundler refuses is really missing", async () => {
    const { globals, methods, modules } = MISSING[target as TargetName];
    using folder = jsProblem(
      `const owners = [[], "", new Set(), new Map(), new Map().keys(), new Uint8Array(),
        new ArrayBuffer(0), new DataView(new ArrayBuffer(0))];
      const exists = (find) => { try { return find() !== undefined; } catch { return false; } };
      console.log("found", ...[
        ...${
        JSON.stringify(globals)
      }.filter((path) => exists(() => path.split(".").reduce((at, key) => at[key], globalThis))),
        ...${JSON.stringify(methods)}.filter((name) => owners.some((owner) => owner[name])),
        ...${JSON.stringify(modules)}.filter((name) => exists(() => require(name))),
      ]);`,
      cases({ one: ["", "found"] }),
    );
    assertRun(await judged(folder, ["a", ...flags]), 0);
  });

  test("a trace names the solver's own line", async () => {
    using folder = problem(kitSolver("\n\n  throw new Error('boom');"));
    const run = await judged(folder, ["a", ...flags]);
    assertRun(run, 1, /"RE"/, /boom/, /solvers\/a\.ts:5:/);
    assert.doesNotMatch(run.stderr, /Main\.c?js/);
  });

  test("recursion goes as deep as on the judge", async () => {
    using folder = jsProblem(
      "const depth = (n) => n ? depth(n - 1) + 1 : 0; console.log(depth(1e6));",
      cases({ one: ["", "1000000"] }),
    );
    const deep = Deno.build.os === "linux" && ["atcoder", "atcoder-node"].includes(target);
    assert.deepEqual((await judged(folder, ["a", ...flags])).verdicts, { one: deep ? "AC" : "RE" });
  });
}
