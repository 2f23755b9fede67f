import assert from "node:assert/strict";
import { join } from "node:path";
import { runCommand } from "../support/commands.ts";
import { hasShared, shared } from "../support/shared.ts";

const read = (path: string) => Deno.readTextFileSync(join(shared, path));

async function explain(solver: string, path: string) {
  const { stdout } = await runCommand("explain", [solver, join(shared, path), "--format", "json"]);
  return JSON.parse(stdout);
}

for (const [solver, field] of [["abc007_c", "bfsFrontiers"], ["abc007_c_dfs", "dfsFrontiers"]]) {
  Deno.test(`${solver} is explained on the official samples`, { ignore: !hasShared }, async () => {
    const cases = [1, 2, 3].map((n) => `abc007_c/official_${n}`);
    const traces = await Promise.all(cases.map((name) => explain(solver, `${name}.in`)));
    assert.deepEqual(traces.map(({ answer }) => answer), cases.map((name) => +read(`${name}.out`)));
    const published = JSON.parse(read("abc007_c/trace_1.json"));
    assert.deepEqual(traces[0].frontiers, published[field]);
    assert.deepEqual(traces[0].distances, published.distances);
    const { steps, truncated } = traces[2];
    assert.deepEqual([steps, truncated], solver === "abc007_c" ? [2304, false] : [624_960, true]);
  });
}

Deno.test("the reconstructed maze gives the article's counts", { ignore: !hasShared }, async () => {
  const { answer, nodes, edges, starEdges } = await explain("maze", "maze/article.in");
  assert.deepEqual([answer, nodes, edges, starEdges.length], [101, 383, 785, 15]);
});
