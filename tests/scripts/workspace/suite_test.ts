import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { findCases } from "../../../scripts/workspace/cases.ts";
import { formatProblem, readProblem, writeProblem } from "../../../scripts/workspace/problem.ts";
import { Folder, runCommand, workspace } from "../../support/commands.ts";
import {
  assertRun,
  cases,
  jsProblem,
  linuxTest,
  PATIENT,
  problem,
  SUM,
  unwatched,
} from "../../support/judging.ts";

Deno.test("every tool's layout is read as it is", () => {
  const layouts = [
    ["sample-1", "test/sample-1.in", "test/sample-1.out"],
    ["sample-1", "tests/sample-1.in", "tests/sample-1.out"],
    ["a.b", "a.b.in", "a.b.ans"],
    ["in_1", "in_1.txt", "out_1.txt"],
    ["in1", "in1.txt", "ans1.txt"],
    ["x", "in/x.in", "out/x.out"],
    ["x", "in/x.txt", "out/x.txt"],
    ["x$1", "in/x$1", "out/x$1"],
    ["1", "1.in", "1.OUT"],
    ["1", "1.in", "1.out.txt"],
    ["2", "2.IN", "2.OUT"],
    ["3", "3.in.txt", "3.out.txt"],
    ["Big", "Big.in", "big.ans"],
    ["IN1", "IN1.TXT", "out1.txt"],
    ["1", "in/1.txt", "out/1.out"],
    ["1", "test/in/1", "test/OUT/1.ans.txt"],
  ];
  for (const [name, input, expected] of layouts) {
    using folder = new Folder({ [input]: "", [expected]: "", "notes.txt": "", "in/.DS_Store": "" });
    assert.deepEqual(findCases(folder.root), {
      cases: [{ name, input: folder.path(input), expected: folder.path(expected) }],
      orphans: [],
    });
  }
});

Deno.test("of several outputs, an input takes the one that is named most like it", () => {
  const pairs = [["1.in", "1.out"], ["2.in", "2.out"], ["2.in.txt", "2.out.txt"]];
  using folder = new Folder(
    Object.fromEntries([...pairs.flat(), "1.ans"].map((name) => [name, ""])),
  );
  const { cases, orphans } = findCases(folder.root);
  const found = cases.map(({ input, expected }) => [basename(input), basename(expected!)]);
  assert.deepEqual([found, orphans], [pairs, []]);
});

Deno.test("cases come from every place that is searched, and equal names are told apart", async () => {
  using folder = workspace({
    "solvers/abc1/a/main.js": "console.log(3)",
    "samples/abc1/a/main/problem.json": '{ "version": 1, "timeLimit": 60 }',
    ...cases({ beside: ["", "3"], large: ["", "4"] }, "solvers/abc1/a/tests"),
    ...cases({ inner: ["", "3"] }, "samples/abc1/a/main/test"),
    ...cases({ large: ["", "3"] }, "samples/abc1/a/main"),
  });
  assert.deepEqual(Object.entries((await unwatched(folder, ["abc1/a/main"])).verdicts), [
    ["large", "AC"],
    ["inner", "AC"],
    ["beside", "AC"],
    [join("solvers/abc1/a/tests/large.in"), "WA"],
  ]);
  assertRun(await folder.run("bundle", ["abc1/a/main"]), 1, /3 AC, 1 WA/);
});

linuxTest("an output with no input is named, and stops only what would judge", async () => {
  using folder = jsProblem("console.log(3)", { "samples/a/4.out": "", "samples/a/a.out": "#!" });
  for (const [command, ...args] of [["test_samples"], ["bench", "a"], ["bundle", "a"]]) {
    assertRun(await folder.run(command, args), 2, /there is no input for samples.a.4\.out\n/);
  }
  assertRun(await folder.run("run", ["a"]), 0);
});

Deno.test("a solver given by path finds test/ beside it, from where the user stands", async () => {
  using folder = new Folder({
    "my problem/maze.js": "console.log(3)",
    ...cases({ s: ["", "3"] }, "my problem/test"),
  });
  // As under `deno task`, which moves to the checkout.
  const env = { INIT_CWD: folder.root };
  assertRun(
    await runCommand("test_samples", ["my problem/maze.js", ...PATIENT], { env }),
    0,
    /1 AC/,
  );
});

Deno.test("the workspace is found from a folder inside it, and a folder names its solvers", async () => {
  using folder = workspace({
    "solvers/abc/1.ts": SUM,
    "solvers/abc/2.ts": SUM,
    "solvers/shared.ts": "export {};",
    "samples/abc/2/problem.json": '{ "version": 1, "samplesOf": "abc/1" }',
    ...cases({ one: ["1 2", "3"] }, "samples/abc/1"),
  });
  const cwd = folder.path("samples");
  const { rows } = await unwatched(folder, ["abc", ...PATIENT], { cwd });
  assert.deepEqual(rows.map((row) => [row.solver, row.verdict]), [["abc/1", "AC"], [
    "abc/2",
    "AC",
  ]]);
  assertRun(await unwatched(folder, PATIENT, { cwd }), 0, /Skipping shared/);
  assertRun(await unwatched(folder, ["shar"]), 2, /Cannot find solver shar: .*Did you mean shared/);
});

Deno.test("a setting comes from the flag, else --samples, else the solver's folder", async () => {
  using folder = jsProblem("console.log(3.01)", {
    "samples/a/problem.json": '\ufeff{ "version": 1,\r\n"tolerance": 0.1, "timeLimit": 60 }\r\n',
    ...cases({ other: ["", "3"] }, "more"),
  });
  const args = ["a", "--samples", "more"];
  assert.deepEqual((await unwatched(folder, args)).verdicts, { other: "AC" });
  folder.write({ "more/problem.json": '{ "version": 1, "tolerance": 0 }' });
  assert.deepEqual((await unwatched(folder, args)).verdicts, { other: "WA" });
  assert.deepEqual((await unwatched(folder, [...args, "--tolerance", "0.1"])).verdicts, {
    other: "AC",
  });
});

Deno.test("a bad problem.json is refused with its cause", async () => {
  const faults: [string, RegExp][] = [
    ["{", /problem\.json: .*JSON/],
    ["{}", /"version": 1, and the file has none/],
    ['{"version":2}', /the file has 2/],
    ['{"version":1,"timelimit":2}', /"timelimit" is not one of/],
    ['{"version":1,"timeLimit":"2"}', /not a number of seconds/],
    ['{"version":1,"samplesOf":"a"}', /circle/],
    ['{"version":1,"samplesOf":"b"}', /there is no samples.b/],
  ];
  using folder = problem(SUM);
  for (const [text, cause] of faults) {
    folder.write({ "samples/a/problem.json": text });
    assertRun(await unwatched(folder), 2, cause);
  }
});

Deno.test("a problem is read as it was written", () => {
  using folder = new Folder();
  writeProblem(folder.path("new"), { target: "codeforces", timeLimit: 0.5, url: undefined });
  assert.deepEqual(readProblem(folder.path("new")), { target: "codeforces", timeLimit: 0.5 });
  assert.throws(() => formatProblem({ timeLimit: NaN, memoryLimit: -1 }), /memoryLimit/);
});
