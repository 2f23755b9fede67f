import assert from "node:assert/strict";
import { type Files, type Folder, workspace } from "../../support/commands.ts";

// The problem: print the sum of n digits.
const solver = (body = "", top = "") =>
  `import { run } from "cpkit"; ${top}
export function solve(input, out) {
  const a = input.ints(input.int());
  let sum = a.reduce((x, y) => x + y, 0);
  ${body};
  out.line(sum);
}
if (import.meta.main) run(solve);`;

const generator = (body = "") =>
  `import { inputText } from "cpkit";
export function generate(random, size) {
  ${body};
  const n = random.int(1, size + 1);
  return inputText(n, random.ints(n, 0, 10));
}`;

const script = (sum: string) =>
  `import { readFileSync } from "node:fs";
const a = readFileSync(0, "utf8").trim().split(/\\s+/).slice(1).map(Number);
console.log(${sum});`;

const SUM = "a.reduce((x, y) => x + y, 0)";
const WRONG = solver("if (a.length > 2 && a.includes(7)) sum++");
const posix = { ignore: Deno.build.os === "windows" };

function problem(files: Files = {}) {
  return workspace({
    "solvers/sum.ts": solver(),
    "samples/sum/naive.ts": solver(),
    "samples/sum/gen.ts": generator(),
    ...files,
  });
}

async function stress(folder: Folder, status: number, flags = "") {
  // Watching, which would double each run, has tests of its own.
  const args = `sum --no-traps ${flags}`.trim().split(" ");
  const { code, stdout, stderr } = await folder.run("stress", args);
  assert.equal(code, status, stdout + stderr);
  return stdout + stderr;
}

const saved = (folder: Folder) =>
  [...Deno.readDirSync(folder.path("samples/sum"))].map(({ name }) => name)
    .filter((name) => name.startsWith("stress")).sort();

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
  assert.match(await stress(folder, 1, "--naive slow --samples other"), /other\/test\/stress-1.in/);
});

const FAULTS = {
  RE: "throw new Error('boom')",
  TLE: "for (;;);",
  MLE: "for (const kept = [];;) kept.push(new Uint8Array(2 ** 24).fill(1))",
};
for (const [verdict, fault] of Object.entries(FAULTS)) {
  Deno.test(`a solver's ${verdict} is caught`, {
    ignore: verdict === "MLE" && Deno.build.os !== "linux",
  }, async () => {
    using folder = problem({ "solvers/sum.ts": solver(`if (a.length > 3) ${fault}`) });
    const limits = verdict === "TLE" ? "--time-limit 1" : "--time-limit 60 --memory-limit 256";
    const report = await stress(folder, 1, limits);
    assert.match(report, new RegExp(`${verdict}: the solver is at fault`));
    if (verdict === "RE") assert.match(report, /boom[^]*solvers\/sum.ts:5/);
    assert.match(folder.read("samples/sum/stress-1.in"), /^4\n/);
  });
}

Deno.test("a fault in the naive solver, the generator or the checker is named", async () => {
  const faults: [string, string, RegExp][] = [
    ["naive", solver("if (a.length > 3) throw 1"), /RE: the naive solver is at fault/],
    ["naive", solver("if (a.length > 3) for (;;);"), /TLE: the naive solver is[^]*--max-size/],
    ["naive", "export function solve( {", /Cannot compile .*naive.ts/],
    [
      "gen",
      generator("if (size > 3) random.int(1, 1)"),
      /generator is at fault.*size 4[^]*gen.ts:3/,
    ],
    ["gen", generator("if (size > 3) for (;;);"), /generator is at fault[^]*time limit/],
    ["gen", generator("return [1]"), /generator is at fault[^]*must return a string/],
    ["gen", "export const make = () => '1 1';", /must export generate/],
    ["checker", "export const check = () => { throw 1 };", /FAIL: the checker is at fault/],
  ];
  await Promise.all(faults.map(async ([name, source, blame]) => {
    using folder = problem({ [`samples/sum/${name}.ts`]: source });
    assert.match(await stress(folder, 2), blame);
    assert.deepEqual(saved(folder), []);
  }));
});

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

Deno.test("a naive solver that never prints is named, but one empty answer is an answer", async () => {
  const idle = solver().replace(/if \(import.*/, "");
  using folder = problem({ "samples/sum/naive.ts": idle });
  const named = /naive solver is at fault: samples.sum.naive\.ts prints nothing/;
  assert.match(await stress(folder, 2), named);
  folder.write({ "solvers/sum.ts": idle });
  assert.match(await stress(folder, 2, "--cases 2"), named);
  assert.deepEqual(saved(folder), []);
  folder.write({
    "solvers/sum.ts": solver(),
    "samples/sum/naive.ts": solver("if (a.length < 2) return"),
  });
  assert.match(await stress(folder, 1), /WA: the solver is at fault/);
});

Deno.test("a checker judges with or without a naive solver", async () => {
  const check = `export const check = ({ input, output }) => {
    const a = input.ints(input.int());
    if (output.int() % 2 !== ${SUM} % 2) return "the parity is wrong";
  };`;
  using folder = problem({ "solvers/sum.ts": solver("sum += 2"), "samples/sum/checker.ts": check });
  assert.match(await stress(folder, 0, "--cases 600"), /in memory/);
  Deno.removeSync(folder.path("samples/sum/naive.ts"));
  folder.write({ "solvers/sum.ts": WRONG });
  assert.match(await stress(folder, 1), /the parity is wrong/);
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
  await stress(folder, 0, "--cases 3 --max-size 1");
  folder.write({ "samples/sum/gen.ts": generator("return '2 1 1'") });
  assert.match(await stress(folder, 1), /the sum is wrong[^]*transcript/);
});

Deno.test("executables serve as generator and naive solver", posix, async () => {
  using folder = problem({
    "gen.sh": '#!/bin/sh\necho "$#:$2" >> "$0.log"; echo 2; echo "$1 $2"',
    "naive.sh": "#!/bin/sh\nread n; read a b; echo $((a + b))",
    "gen.js": "console.log(Deno.args.length, ...Deno.args);",
  });
  await stress(folder, 0, "--gen gen.sh --naive naive.sh --cases 4 --max-size 7");
  assert.match(folder.read("gen.sh.log"), /^2:1\n2:2\n2:[34]\n2:7\n$/);
  assert.match(await stress(folder, 0, "--gen gen.js --cases 3"), /in memory/);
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
  assert.match(await stress(folder, 2), /no generator. Give --gen, or write samples\/sum\/gen.ts/);
  assert.match(await stress(folder, 2, "--gen gen.ts --naive gone"), /Cannot find solver gone/);
  assert.match(await stress(folder, 2, "--gen gen.ts --naive sum --cases 0"), /--cases/);
  if (!posix.ignore) {
    assert.match(await stress(folder, 2, "--gen gen.ts --naive a.cpp"), /executable/);
  }
});
