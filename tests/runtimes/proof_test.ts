// Programs must print the same from their source, on Deno, as from their bundle on each judge's
// runtime. Each is bundled alone, so that none keeps code alive for another; then one process on
// each runtime runs them all.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { compile } from "../../scripts/build/compile.ts";
import { MISSING, NODE_12 } from "../../scripts/build/missing_features.ts";
import type { TargetName } from "../../scripts/workspace/problem.ts";
import { inProcess, runScript, RUNTIMES, type TestRuntime } from "../support/bundles.ts";
import { workspace } from "../support/commands.ts";
import { docExamples } from "./doc_examples.ts";
import { oddPrograms } from "./odd_programs.ts";

/** A script that runs each program with `start`, and prints what each logged, asserted and threw. */
function recorder(programs: string[], start: string) {
  return `(async () => {
    const load = typeof require === "function" ? require : process.getBuiltinModule;
    const { strict } = load("assert"), print = console.log, all = [];
    const plain = (_, value) => typeof value === "bigint" ? value + "n"
      : value instanceof Map || value instanceof Set ? [...value] : value;
    const record = (...values) => all[all.length - 1].push(JSON.stringify(values, plain));
    const watched = (check) => (...args) => (record(args[0]), check(...args));
    globalThis.assert = watched(strict);
    for (const name of Object.keys(strict)) assert[name] = watched(strict[name]);
    console.log = record;
    for (const program of ${JSON.stringify(programs)}) {
      all.push([]);
      try {
        await ${start};
      } catch (error) {
        all[all.length - 1].push("threw " + error);
      }
      await new Promise(load("timers").setImmediate);
    }
    print(JSON.stringify(all));
  })();`;
}

async function recorded(programs: string[], start: string, runtime: TestRuntime) {
  const { code, stdout, stderr } = await runScript(recorder(programs, start), runtime);
  assert.equal(code, 0, `${runtime.name}: ${stderr}`);
  return JSON.parse(stdout.trimEnd().split("\n").at(-1)!) as string[][];
}

/** Whether a program's own text names something that `runtime` lacks. */
function isTooNew(source: string, { name, target }: TestRuntime) {
  const { globals, methods } = name === "Node 12" ? NODE_12 : MISSING[target!];
  return RegExp(`\\b(${globals.join("|")})\\b|[\\])]\\.(${methods.join("|")})\\(`).test(source);
}

/** With `builtFor`, one bundle of each program serves every runtime. */
async function assertFaithful(programs: Record<string, string>, builtFor?: TargetName) {
  const [names, sources] = [Object.keys(programs), Object.values(programs)];
  using folder = workspace(Object.fromEntries(sources.map((source, i) => [`${i}.ts`, source])));
  const entries = sources.map((_, i) => folder.path(`${i}.ts`));
  const urls = entries.map((path) => pathToFileURL(path).href), [home, ...judges] = RUNTIMES;
  const expected = await recorded(urls, "import(program)", home);
  const again = await recorded(urls, "import(program)", home);
  // A value that is random, such as a hash, need only be there.
  const isSame = (printed: string[], i: number) =>
    printed.length === expected[i].length &&
    printed.every((line, j) => line === expected[i][j] || again[i][j] !== expected[i][j]);
  names.forEach((name, i) =>
    assert.doesNotMatch(`${expected[i].at(-1)}`, /^threw/, name + expected[i])
  );

  const differences = [];
  for (const [target, runtimes] of Map.groupBy(judges, ({ target }) => builtFor ?? target!)) {
    const bundles = [];
    for (const entry of entries) {
      bundles.push((await compile({ entry, submission: { name: "a", target } })).code);
    }
    for (const runtime of runtimes) {
      const printed = await recorded(bundles, 'new Function("require", program)(load)', runtime);
      for (const [i, name] of names.entries()) {
        if (isSame(printed[i], i) || isTooNew(sources[i], runtime)) continue;
        differences.push(`${name} on ${runtime.name}:\n  ${printed[i]}\n  ${expected[i]}`);
      }
    }
  }
  assert.ok(!differences.length, differences.join("\n"));
}

inProcess("every example in a doc comment prints the same from its bundle", async () => {
  const examples = await docExamples();
  assert.ok(Object.keys(examples).length > 90);
  // The bundle for `node` is the one most rewritten, and every runtime can run it.
  await assertFaithful(examples, Deno.env.has("CPKIT_FULL_PROOF") ? undefined : "node");
});

inProcess("programs that use the kit in odd ways print the same from their bundles", async () => {
  await assertFaithful(oddPrograms(Number(Deno.env.get("CPKIT_FULL_PROOF") ?? 7)));
});
