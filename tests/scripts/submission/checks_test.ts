import assert from "node:assert/strict";
import { isFile, isFolder } from "../../../scripts/workspace/files.ts";
import { finish, startCommand, workspace } from "../../support/commands.ts";
import {
  assertRun,
  eventually,
  JS_SUM,
  jsProblem,
  kitSolver,
  linuxTest,
  problem,
  SUM,
} from "../../support/judging.ts";

Deno.test("a failed bundle takes the older one away; --no-verify skips types and samples", async () => {
  using folder = problem(SUM);
  const exists = () => isFile(folder.path("dist/a.js"));
  const run = await folder.run("bundle", ["a"]);
  assertRun(run, 0, /1 AC/, /Wrote dist\/a\.js/);
  assert.match(run.stdout, /JavaScript \(Deno 2\.4\.5\)\n$/);
  const faults: [string, RegExp][] = [
    [kitSolver("out.line(4);"), /WA[^]*did not pass its samples/],
    [kitSolver("const x: string = gcd(3, 6); out.line(x);", "gcd"), /TS2322[^]*solvers\/a\.ts:3:/],
  ];
  for (const [source, cause] of faults) {
    assert.ok(exists());
    folder.write({ "solvers/a.ts": source });
    assertRun(await folder.run("bundle", ["a"]), 1, cause);
    assert.ok(!exists());
    assertRun(await folder.run("bundle", ["a", "--no-verify"]), 0);
  }
});

Deno.test("with nothing to judge it says so, and writes", async () => {
  using folder = workspace({ "solvers/x/a.js": "console.log(1)" });
  assertRun(await folder.run("bundle", ["x/a"]), 0, /Nothing to judge/);
  assert.ok(isFile(folder.path("dist/x/a.js")));
});

linuxTest("no file of the user's is overwritten or removed", async () => {
  using folder = jsProblem("console.log(3)", { "dist/a.js": "// mine", "empty": "" });
  Deno.symlinkSync(folder.path("dist/a.js"), folder.path("link"));
  for (const args of [[], ["-o", "link"], ["-o", "solvers/a.js"], ["-o", "samples"]]) {
    assertRun(await folder.run("bundle", ["a", ...args]), 2, /Cannot write/);
  }
  assert.deepEqual([folder.read("dist/a.js"), folder.read("solvers/a.js")], [
    "// mine",
    "console.log(3)",
  ]);
  assertRun(await folder.run("bundle", ["a", "-o", "empty"]), 0);
});

Deno.test("a bundle past the size limit is refused, naming the largest modules", async () => {
  using folder = problem('import { table } from "./table.ts"; console.log(table);', {
    "solvers/table.ts": `export const table = "${"x".repeat(70_000)}";`,
  });
  const run = await folder.run("bundle", ["a", "--no-verify", "--target", "codeforces"]);
  assertRun(run, 2, /size limit is 64000. The largest modules:\n +70\.\d KB +table\.ts/);
  assertRun(await folder.run("bundle", ["a", "--no-verify"]), 0);
});

