import assert from "node:assert/strict";
import { Folder, runCommand } from "../../support/commands.ts";

Deno.test("the manual's example finds the first-visit bug on a map of six cells", async () => {
  using folder = new Folder();
  const manual = Deno.readTextFileSync(new URL("../../../docs/stress.md", import.meta.url));
  const [, command, shown] = /\$ deno task stress ((?:.*\\\n)*.*)\n([^`]*)Saved as/.exec(manual)!;
  const args = [...command.split(/[\s\\]+/), "--samples", folder.root];
  const { code, stdout } = await runCommand("stress", args);
  assert.equal(code, 1);
  assert.equal(stdout.split("Saved as")[0], shown);
  assert.equal(folder.read("stress-1.in").match(/\./g)!.length, 6);
});

Deno.test("the kit's solvers pass on their generators", async () => {
  for (const args of [["abc007_c_dfs", "--naive", "abc007_c"], ["maze"]]) {
    using folder = new Folder();
    const flags = ["--cases", "1000", "--seed", "1", "--samples", folder.root];
    const { code, stdout, stderr } = await runCommand("stress", [...args, ...flags]);
    assert.deepEqual([code, stderr], [0, ""]);
    assert.match(stdout, /1000 cases passed/);
  }
});
