import assert from "node:assert/strict";
import { isFile, namesIn } from "../../../scripts/workspace/files.ts";
import { finish, startCommand, workspace } from "../../support/commands.ts";
import {
  assertRun,
  cases,
  eventually,
  JS_SUM,
  jsProblem,
  jsSolver,
  judged,
  kitSolver,
  linuxTest,
  PATIENT,
  problem,
  SUM,
  unwatched,
} from "../../support/judging.ts";

Deno.test("each case gets a verdict, a time and a memory, and the summary names the slowest", async () => {
  using folder = jsProblem(JS_SUM, cases({ two: ["2 2\n", "5\n"] }));
  const run = await folder.run("test_samples");
  assertRun(run, 1, /AC +one +\d+ ms/, /WA +two/, /input\n +2 2\n/, /- +1 \| 5\n +\+ +1 \| 4/);
  assert.match(run.stdout, /2 cases: 1 AC, 1 WA; slowest (one|two) \(\d+ ms\)/);
  assert.ok(!run.stdout.includes("\x1b"));
  const { rows } = await judged(folder);
  assert.deepEqual(Object.keys(rows[0]), [
    "solver",
    "case",
    "verdict",
    "timeMs",
    "memoryKib",
    "traps",
  ]);
  assert.ok(rows[0].solver === "a" && rows[0].timeMs > 0);
});

Deno.test("a megabyte on stderr does not spoil a right answer", async () => {
  using folder = problem('console.error("x".repeat(1e6)); console.log(3);');
  const run = await folder.run("test_samples");
  assertRun(run, 0, /AC/);
  assert.ok(run.stdout.length < 2000);
});

Deno.test("a throw is RE, with the output so far and the solver's own line", async () => {
  using folder = problem(kitSolver('out.line("so far");\n\n  throw new Error("boom");'));
  for (const flags of [[], ["--target", "atcoder"]]) {
    const run = await judged(folder, ["a", ...flags]);
    assertRun(run, 1, /"RE"/, /output\n +so far/, /boom/, /solvers\/a\.ts:5:9/);
    assert.doesNotMatch(run.stderr, /Main\.js/);
  }
});

Deno.test("a read past the end names the solver's line, but is one line under run", async () => {
  using folder = jsProblem(jsSolver("input.ints(9);"));
  assertRun(await judged(folder), 1, /"RE"/, /the input has ended/, /solvers\/a\.js:3:/);
  assert.match(
    (await folder.run("run", ["a"])).stderr,
    /^Cannot read line 1: the input has ended\n$/,
  );
});

Deno.test("a syntax error or a missing import is CE, with its line", async () => {
  using folder = problem("\nconst = 1;", {
    "solvers/b.ts": '\n\nimport "./gone.ts"; import.meta.main;',
  });
  assertRun(await judged(folder), 1, /"CE"/, /solvers\/a\.ts:2:/);
  assertRun(await judged(folder, ["b", "--samples", "samples/a"]), 1, /"CE"/, /b\.ts:3:.*gone/);
});

const RUNAWAY = jsSolver(`const kind = input.word(), kept = [];
  if (kind === "loop") for (;;);
  if (kind === "print") for (;;) out.line("y".repeat(999));
  if (kind === "grow") for (;;) kept.push(new Uint8Array(1e7).fill(1));
  out.line(3);`);

Deno.test("an endless loop is TLE, and later cases still run", async () => {
  using folder = jsProblem(RUNAWAY, cases({ loop: ["loop", "3"] }));
  const { verdicts, code } = await judged(folder, ["a", "--time-limit", "3", "--jobs", "1"]);
  assert.deepEqual([verdicts, code], [{ loop: "TLE", one: "AC" }, 1]);
});

linuxTest("endless printing is OLE, and endless growth MLE", async () => {
  using folder = jsProblem(RUNAWAY, cases({ grow: ["grow", "3"], print: ["print", "3"] }));
  const { verdicts, rows } = await judged(folder, ["a", "--memory-limit", "256"]);
  assert.deepEqual(verdicts, { grow: "MLE", one: "AC", print: "OLE" });
  assert.ok(rows[0].memoryKib > 256 * 1024 && rows[1].memoryKib < 256 * 1024);
});

