import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { totalOf } from "../../../scripts/judging/score.ts";
import { readRuns } from "../../../scripts/score/runs.ts";
import { leadOf, shareOf } from "../../../scripts/score/standing.ts";
import { type Folder, startCommand, workspace } from "../../support/commands.ts";
import { assertRun, PATIENT } from "../../support/judging.ts";

const solver = (answer: string) =>
  `import { run } from "cpkit"; run((input, out) => { const n = input.int(); out.line(${answer}); });`;

async function score(folder: Folder, args: string) {
  const run = await folder.run("score", [...PATIENT, ...args.split(" ")]);
  const lines = args.includes("--json") ? run.stdout.split("\n").filter(Boolean) : [];
  return { ...run, rows: lines.map((line) => JSON.parse(line)) };
}

const COSTS = {
  "solvers/a.ts": solver("10 * n"),
  "solvers/b.ts": solver("[0, 5, 40, -1, 40][n]"),
  "samples/b/problem.json": '{ "version": 1, "samplesOf": "a" }',
  "samples/a/problem.json": '{ "version": 1, "objective": "minimize" }',
  "samples/a/gen.js": '#!/bin/sh\necho "$1"',
  // What one case leaves behind must not reach the next.
  "samples/a/checker.ts": `let calls = 0;
    export function check({ output }) {
      const cost = output.int();
      return cost < 0 ? "It is negative" : { score: cost + calls++ };
    }`,
};

Deno.test("runs are scored, kept, held against the best, and compared", async () => {
  using folder = workspace(COSTS);
  const first = await score(folder, "a --seeds 1..4 --note <b>&first");
  assertRun(first, 0, /lower is better\n/, /AC +seed-3 +30 +- /, /4 cases: total 100;/);
  const second = await score(folder, "b --seeds 1..4 --json");
  assertRun(second, 1, /It is negative/, /total 85 \(1 without a score\); 87.50% .* on 1 of 4/);
  assert.deepEqual(
    second.rows.map((row) => [row.case, row.verdict, row.score, row.best, row.relative]),
    [
      ["seed-1", "AC", 5, 10, 2],
      ["seed-2", "AC", 40, 20, 0.5],
      ["seed-3", "WA", undefined, 30, 0],
      ["seed-4", "AC", 40, 40, 1],
    ],
  );
  const [a, b] = readRuns(folder.path("scores/a"));
  assert.ok(/^[\da-f]{16}$/.test(a.hash) && a.hash !== b.hash && a.scorer === b.scorer);
  assertRun(await score(folder, "a --list"), 0, /Run 1: a .* 100 +87.50%/, /Run 2: b .* 62.50%/);

  const compared = await score(folder, "a --compare last -o plot.html");
  assertRun(compared, 0, /Gained 1, lost 2, the same 1/, /Gained most.*\nseed-1 +10 +5 +\+50.00%/);
  assert.match(compared.stdout, /Lost most.*\nseed-3 +30 +WA +-∞\nseed-2 +20 +40 +-100.00%/);
  const page = folder.read("plot.html");
  assert.deepEqual([...page.matchAll(/cy="(.*?)%"/g)].map(([, y]) => +y), [25, 100, 100, 50]);
  assert.ok(page.includes("&lt;b>&amp;first") && !/<script|http:|https:/.test(page));
  assertRun(await score(folder, "a --compare 2,1 -o plot.html"), 0, /Gained 2, lost 1/);
  assertRun(await score(folder, "a --compare 1 -o solvers/a.ts"), 2, /not an earlier comparison/);
  assertRun(await score(folder, "a --compare 1,7"), 2, /there is no run 7/);
  assertRun(await score(folder, "a --seeds 5..4"), 2, /Cannot use --seeds/);

  folder.write({ "samples/a/checker.ts": "export function check({ output }) { output.int(); }" });
  assertRun(
    await score(folder, "a --seeds 1..2"),
    2,
    /leaves out 2/,
    /FAIL seed-2 +- +- /,
    /no score/,
  );
});

Deno.test("an interrupted run keeps its cases, and every earlier run", async () => {
  const earlier = `{"version":1,"solver":"a","hash":"0","scorer":"0","began":"","planned":2}\r
{"case":"1","input":"1","verdict":"AC","score":3,"timeMs":1}\r\n{"case":"2","inp`;
  using folder = workspace({ ...COSTS, "scores/a/run-1.jsonl": earlier });
  const args = ["a", "--seeds", "100000", "--json", "--jobs", "1", ...PATIENT];
  const child = startCommand("score", args, { cwd: folder.root }),
    stdout = child.stdout.getReader();
  await stdout.read();
  child.kill("SIGKILL");
  await Promise.all([child.status, stdout.cancel(), child.stderr.cancel(), child.stdin.close()]);
  const [first, cut] = readRuns(folder.path("scores/a"));
  assert.equal(folder.read("scores/a/run-1.jsonl"), earlier);
  assert.deepEqual([first.entries.length, cut.id, cut.entries[0].case], [1, 2, "seed-0"]);
  folder.write({ "scores/a/run-3.jsonl": '{"version":2}\n' });
  assert.throws(
    () => readRuns(folder.path("scores/a")),
    /run-3.jsonl: this cpkit reads "version": 1/,
  );
});

