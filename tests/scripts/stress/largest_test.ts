import assert from "node:assert/strict";
import { assertRun, jsSolver, judged, linuxTest, problem } from "../../support/judging.ts";

const generator = (...unfollowed: string[]) =>
  `import { generator } from "cpkit";
export const unfollowed = ${JSON.stringify(unfollowed)};
export const shapes = ["random", "greatest"];
export const generate = generator((draw) => {
  const n = draw.count(1, 500);
  draw.print(n, draw.list(n, 1, 1e9));
});`;

/** Right on its sample, but it rounds a large product, and crashes if all are the greatest. */
const FRAGILE = jsSolver(`const a = input.ints(input.int());
  if (a.length === 500 && a.every((x) => x === 1e9)) throw new Error("too large");
  out.line(a.length > 1 ? (a[0] * 2 + 987654321) * 123456789 % 1000 : 3);`);

const URL = "https://atcoder.jp/contests/abc1/tasks/abc1_a";

function setUp(gen: string) {
  return problem("", {
    "solvers/b.js": FRAGILE,
    "samples/b/problem.json": JSON.stringify({ version: 1, samplesOf: "a", url: URL }),
    "samples/b/gen.ts": gen,
  });
}

Deno.test("--max shows the largest inputs against the limits, with their traps", async () => {
  using folder = setUp(generator("A is not constant"));
  assertRun(
    await folder.run("test_samples", ["b", "--max"]),
    1,
    /RAN +max-random .* ms .*% of 60 s .*input \d+ KB\n +RE +max-greatest/,
    /too large/,
    /A trap in max-random\n +solvers\/b.js:5/,
    /gen.ts does not follow:\n +- A is not constant/,
  );
  assert.equal(folder.read("dist/b.max-greatest.txt"), `500${" 1000000000".repeat(500)}\n`);
  const { rows, code } = await judged(folder, ["b", "--max", "--case", "random"]);
  assert.deepEqual([code, rows.length, rows[0].verdict, rows[0].traps.length], [0, 1, "RAN", 1]);
  assertRun(await judged(folder, ["a", "--max"]), 2, /no generator/);
  // With a constraint unfollowed, a failure proves nothing.
  const bundled = await folder.run("bundle", ["b"]);
  assert.deepEqual([bundled.code, /largest/.test(bundled.stderr)], [0, false]);
});

Deno.test("--max names the inputs whose shape did not fit the constraints", async () => {
  using folder = setUp(
    generator().replace("draw.print", "draw.require(draw.between(1, 1e9) < 1e9);\n$&"),
  );
  assertRun(
    await folder.run("test_samples", ["b", "--max", "--no-traps"]),
    0,
    /Perhaps not the largest: max-greatest\./,
  );
});

linuxTest("--max takes a generator that was written by hand, or a program", async () => {
  using folder = setUp(`export function generate(random, size) {
    const n = random.int(1, Math.min(size, 500) + 1);
    return n + " " + random.ints(n, 1, 1e9 + 1).join(" ");
  }`);
  const max = (...flags: string[]) => judged(folder, ["b", "--max", "--no-traps", ...flags]);
  const module = await max();
  assert.deepEqual([module.verdicts["max-random"], module.verdicts["max-greatest"]], ["RAN", "RE"]);
  assert.match(module.stderr, /may be past the problem's bounds/);

  folder.write({
    "gen.sh": "#!/bin/sh\nn=$(($2 < 500 ? $2 : 501 - $1)); echo $n; yes 1000000000 | head -n $n",
    "broken.js": 'export function generate() { throw new Error("oops"); }',
  });
  const program = await max("--gen", "gen.sh");
  assert.deepEqual(program.verdicts, { "max-1": "RE", "max-2": "RAN", "max-3": "RAN" });
  assertRun(await max("--gen", "broken.js"), 2, /The generator is at fault: broken.js/, /oops/);
});

Deno.test("bundle tries the largest inputs last, and keeps the file", async () => {
  using folder = setUp(generator());
  const run = await folder.run("bundle", ["b", "--no-traps"]);
  assertRun(run, 1, /taskScreenName=abc1_a\n/);
  assert.match(run.stderr, /\n!!! THE BUNDLE FAILS .*: RE on max-greatest !!!\n$/);
  assert.match(folder.read("dist/b.js"), /too large/);
  assertRun(await folder.run("bundle", ["b", "--no-traps", "--no-max"]), 0);
  folder.write({ "solvers/b.js": "console.log(3)" });
  assertRun(await folder.run("bundle", ["b", "--no-traps"]), 0, /2 RAN.*\nSubmit it at: \S+\n$/);
});

Deno.test("stress names the constraints that a failing input may break", async () => {
  using folder = setUp(generator("A is\u001b sorted"));
  folder.write({ "samples/b/naive.js": 'console.log("never")' });
  assertRun(
    await folder.run("stress", ["b", "--cases", "3", "--no-traps"]),
    1,
    /does not follow:\n +- A is\\u\{1b\} sorted\nSaved as \S+, though it may be invalid/,
  );
});
