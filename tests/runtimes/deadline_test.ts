import assert from "node:assert/strict";
import { inProcess, printedBy, RUNTIMES } from "../support/bundles.ts";
import { workspace } from "../support/commands.ts";
import { assertRun, cases, PATIENT, problem } from "../support/judging.ts";

const source = `import { Deadline } from "cpkit";
  for (const began = Date.now(); Date.now() - began < 60;);
  console.log(new Deadline(0.05).passed(), new Deadline(50).passed());`;

inProcess("a deadline counts seconds from the start, on every runtime", async () => {
  using folder = workspace({ "a.ts": source });
  for (const runtime of RUNTIMES) {
    const { stdout, stderr } = await printedBy({ entry: folder.path("a.ts") }, runtime);
    assert.equal(stdout + stderr, "true false\n", runtime.name);
  }
});

inProcess("a deadline works where Deno stands in for Node 15.8", async () => {
  using folder = problem(source, cases({ one: ["", "true false"] }));
  folder.write({ "samples/a/problem.json": '{ "version": 1, "target": "codeforces" }' });
  const run = await folder.run("test_samples", ["a", ...PATIENT], { env: { PATH: folder.root } });
  assertRun(run, 0, /ran on Deno instead/);
});
