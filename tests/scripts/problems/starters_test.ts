import assert from "node:assert/strict";
import { Folder, workspace } from "../../support/commands.ts";
import { statementHtml } from "../statement/support.ts";
import { listener, settings, site, tree } from "./support.ts";

const SUM = {
  task: "Find the sum of $A$, modulo $10^9+7$.",
  constraints: ["$1 \\le N \\le 10^5$", "$0 \\le A_i \\le 10^{18}$"],
  formats: ["N\nA_1 A_2 \\ldots A_N"],
  samples: [["3\n1 2 3\n", "6\n"]],
};
const PAINT = {
  task: "There is a grid.",
  constraints: ["$1 \\le H, W \\le 9$", "$S_{i,j}$ is `.` or `#`.", 'It is "fair" */ \u001b[2J.'],
  formats: ["H W\nS_{1,1}\\dots S_{1,W}\n\\vdots\nS_{H,1}\\dots S_{H,W}"],
  samples: [["2 2\n.#\n##\n", "3\n"]],
};
const printed = (title, task) =>
  `<div><span class="h2">${title}</span><p>Time Limit: 3 sec / Memory Limit: 256 MB</p>
  <div id="task-statement">${statementHtml(task)}</div></div>`;
const CONTEST = `<title>AtCoder Beginner Contest 999</title>${printed("A - Sum", SUM)}
  ${printed("B - Paint", PAINT)}${
  printed("Ex - Odd", { ...SUM, formats: ["N M\nA_1 \\dots A_M"] })
}`;

const sent = (title, task, id) => ({
  name: title,
  url: `https://atcoder.jp/contests/abc999/tasks/${id}`,
  tests: task.samples.map(([input, output]) => ({ input, output })),
});

async function deno(folder, ...args) {
  const { success, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd: folder.root })
    .output();
  assert.ok(success, new TextDecoder().decode(stderr));
}

Deno.test("a print page gives each task a solver, a generator and a naive start", async () => {
  using folder = workspace({ "all.html": CONTEST });
  const { code, stdout } = await folder.run("new", ["all.html"]);
  assert.equal(code, 0);
  assert.deepEqual(tree(folder.path("solvers")), ["abc999_a.ts", "abc999_b.ts", "abc999_c.ts"]);
  assert.equal(settings(folder, "abc999_b").timeLimit, 3);
  assert.match(
    folder.read("solvers/abc999_a.ts"),
    /Modular\(1000000007\);\n.*\n {2}const a = input.bigints\(n\)/,
  );
  assert.match(stdout, /abc999_b\/gen.ts.*does not follow:\n {2}- It is "fair"/);
  assert.match(
    folder.read("samples/abc999_b/gen.ts"),
    /^\/\/.*\nexport const unfollowed.*\s*.It is .*fair/,
  );
  assert.ok(!(stdout + folder.read("samples/abc999_b/gen.ts")).includes("\x1b"));
  for (const text of [stdout, folder.read("solvers/abc999_c.ts")]) {
    assert.match(text, /No reading code: a sample /);
  }
  assert.doesNotMatch(folder.read("solvers/abc999_c.ts"), /<.?input>/);
  await deno(folder, "fmt", "--check", "solvers", "samples");
  await deno(folder, "check", "solvers", "samples");

  // Until the naive solver is written, only traps and crashes are hunted.
  const stress = () => folder.run("stress", ["abc999_a", "--cases", "50", "--seed", "1"]);
  const unwritten = await stress();
  assert.equal(unwritten.code, 0);
  assert.match(
    unwritten.stdout + unwritten.stderr,
    /No answer was checked[^]*naive.ts, which is not written/,
  );
  const naive = "samples/abc999_a/naive.ts";
  folder.write({
    [naive]: folder.read(naive).replace(/throw .*/, "out.line(a[0] > 2n ** 53n ? 1 : 0);"),
  });
  assert.equal((await stress()).code, 1);
  assert.match(folder.read("samples/abc999_a/stress-1.in"), /^\d+\n\d{16}/);
});

Deno.test("new completes the solvers that listen made, unless they were touched", async () => {
  using folder = workspace({ "all.html": CONTEST });
  {
    await using server = await listener(folder);
    await server.post(sent("A - Sum", SUM, "arc500_x"));
    await server.post(sent("B - Paint", PAINT, "abc999_b"));
  }
  assert.match(folder.read("solvers/arc500_x.ts"), /const a = input.ints\(n\)/);
  const mine = folder.read("solvers/abc999_b.ts").replace("out.line(n)", "out.line(-n)");
  const noted = folder.read("solvers/arc500_x.ts").replace("\n\n", "\n// Note: try a DP\n\n");
  folder.write({ "solvers/abc999_b.ts": mine, "solvers/arc500_x.ts": noted });
  const { stdout } = await folder.run("new", ["all.html"]);
  assert.match(stdout, /Completed solvers\/arc500_x.ts[^]*Kept solvers\/abc999_b.ts/);
  assert.match(
    folder.read("solvers/arc500_x.ts"),
    /tasks\/arc500_x\n\/\/ Note: try a DP\n[^]*input.bigints\(n\)/,
  );
  assert.equal(folder.read("solvers/abc999_b.ts"), mine);

  folder.write({ "samples/abc999_b/gen.ts": "// mine" });
  assert.doesNotMatch((await folder.run("new", ["all.html"])).stdout, /Wrote|Completed/);
  assert.equal(folder.read("samples/abc999_b/gen.ts"), "// mine");
});

Deno.test("a contest's URL completes them too, and then fetches nothing", async () => {
  using folder = workspace();
  await using judge = site((path) =>
    path.endsWith("tasks")
      ? '<table><tr><td><a href="/contests/abc999/tasks/x_a">A</a></td></tr></table>'
      : printed("A - Sum", SUM)
  );
  {
    await using server = await listener(folder);
    await server.post(sent("A - Sum", SUM, "x_a"));
  }
  for (const expected of [/Completed/, /already here/]) {
    assert.match((await folder.run("new", [`${judge.origin}/contests/abc999`])).stdout, expected);
  }
});

Deno.test("a template says where the code goes, or is copied as it is", async () => {
  const page = printed("B - Paint", PAINT), read = "const [h, w] = input.ints(2);";
  const templates = {
    "export function solve(input, out) {}\n": "export function solve(input, out) {}\n",
    'import { run } from "cpkit";\r\nrun((input, out) => {\r\n\t// <input>\r\n});\r\n':
      `import { Grid, run } from "cpkit";\r\nrun((input, out) => {\r\n\t${read}\r\n` +
      "\tconst s = Grid.read(input, h, w);\r\n\tout.line(0);\r\n});\r\n",
  };
  for (const [template, expected] of Object.entries(templates)) {
    using folder = workspace({ "template.ts": template, "p.html": page });
    const { stdout } = await folder.run("new", ["p.html"]);
    assert.equal(folder.read("solvers/p.ts"), expected);
    assert.equal(/put a line "\/\/ <input>"/.test(stdout), template === expected);
  }
});

Deno.test("outside a workspace, the new files import the kit by its path", async () => {
  using folder = new Folder({ "p.html": printed("A - Sum", SUM) });
  await folder.run("new", ["p.html"]);
  await deno(folder, "run", "samples/p/gen.ts");
  assert.equal((await folder.run("run", ["p"], { stdin: "1 5" })).stdout, "0\n");
});
