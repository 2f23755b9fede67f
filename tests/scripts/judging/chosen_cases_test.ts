import assert from "node:assert/strict";
import { finish, workspace } from "../../support/commands.ts";
import { kitRoot } from "../../../scripts/workspace/roots.ts";
import { assertRun, cases, ECHO, judged, linuxTest, PATIENT } from "../../support/judging.ts";

const A = ["a", "--no-traps", ...PATIENT];

Deno.test("--case and --failed choose cases, and --ignore-case is hinted at", async () => {
  using folder = workspace({
    "solvers/a.js": ECHO,
    ...cases({
      "sample-1": ["Yes\n", "Yes\n"],
      "sample-2": ["Yes\nno\n", "YES\nNO\n"],
      "sample-12": ["Yes\nno\n", "YES\nYES\n"],
    }),
  });
  const run = (...flags: string[]) => judged(folder, [...A, ...flags]);
  const all = await run("--failed");
  assert.equal(all.rows.length, 3);
  assert.match(all.stderr, /No case failed/);
  assert.equal(all.stderr.match(/only the letter case differs.*--ignore-case/g)!.length, 1);

  const chosen = await run("--case", "2", "--case", "sample-1.in", "--ignore-case");
  assert.deepEqual(chosen.verdicts, { "sample-1": "AC", "sample-2": "AC" });
  assert.deepEqual((await run("--failed")).verdicts, { "sample-12": "WA" });
  assertRun(await run("--case", "smaple-2"), 2, /no such case. Did you mean sample-2\?/);

  folder.write({ "samples/a/problem.json": '{"version":1,"ignoreCase":true,"compare":"exact"}' });
  assert.deepEqual((await run()).rows.map(({ verdict }) => verdict), ["AC", "AC", "WA"]);
});

Deno.test("add-case saves piped text, and replaces nothing", async () => {
  using folder = workspace({ "solvers/a.js": ECHO });
  const add = (stdin: string, ...args: string[]) =>
    folder.run("cpkit", ["add-case", ...args], { stdin });
  assertRun(await add("\ufeff1 2\r\n3", "a", "-e", "1 2\n3"), 0, /samples\/a\/custom-1.in\n/);
  assert.equal(folder.read("samples/a/custom-1.in"), "1 2\n3\n");
  assertRun(await add("4\n"), 0, /custom-2.in, with no expected output/, /Taking a/);
  assertRun(await add(""), 2, /the input is empty/);
  assert.deepEqual((await judged(folder, A)).verdicts, { "custom-1": "AC", "custom-2": "RAN" });
});

linuxTest("add-case takes a typed input, then a typed output", async () => {
  using folder = workspace({ "solvers/a.js": ECHO });
  const line = '"$DENO" run -A --config "$KIT/deno.json" "$KIT/scripts/add_case.ts" a';
  const terminal = new Deno.Command("script", {
    args: ["-qec", line, "/dev/null"],
    cwd: folder.root,
    env: { DENO: Deno.execPath(), KIT: kitRoot, INIT_CWD: folder.root, SHELL: "/bin/sh" },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  });
  assertRun(await finish(terminal.spawn(), "1 2\n\x043\n\x04"), 0, /Type the expected output/);
  const saved = ["in", "out"].map((end) => folder.read(`samples/a/custom-1.${end}`));
  assert.deepEqual(saved, ["1 2\n", "3\n"]);
});
