import assert from "node:assert/strict";
import { workspace } from "../../support/commands.ts";
import { bareStress, generator, problem, saved, solver, stress, SUM, WRONG } from "./support.ts";

const posix = { ignore: Deno.build.os === "windows" };

Deno.test("a right solver passes in memory, by the runner's comparison", async () => {
  using folder = problem({ "solvers/sum.ts": solver("sum += 1e-9; console.error('log')") });
  assert.match(await stress(folder, 0, "--tolerance 1e-6"), /10000 cases passed .* in memory\n$/);
  assert.deepEqual(saved(folder), []);
  await stress(folder, 1);
});

Deno.test("a failure is shrunk, shown and saved, and its seed replays it", async () => {
  using folder = problem({ "solvers/sum.ts": WRONG });
  const report = await stress(folder, 1);
  assert.match(report, /WA: the solver is at fault[^]*diff[^]*Saved as samples\/sum\/stress-1.in/);
  const [n, ...digits] = folder.read("samples/sum/stress-1.in").trim().split(/\s/).map(Number);
  assert.equal(n, 3);
  assert.equal(folder.read("samples/sum/stress-1.out"), `${digits.reduce((x, y) => x + y)}\n`);
  assert.equal((await folder.run("test_samples", ["sum"])).code, 1);

  assert.equal(await stress(folder, 1, /--seed \d+/.exec(report)![0]), report);
  assert.deepEqual(saved(folder), ["stress-1.in", "stress-1.out"]);
});

Deno.test("a failure that is first met on a long input is shrunk to a short one", async () => {
  using folder = problem({
    "solvers/sum.ts": WRONG,
    "samples/sum/gen.ts": generator("size = 200"),
    "samples/sum/stress-1.in": "mine",
  });
  assert.match(await stress(folder, 1, "--seed 1"), /shrunk from \d{2,} to 8 bytes/);
  assert.equal(folder.read("samples/sum/stress-1.in"), "mine");
  assert.match(folder.read("samples/sum/stress-2.in"), /^3\n/);
});

Deno.test("--samples gives the generator, and takes the failure beside its cases", async () => {
  using folder = workspace({
    "solvers/sum.ts": WRONG,
    "solvers/slow.ts": solver(),
    "other/gen.ts": generator(),
    "other/test/a.in": "1\n1\n",
  });
  assert.match(
    await bareStress(folder, 1, "--naive slow --samples other"),
    /other\/test\/stress-1.in/,
  );
});

Deno.test("a checker judges with or without a naive solver", async () => {
  const check = `export const check = ({ input, output }) => {
    const a = input.ints(input.int());
    if (output.int() % 2 !== ${SUM} % 2) return "the parity is wrong";
  };`;
  using folder = problem({
    "solvers/sum.ts": solver("sum += 2"),
    "samples/sum/checker.ts": check,
    "samples/sum/naive.ts": solver(),
    "samples/sum/gen.ts": generator(),
  });
  assert.match(await bareStress(folder, 0, "--cases 600"), /in memory/);
  Deno.removeSync(folder.path("samples/sum/naive.ts"));
  folder.write({ "solvers/sum.ts": WRONG });
  assert.match(await bareStress(folder, 1), /the parity is wrong/);
  assert.deepEqual(saved(folder), ["stress-1.in"]);
});

Deno.test("an interactive solver is tested by its interactor", async () => {
  using folder = workspace({
    "solvers/sum.ts": solver("if (a.length > 1) sum++"),
    "samples/sum/gen.ts": generator(),
    "samples/sum/interactor.ts": `export const interact = ({ input, output, reply }) => {
      const a = input.ints(input.int());
      reply.line(a.length, a);
      if (output.int() !== ${SUM}) return "the sum is wrong";
    };`,
  });
  await bareStress(folder, 0, "--cases 3 --max-size 1");
  folder.write({ "samples/sum/gen.ts": generator("return '2 1 1'") });
  assert.match(await bareStress(folder, 1), /the sum is wrong[^]*transcript/);
});

Deno.test("executables serve as generator and naive solver", posix, async () => {
  using folder = problem({
    "samples/sum/naive.ts": solver(),
    "gen.sh": '#!/bin/sh\necho "$#:$2" >> "$0.log"; echo 2; echo "$1 $2"',
    "naive.sh": "#!/bin/sh\nread n; read a b; echo $((a + b))",
    "gen.js": "console.log(Deno.args.length, ...Deno.args);",
  });
  await bareStress(folder, 0, "--gen gen.sh --naive naive.sh --cases 4 --max-size 7");
  assert.match(folder.read("gen.sh.log"), /^2:1\n2:2\n2:[34]\n2:7\n$/);
  assert.match(await bareStress(folder, 0, "--gen gen.js --cases 3"), /in memory/);
});

Deno.test("a generator that ignores its seed gets a warning", async () => {
  using folder = problem({ "samples/sum/gen.ts": generator("return '1 5'") });
  assert.match(await stress(folder, 0, "--cases 50"), /Warning: .*same input every time/);
  folder.write({
    "solvers/sum.ts": solver("sum = -1"),
    "samples/sum/gen.ts": generator("return `1 ${Math.floor(Math.random() * 1e12)}`"),
  });
  assert.match(await stress(folder, 1), /Warning: .*a replay will differ/);
});

Deno.test("what is missing is named", async () => {
  using folder = workspace({ "solvers/sum.ts": solver(), "gen.ts": generator(), "a.cpp": "" });
  assert.match(
    await bareStress(folder, 2),
    /no generator. Give --gen, or write samples\/sum\/gen.ts/,
  );
  assert.match(await bareStress(folder, 2, "--gen gen.ts --naive gone"), /Cannot find solver gone/);
  assert.match(await bareStress(folder, 2, "--gen gen.ts --naive sum --cases 0"), /--cases/);
  if (!posix.ignore) {
    assert.match(await bareStress(folder, 2, "--gen gen.ts --naive a.cpp"), /executable/);
  }
});
