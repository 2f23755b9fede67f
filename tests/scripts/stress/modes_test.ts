import assert from "node:assert/strict";
import { generator, problem, script, solver, stress, SUM } from "./support.ts";

Deno.test("state left in a module causes no false report, and hides no bug", async () => {
  const keeps = (body = "") => solver(`sum = total += sum; ${body}`, "let total = 0;");
  for (const path of ["solvers/sum.ts", "samples/sum/naive.ts"]) {
    using folder = problem({ [path]: keeps() });
    assert.match(
      await stress(folder, 0, "--cases 200"),
      /reloaded[^]*200 cases passed .* in memory/,
    );
  }
  using folder = problem({ "solvers/sum.ts": keeps("if (a.length > 2) sum++") });
  await stress(folder, 1, "--cases 200 --max-size 9");
  assert.match(folder.read("samples/sum/stress-1.in"), /^3\n/);
});

const UNFIT = {
  "has no solve": script(SUM),
  "prints through console": solver("return console.log(sum)"),
  "exits": solver("out.line(sum); Deno.exit(0)"),
  "reads when imported": `export const solve = (a) => ${SUM};\n${script("solve(a)")}`,
  "is async": solver("await 0").replace("function", "async function"),
};
for (const [habit, source] of Object.entries(UNFIT)) {
  Deno.test(`a solver that ${habit} runs as a process`, async () => {
    using folder = problem({ "solvers/sum.ts": source });
    assert.match(await stress(folder, 0, "--cases 4"), /4 cases passed .* as processes/);
  });
}

Deno.test("what only a process shows is not missed", async () => {
  const twice = solver().replace("run(solve)", "run((i, o) => { solve(i, o); o.line(0); })");
  for (const source of [twice, solver("if (a.length === 1) console.log('debug')"), script("-1")]) {
    using folder = problem({ "solvers/sum.ts": source });
    assert.match(await stress(folder, 1, "--cases 8 --max-size 2"), /WA: the solver/);
  }
});

Deno.test("what runs in memory is what the program hands to run", async () => {
  const many = (test: string) =>
    `import { run } from "cpkit";
    export function solve(input, out) { out.line(${test} ? "YES" : "NO"); }
    if (import.meta.main) run((i, o) => { for (let t = i.int(); t--;) solve(i, o); });`;
  using folder = problem({
    "solvers/sum.ts": many("input.int() > 77"),
    "samples/sum/naive.ts": many("input.int() >= 77").replace("export ", ""),
    "samples/sum/gen.ts": generator("return `1\\n${random.int(0, 500)}\\n`"),
  });
  assert.doesNotMatch(await stress(folder, 1, "--seed 1"), /as processes/);
  assert.equal(folder.read("samples/sum/stress-1.in"), "1\n77\n");
  folder.write({ "solvers/sum.ts": many("input.int() > 76") });
  assert.match(await stress(folder, 0), /10000 cases passed .* in memory/);
});