Deno.test("a bundle that would not fit loses its white space, and keeps its names", async () => {
  const steps = "      total = total + step;\n".repeat(3000);
  using folder = problem(
    `function addUp(step: number) { let total = 0; { { ${steps} } } return total; }
    console.log(addUp(1) / 1000);`,
  );
  assertRun(await folder.run("bundle", ["a", "--target", "codeforces"]), 0, /1 AC/);
  assert.match(
    folder.read("dist/a.js"),
    /^\/\/ a for codeforces[^]*function addUp\(step\)\{let total/,
  );
});

Deno.test("several large structures fit Codeforces, with only the kit's inner names short", async () => {
  using folder = problem(
    kitSolver(
      `const seenValues = new SortedSet([5, 1, 5]), totals = LazySegmentTree.sum([1, 2, 3]);
      const counts = new FenwickTree(3), groups = new UnionFind(3);
      totals.add(0, 2, 2), counts.add(1, 4), groups.merge(0, 1);
      const { distances } = dijkstra(Graph.directed(2, [[0, 1, 7]]), 0);
      out.line(totals.prod(0, 3) - distances[1] + counts.sum(0, 2) - seenValues.size - groups.size(0));`,
      "dijkstra, FenwickTree, Graph, LazySegmentTree, SortedSet, UnionFind",
    ),
  );
  const run = await folder.run("bundle", ["a", "--target", "codeforces", "--no-traps"]);
  assertRun(run, 0, /1 AC/, /inner names were shortened/);
  assert.match(folder.read("dist/a.js"), /function dijkstra\([^]*seenValues=new SortedSet/);
});

Deno.test("a bad flag touches nothing", async () => {
  using folder = problem("console.log(3)");
  await folder.run("bundle", ["a", "--no-verify"]);
  for (const flag of ["--time-limit", "--target", "--runtime", "--samples", "--checker"]) {
    assertRun(await folder.run("bundle", ["a", flag, "nonesuch"]), 2, /nonesuch/);
    assert.ok(isFile(folder.path("dist/a.js")), flag);
  }
});

linuxTest("Ctrl-C leaves no temporary folder", async () => {
  using folder = problem("for (;;);", { "tmp/keep": "" });
  const env = { TMPDIR: folder.path("tmp"), CPKIT_CACHE: folder.path("cache") };
  const child = startCommand("bundle", ["a", "--target", "codeforces"], { cwd: folder.root, env });
  // The first thing in the cache is the configuration of the type check.
  await eventually(() => isFolder(folder.path("cache/builds")));
  child.kill("SIGINT");
  assert.notEqual((await finish(child)).code, 0);
  await eventually(() => [...Deno.readDirSync(folder.path("tmp"))].length === 1);
});

Deno.test("only the judge's own rules are mentioned", async () => {
  using folder = problem(SUM);
  const notes = async (target: string) =>
    (await folder.run("bundle", ["a", "--no-verify", "--target", target])).stderr;
  assert.match(await notes("atcoder-bun"), /^The kit's .* AtCoder's rules require .*\n$/);
  assert.match(await notes("codeforces"), /^(?!.*AtCoder).*Codeforces allows/);
  assert.equal(await notes("library-checker"), "");
});

Deno.test("only type errors that can change the answer stop a bundle", async () => {
  using folder = problem(`function f(untyped, queue: number[], note: Undeclared) {
      const head: number = queue.pop(), state = { best: null, seen: [] };
      state.best = head, state.seen.push(untyped, note, Bun.version, __filename);
      const wide: number = 1n;
      return queue.lenght + mispelt + Math.max("1") + wide;
    }
    console.log(3);`);
  const run = await folder.run("bundle", ["a", "--target", "atcoder-bun"]);
  assertRun(run, 1);
  const found = run.stderr.match(/TS\d+|(?<=a\.ts:)\d+/g)?.join(" ");
  assert.equal(found, "TS2322 4 TS2551 5 TS2304 5 TS2345 5");
});

Deno.test("/dev/stdin is refused for a judge that runs Windows", async () => {
  using folder = workspace({
    "a.js": '\nrequire("fs").readFileSync("/dev/stdin");',
    "b.js": 'require("fs").readFileSync(process.platform === "linux" ? "/dev/stdin" : 0);',
  });
  const bundle = (file: string, target: string) => folder.run("bundle", [file, "--target", target]);
  assertRun(await bundle("a.js", "codeforces"), 2, /readFileSync\(0\):\n +a\.js:2: \/dev\/stdin/);
  assertRun(await bundle("b.js", "codeforces"), 0);
  assertRun(await bundle("a.js", "atcoder-node"), 0);
});

Deno.test("for any other Node, what 18 lacks is refused, and what only 12 lacks is named", async () => {
  using folder = workspace({ "a.js": "[1].toSorted();", "b.js": "console.log([1].at(0) ?? 1);" });
  const bundle = (file: string) => folder.run("bundle", [file, "--target", "node"]);
  assertRun(await bundle("a.js"), 2, /Node 18.*\n +a\.js:1: toSorted/);
  assertRun(await bundle("b.js"), 0, /Node 12.*\n +b\.js:1: at/);
  assert.doesNotMatch(folder.read("dist/b.js"), /\?\?/);
});

Deno.test("what the runtime lacks is refused with its file and line", async () => {
  using folder = problem(`import "cpkit"; class Mine { at(i: number) { return i; } }
    console.log([2, 1].toSorted());
    console.log(Deno.pid);
    console.log(new Mine().at(0), "Deno.pid .toSorted()");
    console.log([1].at(0));
    console.log(JSON.parse("[]").findLast(Boolean));
    console.log(structuredClone(1));
    console.log(new Map().keys().map(String));`);
  const lines = async (target: string) => {
    const run = await folder.run("bundle", ["a", "--no-verify", "--target", target]);
    return [...run.stderr.matchAll(/solvers\/a\.ts:(\d+): (\w+)/g)].map(([, ...use]) => use.join())
      .sort();
  };
  assert.deepEqual(await lines("codeforces"), [
    "2,toSorted",
    "3,Deno",
    "5,at",
    "6,findLast",
    "7,structuredClone",
    "8,map",
  ]);
  assert.deepEqual(await lines("atcoder-node"), ["3,Deno"]);
  assertRun(await folder.run("bundle", ["a", "--no-verify"]), 0);
});

Deno.test("what a script makes for itself is not lacking", async () => {
  using folder = workspace({
    "a.js": `Array.prototype.at ??= function (i) { return this[i]; };
      Object.defineProperty(Array.prototype, "findLast", { value() {} });
      Object.hasOwn = () => true, global.structuredClone = (x) => x, prompt = () => "";
      console.log([1].at(0), [1].findLast(), Object.hasOwn(), structuredClone(prompt()));`,
  });
  assertRun(await folder.run("bundle", ["a.js", "--target", "codeforces"]), 0);
});

Deno.test("an imported module cannot ask where its source was", async () => {
  using folder = problem('import "./b.ts";', { "solvers/b.ts": "\nconsole.log(import.meta.url);" });
  assertRun(await folder.run("bundle", ["a", "--no-verify"]), 1, /b\.ts:2:.*import\.meta/);
});

Deno.test("without the target's runtime, the samples run on Deno", async () => {
  using folder = jsProblem(JS_SUM);
  const run = await folder.run("bundle", ["a", "--target", "atcoder-bun"], {
    env: { PATH: folder.root },
  });
  assertRun(run, 0, /bun is not on PATH.*ran on Deno instead/, /1 AC/, /Bun 1\.2\.21/);
});

linuxTest(
  "--copy hands the bundle to the clipboard program, or says that there is none",
  async () => {
    using folder = problem("console.log(3)");
    const copy = () =>
      folder.run("bundle", ["a", "--copy", "--no-verify"], { env: { PATH: folder.root } });
    assertRun(await copy(), 2, /no clipboard program worked/);
    folder.write({ "xclip": `#!/bin/sh\n/bin/cat > "${folder.path("clipboard")}"` });
    assertRun(await copy(), 0, /Copied/);
    assert.equal(folder.read("clipboard"), folder.read("dist/a.js"));
  },
);
