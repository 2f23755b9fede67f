import assert from "node:assert/strict";
import {
  assertRun,
  cases,
  HANG,
  jsProblem,
  jsSolver,
  judged,
  linuxTest,
  unwatched,
} from "../../support/judging.ts";

// The interactor passes the case on to the solver, which misbehaves as it says.
const SOLVER = jsSolver(`const kind = input.word();
  if (kind === "crash") throw new Error("boom");
  if (kind === "silent") return;
  if (kind === "wait") input.int();
  out.line("?", 20);
  out.line("!", input.int() + (kind === "wrong" ? 1 : 0));
  if (kind === "wrong") input.int();
  if (kind === "extra") out.line("more");
  if (kind === "drain") input.eof();`);

const MODULE = `import type { Interactor } from "cpkit";
export const interact: Interactor = ({ input, output, reply }) => {
  const kind = input.word();
  reply.line(kind);
  if (kind === "broken") throw new Error("my fault");
  if (kind === "stuck") ${HANG}
  output.word();
  reply.line(output.int() + 1);
  output.word();
  if (output.int() !== 21) return "a wrong guess";
};`;

const EXECUTABLE = `#!/bin/sh
kind=$(cat "$1"); echo $kind
[ $kind = broken ] && exit 3
read mark x || exit 2
echo $((x + 1))
read mark y; echo $y > "$2"
[ $y = 21 ] || { echo a wrong guess >&2; exit 1; }`;

const kinds = (...names: string[]) =>
  cases(Object.fromEntries(names.map((name) => [name, [name]])), "talk");
const VERDICTS = {
  right: "AC",
  drain: "AC",
  wrong: "WA",
  silent: "WA",
  crash: "RE",
  broken: "FAIL",
};

Deno.test("an interactor module blames the side that failed first", async () => {
  const expected = { ...VERDICTS, extra: "WA" };
  using folder = jsProblem(SOLVER, {
    "talk/interactor.ts": MODULE,
    ...kinds(...Object.keys(expected)),
  });
  const run = await judged(folder, ["a", "--samples", "talk"]);
  assert.deepEqual(run.verdicts, expected);
  assertRun(run, 2, /a wrong guess/, /solver: \? 20\n +interactor: 21\n +solver: ! 22/, /my fault/);
});

linuxTest("so does an executable one, whose file goes on to the checker", async () => {
  using folder = jsProblem(SOLVER, {
    "interact": EXECUTABLE,
    "check": '#!/bin/sh\necho "given $(cat "$2")" >&2; exit 1',
    ...kinds(...Object.keys(VERDICTS)),
  });
  const args = ["a", "--samples", "talk", "--interactor", "interact"];
  assert.deepEqual((await judged(folder, args)).verdicts, VERDICTS);
  assertRun(await unwatched(folder, [...args, "--checker", "check"]), 2, /given 21/);
});

linuxTest("a slow interactor does not use up the solver's time", async () => {
  using folder = jsProblem(SOLVER, {
    "interact": EXECUTABLE.replace("echo $((x", "sleep 3; echo $((x"),
    ...kinds("right"),
  });
  const run = await unwatched(folder, ["a", "--samples", "talk", "--interactor", "interact"]);
  assert.deepEqual(run.verdicts, { right: "AC" });
});

Deno.test("when both wait the verdict is TLE, and a stuck interactor is FAIL", async () => {
  using folder = jsProblem(SOLVER, { "talk/interactor.ts": MODULE, ...kinds("wait", "stuck") });
  const run = await judged(folder, ["a", "--samples", "talk", "--time-limit", "2", "--jobs", "2"]);
  assert.deepEqual(run.verdicts, { wait: "TLE", stuck: "FAIL" });
  assertRun(run, 2, /transcript\n +interactor: wait/);
});

Deno.test("an interactive problem is not judged without an interactor", async () => {
  using folder = jsProblem(SOLVER, {
    "samples/a/problem.json": '{"version":1,"interactive":true}',
  });
  assertRun(await judged(folder), 2, /no interactor/);
});

linuxTest(
  "with no checker, what an interactor writes is compared with the expected file",
  async () => {
    using folder = jsProblem("console.log(6)", {
      "interact": '#!/bin/sh\nread answer; [ $(cat "$1") = quiet ] || echo $answer > "$2"',
      "scorer.js": "export const interact = ({ output }) => ({ score: output.int() * 2 });",
      ...cases(
        { right: ["x", "6"], wrong: ["x", "5"], quiet: ["quiet", "5"], alone: ["x"] },
        "talk",
      ),
    });
    const run = await unwatched(folder, ["a", "--samples", "talk", "--interactor", "interact"]);
    assert.deepEqual(run.verdicts, { right: "AC", wrong: "WA", quiet: "AC", alone: "AC" });
    assertRun(run, 1, /expected "5", found "6"[^]*solver: 6[^]*\+ +1 \| 6/);
    assertRun(await unwatched(folder, ["a", "--interactor", "scorer.js"]), 0, /"score":12/);
  },
);
