import assert from "node:assert/strict";
import { workspace } from "../../support/commands.ts";
import { listener, settings, tree } from "./support.ts";

const task = (name: string, url: string) => ({ name, url, tests: [{ input: "1", output: "1" }] });
const atcoder = (letter: string) =>
  task(`${letter} - Sum`, `https://atcoder.jp/contests/abc1/tasks/abc1_${letter.toLowerCase()}`);

Deno.test("imported problems go where the layout says, and those that are here stay", async () => {
  using folder = workspace();
  await using server = await listener(folder);
  await server.post(atcoder("A"));
  folder.write({
    "cpkit.json": '{ "version": 1, "layout": "{contest}/{index}", "target": "atcoder-node" }',
    "abc1.html": ["A", "B", "C"].map((letter) =>
      `<span class="h2">${letter} - Sum</span><div id="task-statement">
      <h3>Sample Input 1</h3><pre>1</pre><h3>Sample Output 1</h3><pre>1</pre></div>`
    ).join(""),
  });
  for (
    const problem of [
      ...["A", "B", "B"].map(atcoder),
      task("A. Sum", "https://codeforces.com/contest/7/problem/A"),
      task("Hello", "https://open.kattis.com/problems/hello"),
    ]
  ) assert.equal(await server.post(problem), 200);
  for (const operand of ["abc1.html", "scratch"]) await folder.run("new", [operand]);

  const names = ["abc1/b", "abc1/c", "abc1_a", "cf7/a", "kattis/kattis_hello", "scratch"];
  const solvers = tree(folder.path("solvers")).filter((path) => path.endsWith(".ts"));
  assert.deepEqual(solvers, names.map((name) => `${name}.ts`));
  assert.deepEqual(
    names.map((name) => settings(folder, name).target),
    ["atcoder-node", "atcoder-node", "atcoder", "codeforces", "node", undefined],
  );
});