const inputs = (...values: number[]) =>
  Object.fromEntries(values.map((value, i) => [`tools/in/000${i}.txt`, `${value}\r\n`]));

Deno.test("AtCoder's vis is found, called with two files, and leaves nothing", async () => {
  using folder = workspace({
    "solvers/a.ts": solver('["0", "bad", "9007199254740993"][n]'),
    ...inputs(0, 1, 2, 2),
    "tools/problem.json": '{ "version": 1, "objective": "minimize" }',
    "tools/target/release/vis": `#!/bin/sh
      [ $# = 2 ] || { echo "Usage: vis <input> <output>" >&2; exit; }
      read answer <"$2"; echo picture >vis.html
      [ $answer = bad ] && { echo "Parse error: bad"; answer=0; }
      echo "Score = $answer"`,
  });
  const run = await score(folder, "a --samples tools/in --json"), big = "9007199254740993";
  assertRun(run, 1, /lower is better/, /Parse error: bad/, /total 18014398509481986 /);
  assert.deepEqual(run.rows.map((row) => [row.case, row.verdict, row.score]), [
    ["0000", "AC", 0],
    ["0001", "WA", undefined],
    ["0002", "AC", big],
    ["0003", "AC", big],
  ]);
  const names = readdirSync(folder.root, { recursive: true }).join();
  assert.ok(names.includes("0003.txt") && !names.includes("vis.html"));
  assertRun(await score(folder, "a --samples tools"), 1, /100.00%/, /Kept as run 2/);
  folder.write({
    "checker": folder.read("tools/target/release/vis"),
    "tools/src/bin/tester.rs": "",
  });
  assertRun(await score(folder, "a --samples tools --checker checker"), 2, /must be named vis/);
  assertRun(await score(folder, "a --samples tools"), 2, /cargo build --release/);
});

Deno.test("AtCoder's tester runs the solver, whose own scores and crashes are told apart", async () => {
  using folder = workspace({
    "solvers/a.ts": `import { run } from "cpkit";
      run((input, out) => {
        const n = input.int();
        console.error("Score = 999");
        if (n === 3) throw new Error("boom");
        out.line(n);
        out.flush();
        if (n === 4) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60000);
      });`,
    ...inputs(7, 2, 3, 4),
    "tools/tester": `#!/bin/sh
      read n; mkfifo answers; echo $n | "$@" >answers &
      read answer <answers || exit 1
      [ $answer = 2 ] && { echo "Illegal move" >&2; answer=0; }
      cat pid >>"$0.pids"; echo "Score = $answer" >&2`,
  });
  Deno.mkdirSync(folder.path("samples/a"), { recursive: true });
  Deno.renameSync(folder.path("tools"), folder.path("samples/a/tools"));
  const run = await score(folder, "a --json");
  assertRun(run, 1, /Illegal move/);
  assert.deepEqual(run.rows.map((row) => row.score ?? row.verdict), [7, "WA", "RE", 4]);
  const pid = folder.read("samples/a/tools/tester.pids").trim().split("\n").at(-1)!;
  const state = await new Deno.Command("ps", { args: ["-o", "stat=", "-p", pid] }).output();
  assert.match(new TextDecoder().decode(state.stdout), /^(Z|$)/, "the solver that hung is gone");
});

Deno.test("a module's score past 2^53 is exact as a bigint, and refused as a number", async () => {
  using folder = workspace({
    "solvers/a.ts": solver("n"),
    "samples/a/gen.ts": "export const generate = (_, size) => `${size}`;",
    "samples/a/1.in": "1",
    "samples/a/2.in": "2",
    "samples/a/checker.ts":
      "export const check = ({ output }) => ({ score: output.int() > 1 ? 1e18 : 10n ** 18n + 1n });",
  });
  assertRun(await score(folder, "a"), 2, /AC +1 +1000000000000000001 /, /use a bigint/);
  assertRun(await score(folder, "a --seeds 3 --size 1"), 0, /total 3000000000000000003; 100.00%/);
});

Deno.test("totals, leads and shares are exact or absent", () => {
  assert.deepEqual([[2 ** 53 - 1, 2], [0.1, 0.2], []].map(totalOf), ["9007199254740993", 0.3, 0]);
  assert.equal(leadOf("9007199254740993", "9007199254740992", "minimize"), -1);
  const shares = [[1, 4], [0, 0], [0, 4], [-2, -1], [3, 0]].map(([a, b]) =>
    shareOf(a, b, "maximize")
  );
  assert.deepEqual(shares, [0.25, 1, 0, undefined, undefined]);
});
