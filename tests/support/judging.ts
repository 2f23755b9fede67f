import assert from "node:assert/strict";
import { type CommandOptions, type Files, type Folder, workspace } from "./commands.ts";

/** A time limit that no right solver meets, however loaded the machine. */
export const PATIENT = ["--time-limit", "60"];

/** The source of a solver whose `solve(input, out)` has this body. */
export function kitSolver(body: string, names = "") {
  return `import { type Reader, run, type Writer, ${names} } from "cpkit";
export function solve(input: Reader, out: Writer): void {
  ${body}
}
if (import.meta.main) run(solve);
`;
}

/** The same in JavaScript, line for line. */
export function jsSolver(body: string, names = "") {
  return `import { run, ${names} } from "cpkit";
export function solve(input, out) {
  ${body}
}
if (import.meta.main) run(solve);
`;
}

const ADD = "out.line(input.int() + input.int());";
export const SUM = kitSolver(ADD), JS_SUM = jsSolver(ADD);

/** A statement that never ends and lets nothing else run, but leaves the processor to other tests. */
export const HANG = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);";

/** A script that prints its input, so that each case chooses the output to be judged. */
export const ECHO = "await Deno.stdin.readable.pipeTo(Deno.stdout.writable);";

/** The files of the cases of solver `a`, from `[input, expected]` by name. */
export function cases(pairs: Record<string, (string | Uint8Array)[]>, folder = "samples/a"): Files {
  return Object.fromEntries(
    Object.entries(pairs).flatMap(([name, files]) =>
      files.map((content, i) => [`${folder}/${name}.${i ? "out" : "in"}`, content])
    ),
  );
}

/** A workspace whose solver `a` has the case `1 2`, answer 3, and all the time it needs. */
export function problem(source: string, files: Files = {}, name = "a.ts") {
  return workspace({
    [`solvers/${name}`]: source,
    "samples/a/problem.json": '{ "version": 1, "timeLimit": 60 }',
    ...cases({ one: ["1 2\n", "3\n"] }),
    ...files,
  });
}

/** The same in JavaScript. In TypeScript, each failure and each bundle costs a type check too. */
export function jsProblem(source: string, files: Files = {}) {
  return problem(source, files, "a.js");
}

/** Runs `test-samples --json`. `verdicts` is by case, and `stderr` explains the failures. */
export async function judged(folder: Folder, args: string[] = ["a"], options: CommandOptions = {}) {
  const run = await folder.run("test_samples", [...args, "--json"], options);
  const rows = run.stdout.split("\n").filter(Boolean).map((line) => JSON.parse(line));
  const verdicts = Object.fromEntries(rows.map((row) => [row.case, row.verdict]));
  return { ...run, rows, verdicts };
}

/** The same without the second, watched run, for a test that is about neither it nor the solver. */
export function unwatched(folder: Folder, args: string[] = ["a"], options: CommandOptions = {}) {
  return judged(folder, [...args, "--no-traps"], options);
}

/** Asserts that a run ended with `code`, and printed something that matches each pattern. */
export function assertRun(
  run: { code: number; stdout: string; stderr: string },
  code: number,
  ...patterns: RegExp[]
) {
  const printed = run.stdout + run.stderr;
  assert.equal(run.code, code, printed);
  for (const pattern of patterns) assert.match(printed, pattern);
}

/** Waits until `holds` does. */
export async function eventually(holds: () => boolean) {
  for (const deadline = Date.now() + 120_000; !holds();) {
    assert.ok(Date.now() < deadline, `Timed out waiting for ${holds}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** Registers a test that needs /proc, a POSIX shell or signals. */
export function linuxTest(name: string, test: () => Promise<void>) {
  Deno.test(name, { ignore: Deno.build.os !== "linux" }, test);
}
