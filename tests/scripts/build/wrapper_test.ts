import assert from "node:assert/strict";
import { compile } from "../../../scripts/build/compile.ts";
import { originOf } from "../../../scripts/build/origins.ts";
import { inProcess, runScript, RUNTIMES } from "../../support/bundles.ts";
import { Folder } from "../../support/commands.ts";

inProcess("the wrapper's frame has no source on any runtime", async () => {
  using folder = new Folder({ "a.ts": "function fail() {\n  throw new Error();\n}\nfail();" });
  for (const runtime of RUNTIMES.filter(({ target }) => target?.startsWith("atcoder"))) {
    const submission = { name: "a", target: runtime.target! };
    const { code, map } = await compile({ entry: folder.path("a.ts"), submission });
    const { stderr } = await runScript(code, runtime);
    const lines = [...stderr.matchAll(/ at .*Main.js:(\d+):(\d+)/g)].flatMap(([, line, column]) =>
      originOf(map, { line: +line, column: +column - 1 })?.line ?? []
    );
    assert.deepEqual(lines, [2, 4], runtime.name);
  }
});
