import assert from "node:assert/strict";
import { compile } from "../../../scripts/build/compile.ts";
import { originOf } from "../../../scripts/build/origins.ts";
import { inProcess, runScript, RUNTIMES } from "../../support/bundles.ts";
import { Folder } from "../../support/commands.ts";

inProcess("each frame leads to its own line, and the wrapper's to none", async () => {
  using folder = new Folder({
    "a.ts":
      "let cost = 0;\n\n// esbuild renames the inner one.\nfunction fail(cost) {\n  throw new Error(cost);\n}\nfail(cost++);",
  });
  for (const runtime of RUNTIMES.filter(({ target }) => target?.startsWith("atcoder"))) {
    const submission = { name: "a", target: runtime.target! };
    const { code, map } = await compile({ entry: folder.path("a.ts"), submission });
    const { stderr } = await runScript(code, runtime);
    const lines = [...stderr.matchAll(/ at .*Main.js:(\d+):(\d+)/g)].flatMap(([, line, column]) =>
      originOf(map, { line: +line, column: +column - 1 })?.line ?? []
    );
    assert.deepEqual(lines, [5, 7], runtime.name);
  }
});
