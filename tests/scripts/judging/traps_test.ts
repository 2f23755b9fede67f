import assert from "node:assert/strict";
import {
  assertRun,
  cases,
  HANG,
  judged,
  kitSolver,
  PATIENT,
  problem,
} from "../../support/judging.ts";
import { judgeRuntimes } from "../../support/runtimes.ts";

// Right on small inputs. The product is on line 4.
const PRODUCT = kitSolver(`const [a, b] = input.ints(2);
  out.line(a * b % 10 >= 0 ? a + b : 0);`);
const LARGE = cases({ two: ["987654321 123456789\n", "1111111110\n"] });
const MESSAGE = "987654321 * 123456789 is past 2^53 and was rounded; use Modular or bigint";

Deno.test("a trap is shown once, after the verdicts, and changes neither them nor the status", async () => {
  using folder = problem(PRODUCT, { ...LARGE, ...cases({ zwei: ["987654321 123456789\n"] }) });
  const { stdout, code } = await folder.run("test_samples", ["a"]);
  assert.equal(code, 0);
  assert.equal(stdout.split(`solvers/a.ts:4: ${MESSAGE}`).length, 2, stdout);
  assert.match(stdout, /RAN +zwei[^]*A trap in two\n.*solvers\/a.ts:4[^]*; 1 trap;/);

  const trap = { file: "solvers/a.ts", line: 4, message: MESSAGE };
  assert.deepEqual((await judged(folder)).rows.map(({ traps }) => traps), [[], [trap], [trap]]);
  const quiet = await judged(folder, ["a", "--no-traps"]);
  assert.deepEqual(quiet.rows.map(({ traps }) => traps), [[], [], []]);
});

Deno.test("the user's own modules are watched, and neither packages nor silenced lines", async () => {
  using folder = problem(
    `import { shift } from "./lib.ts";
    import { far } from "far";
    shift(40), far(40);
    shift(1 << 41); // no-traps
    // no-traps
    shift(1 << 42);
    console.error("x".repeat(1e5));
    console.log(3);`,
    {
      "solvers/lib.ts": "type Count = number;\r\n\r\nexport const shift = (k: Count) => 1 << k;",
      "package.json": '{ "dependencies": { "far": "1.0.0" } }',
      "node_modules/far/package.json": '{ "name": "far", "version": "1.0.0" }',
      "node_modules/far/index.js": "exports.far = (k) => 1 << k;",
    },
  );
  const { rows: [{ verdict, traps }], stderr } = await judged(folder);
  assert.equal(verdict, "AC", stderr);
  assert.deepEqual(traps.map(Object.values).map((trap: string[]) => trap.slice(0, 2)), [[
    "solvers/lib.ts",
    3,
  ]]);
});

Deno.test("a watched run that does not end is stopped, and keeps what it found", async () => {
  // The hooks show in a function's text, which lets this one tell the builds apart.
  using folder = problem(`const shift = (k: number) => 1 << k;
    shift(40);
    if (String(shift).length > 40) ${HANG}
    console.log(3);`);
  assertRun(
    await folder.run("test_samples", ["a"]),
    0,
    /AC +one/,
    /a.ts:1: 1 << 40/,
    /stopped at its limit/,
  );
});

Deno.test("an interactive solver is watched too", async () => {
  using folder = problem(kitSolver("out.line(1 << input.int());"), {
    "samples/a/interactor.ts":
      "export const interact = ({ output, reply }) => { reply.line(40); output.int(); };",
  });
  assertRun(await folder.run("test_samples", ["a"]), 0, /a.ts:3: 1 << 40/);
});

Deno.test("bundle tells of traps last, on each kind of runtime, and its file has no trace of them", async () => {
  // Lowered for an old runtime, `?.` and `??` must stay quiet.
  const guarded = "const g = [[1]]; if (g[0]?.[5] > 0 || (g[0][5] ?? 0) > 0) return;\n";
  using folder = problem(PRODUCT.replace("}\nif", `// @ts-ignore\n${guarded}}\nif`), LARGE);
  for (const target of ["atcoder", "atcoder-bun", "node"] as const) {
    const runtime = judgeRuntimes[target];
    if (!runtime && target !== "atcoder") continue;
    const args = ["a", "-o", "-", "--target", target, ...runtime ? ["--runtime", runtime] : []];
    const { code, stdout, stderr } = await folder.run("bundle", args);
    assert.equal(code, 0, stderr);
    assert.ok(stderr.endsWith(`A trap in two\n    solvers/a.ts:4: ${MESSAGE}\n`), stderr);
    assert.doesNotMatch(stdout, /\$watch|trap/);
  }
});

Deno.test("stress needs no naive solver to find traps and crashes", async () => {
  const gen = "export const generate = (_, size) => `${size < 4 ? 1 : 987654321} 123456789\\n`;";
  const script = `const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);
    console.log(a * b % 10);`;
  const crash = kitSolver("out.line([1][input.int() - 1] + 1);");
  using folder = problem(PRODUCT, { "gen.ts": gen, "script.js": script, "crash.ts": crash });
  const stress = (solver: string, count: string) =>
    folder.run("stress", [solver, "--gen", "gen.ts", "--cases", count, ...PATIENT]);
  const found = /was rounded.*\n +on this input.*\n +987654321 123456789\n/;
  assertRun(await stress("a", "600"), 0, /a.ts:4: /, found, /600 cases ran .* in memory; 1 trap/);
  assertRun(await stress("script.js", "8"), 0, /script.js:2: /, found, /as processes; 1 trap/);
  assertRun(await stress("crash.ts", "50"), 1, /RE: /, /crash.ts:3: index 987654320 is outside/);
});
