import assert from "node:assert/strict";
import { assertRun, JS_SUM, jsProblem, linuxTest } from "../../support/judging.ts";

linuxTest("bench --max sets executables beside a solver, and compares their outputs", async () => {
  using folder = jsProblem(JS_SUM, {
    "samples/a/gen.ts": 'export const generate = () => "20 22\\n";',
    "a": "#!/bin/sh\necho 42",
    "wrong": "#!/bin/sh\necho 43",
  });
  const run = await folder.run("bench", ["./a", "a", "./wrong", "--max", "--runs", "1"]);
  assertRun(run, 1, /case +\.\/a +solvers\/a\.js +wrong\n/, /\nmax-.*\dx .*\dx, OUTPUT DIFFERS\n/);
  assert.doesNotMatch(run.stdout, /DIFFERS.+/);
});
