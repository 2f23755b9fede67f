import assert from "node:assert/strict";
import {
  assertRun,
  cases,
  ECHO,
  HANG,
  JS_SUM,
  jsProblem,
  linuxTest,
  unwatched,
} from "../../support/judging.ts";

const CHECKER = `import { type Checker, Reader } from "cpkit";
export const check: Checker = ({ input, output, expected }) => {
  const kind = input.word();
  if (kind === "throw") throw new Error("my fault");
  if (kind === "misread") new Reader("x").int();
  if (kind === "quit") Deno.exit(0);
  if (kind === "false") return false as never;
  if (kind === "hang") ${HANG}
  output.word();
  const value = output.int();
  if (value % 2 !== (expected?.int() ?? 0) % 2) return \`\${value} has the wrong parity\`;
};`;

Deno.test("a checker module blames the solver only for the solver's output", async () => {
  using folder = jsProblem(ECHO, {
    "samples/a/checker.ts": CHECKER,
    ...cases({
      one: ["ok 5", "3"],
      alone: ["ok 4"],
      wrong: ["ok 4", "3"],
      malformed: ["ok x", "3"],
      short: ["ok", "3"],
      long: ["ok 5 6", "3"],
    }),
  });
  const run = await unwatched(folder);
  assert.deepEqual(run.verdicts, {
    one: "AC",
    alone: "AC",
    wrong: "WA",
    malformed: "WA",
    short: "WA",
    long: "WA",
  });
  assertRun(run, 1, /4 has the wrong parity/, /goes on after the answer, with "6"/);
});

Deno.test("a checker module that breaks is FAIL", async () => {
  const kinds = ["throw", "misread", "quit", "false"];
  using folder = jsProblem(ECHO, {
    "checker.ts": CHECKER,
    ...cases(Object.fromEntries(kinds.map((kind) => [kind, [kind, "1"]])), "broken"),
  });
  const run = await unwatched(folder, ["a", "--samples", "broken", "--checker", "checker.ts"]);
  assert.deepEqual(Object.values(run.verdicts), kinds.map(() => "FAIL"));
  assertRun(run, 2, /my fault/, /checker\.ts:4:/);
  for (const source of ["export const other = 1;", "const = ;", 'throw new Error("at load");']) {
    folder.write({ "checker.ts": source });
    assertRun(await unwatched(folder, ["a", "--checker", "checker.ts"]), 2, /"FAIL"/);
  }
});

Deno.test("a checker that hangs is FAIL", async () => {
  using folder = jsProblem(ECHO, {
    "samples/a/checker.ts": CHECKER,
    ...cases({ one: ["hang", "1"] }),
  });
  assertRun(
    await unwatched(folder, ["a", "--time-limit", "3"]),
    2,
    /"FAIL"/,
    /did not end in time/,
  );
});

linuxTest("an executable checker gets testlib's arguments, and gives its statuses", async () => {
  using folder = jsProblem(JS_SUM, {
    "check":
      `#!/bin/sh\necho "saw $(cat "$1") / $(cat "$2")" >&2\n[ $(cat "$3") = kill ] && kill -9 $$\nexit $(cat "$3")`,
    "plain.py": "print()",
    "lost": "#!/no/such/interpreter",
    ...cases(
      Object.fromEntries(["0", "1", "2", "3", "kill"].map((end) => [end, ["1 2", end]])),
      "ends",
    ),
  });
  const run = await unwatched(folder, ["a", "--samples", "ends", "--checker", "check"]);
  assert.deepEqual(run.verdicts, { 0: "AC", 1: "WA", 2: "WA", 3: "FAIL", kill: "FAIL" });
  assertRun(run, 2, /saw 1 2 \/ 3/);
  assertRun(await unwatched(folder, ["a", "--checker", "plain.py"]), 2, /nor executable/);
  for (const role of ["--checker", "--interactor"]) {
    assertRun(await unwatched(folder, ["a", role, "lost"]), 2, /"FAIL"/, /cannot start/);
  }
  assertRun(await unwatched(folder, ["a", "--checker", "gone"]), 2, /no such file/);
});

linuxTest("points, a partial score and a module's score are shown", async () => {
  using folder = jsProblem("console.log(3)", {
    "check": '#!/bin/sh\ncat "$1" >&2; exit $(cat "$3")',
    "check.js": `export const check = ({ output, expected }) =>
      ({ score: output.int() / (expected.int() - 1) });`,
    ...cases({
      points: ["points 12.5 nearly the best", "7"],
      partial: ["partially correct (40) one of two", "40"],
      low: ["partially correct (1) ", "1"],
      bare: ["", "7"],
    }, "scored"),
  });
  const scores = async (checker: string) =>
    (await unwatched(folder, ["a", "--samples", "scored", "--checker", checker])).rows
      .map((row) => `${row.case} ${row.verdict} ${row.score}`);
  assert.deepEqual(await scores("check"), [
    "bare FAIL undefined",
    "low WA 1",
    "partial WA 40",
    "points AC 12.5",
  ]);
  assert.deepEqual((await scores("check.js")).slice(0, 2), ["bare AC 0.5", "low FAIL undefined"]);
  const run = await folder.run("test_samples", ["a", "--samples", "scored", "--checker", "check"]);
  assertRun(run, 2, /AC +points .* score 12\.5\n/, /one of two/, /total score 53\.5;/);
});