for (
  const [signal, code] of Object.entries({ SIGINT: 130, SIGQUIT: 131, SIGKILL: 137, SIGTERM: 143 })
) {
  linuxTest(`${signal} leaves no solver, no child of it and no temporary folder`, async () => {
    using folder = problem(
      `const child = new Deno.Command("sleep", { args: ["600"] }).spawn();
      Deno.writeTextFileSync(Deno.env.get("INIT_CWD") + "/solvers/draft", Deno.pid + " " + child.pid);
      Deno.renameSync(Deno.env.get("INIT_CWD") + "/solvers/draft", Deno.env.get("INIT_CWD") + "/solvers/pids");
      ${signal === "SIGKILL" ? "await child.status;" : "for (;;);"}`,
      { "samples/a/interactor": "#!/bin/sh\ncat", "tmp/.keep": "" },
    );
    const env = { TMPDIR: folder.path("tmp") };
    const runner = startCommand("test_samples", ["a"], { cwd: folder.root, env });
    await eventually(() => isFile(folder.path("solvers/pids")));
    assert.equal(namesIn(env.TMPDIR).length, 1);
    runner.kill(signal as Deno.Signal);
    assert.equal((await finish(runner)).code, code);
    for (const pid of folder.read("solvers/pids").split(" ")) await eventually(() => !isAlive(pid));
    await eventually(() => namesIn(env.TMPDIR).length === 0);
  });
}

linuxTest("a process that the solver leaves behind does not hold up the verdict", async () => {
  using folder = problem(
    `await new Deno.Command("sh", { args: ["-c", "sleep 600 & echo $! >&2"] }).spawn().status;
    console.log(3);`,
  );
  const run = await folder.run("test_samples", ["a", "--no-traps"]);
  Deno.kill(Number(/stderr\n +(\d+)/.exec(run.stdout)![1]));
  assertRun(run, 0, /AC/);
});

function isAlive(pid: string) {
  try {
    return !/^State:\s+Z/m.test(Deno.readTextFileSync(`/proc/${pid}/status`));
  } catch {
    return false;
  }
}

Deno.test("a solver that does not read a large input is judged on its output", async () => {
  using folder = problem("console.log(3);", cases({ large: ["1 ".repeat(1e7), "3"] }));
  assertRun(await judged(folder), 0);
});

Deno.test("the time that a build takes is not the first case's", async () => {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async () => {
    await new Promise((resolve) => setTimeout(resolve, 4000));
    return new Response("console.log(3);", { headers: { "content-type": "text/javascript" } });
  });
  using folder = problem(
    `import "http://127.0.0.1:${server.addr.port}/${crypto.randomUUID()}.js";`,
  );
  const run = await unwatched(folder, ["a", "--time-limit", "3.9"]).finally(() =>
    server.shutdown()
  );
  assertRun(run, 0, /"AC"/);
});

Deno.test("no cases is status 2, no expected file is RAN, and the order is natural", async () => {
  using folder = workspace({ "solvers/a.ts": SUM });
  assertRun(await judged(folder), 2, /no cases in samples.a/);
  folder.write(cases({ "sample-10": ["1 1", "2"], "sample-2": ["20 22"] }));
  const run = await judged(folder, ["a", ...PATIENT]);
  assert.deepEqual(Object.entries(run.verdicts), [["sample-2", "RAN"], ["sample-10", "AC"]]);
  assertRun(await folder.run("test_samples", PATIENT), 0, /RAN.*\n +output\n +42/);
});

Deno.test("type errors are shown when a case fails, and only then", async () => {
  using folder = problem(
    kitSolver("const sum: number = input.word() + input.int(); out.line(sum);"),
  );
  assertRun(await folder.run("test_samples"), 1, /WA[^]*Type errors in a[^]*a\.ts:3:[^]*1 WA/);
  folder.write(cases({ one: ["1 2", "12"] }));
  const run = await judged(folder);
  assert.deepEqual([run.code, run.stderr], [0, ""]);
});

Deno.test("debug() falls silent before it can change a verdict, but not under run", async () => {
  using folder = problem(
    kitSolver('for (let i = input.int(); i--;) debug("at", [i]); out.line(3);', "debug"),
    cases({ one: ["5000000", "3"] }),
  );
  assertRun(
    await folder.run("test_samples", ["--time-limit", "10"]),
    0,
    /at \[ \d+ \]\n.*stops here/,
  );
  const { stderr } = await folder.run("run", ["a"], { stdin: "10000" });
  assert.equal(stderr.match(/^at/gm)!.length, 10000);
});

Deno.test("a missing runtime gets one line on how to install it", async () => {
  using folder = problem(SUM);
  const run = await judged(folder, ["a", "--target", "atcoder-bun"], {
    env: { PATH: folder.root },
  });
  assertRun(run, 2, /^Cannot run for atcoder-bun: bun is not on PATH. Install it with .*\n$/);
  const wrong = ["a", "--target", "codeforces", "--runtime", Deno.execPath()];
  assertRun(await judged(folder, wrong), 2, /does not answer as node does/);
});

linuxTest("--runtime is used, and its version is compared with the judge's", async () => {
  const script =
    `#!/bin/sh\n[ "$1" = --version ] && echo deno 2.0.1 || exec "${Deno.execPath()}" "$@"`;
  using folder = problem(SUM, { "old": script });
  assertRun(
    await judged(folder, ["a", "--runtime", "./old"]),
    0,
    /deno 2.0.1, but atcoder has 2.4.5/,
  );
});
