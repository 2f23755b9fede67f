// Runs the Library Checker solvers at their problems' limits, and prints each one's slowest shape.
// Usage: deno task bench-full-size [problem...]. It also uses each runtime that is named in
// CPKIT_NODE, CPKIT_NODE15 or CPKIT_BUN.
import { Random } from "../../../mod.ts";
import { Folder, runCommand } from "../../support/commands.ts";
import { judgeRuntimes } from "../../support/runtimes.ts";
import * as graphs from "./graphs.ts";
import * as math from "./math.ts";
import * as search from "./search.ts";
import * as strings from "./strings.ts";
import * as structures from "./structures.ts";
import * as trees from "./trees.ts";

const problems = Object.fromEntries(
  [graphs, math, search, strings, structures, trees].flatMap((area) =>
    Object.entries(area.problems)
  ),
);
const runtimes = Object.entries({
  "atcoder": Deno.execPath(),
  "atcoder-node": judgeRuntimes["atcoder-node"],
  "codeforces": judgeRuntimes.codeforces,
  "atcoder-bun": judgeRuntimes["atcoder-bun"],
}).filter(([, program]) => program);

interface Result {
  case: string;
  verdict: string;
  timeMs: number;
  memoryKib: number;
}

async function measure(problem: string, folder: Folder, target: string, program: string) {
  const flags = { samples: folder.root, target, runtime: program, jobs: 1, "time-limit": 20 };
  const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
  const { code, stdout, stderr } = await runCommand("test_samples", [
    `library_checker/${problem}`,
    "--json",
    ...args,
  ]);
  if (code !== 0) throw new Error(`${problem} failed on ${target}:\n${stdout}${stderr}`);
  const results = stdout.trim().split("\n").map((line): Result => JSON.parse(line));
  const slowest = results.reduce((a, b) => a.timeMs > b.timeMs ? a : b);
  return { ...slowest, mib: Math.max(...results.map((result) => result.memoryKib)) / 1024 };
}

const row = (name: string, shape: string, cells: string[]) =>
  console.log(name.padEnd(32) + shape.padEnd(28) + cells.map((cell) => cell.padStart(14)).join(""));

row("problem", "slowest shape on Deno", ["MiB on Deno", ...runtimes.map(([target]) => target)]);
for (const problem of Deno.args.length > 0 ? Deno.args : Object.keys(problems).sort()) {
  using folder = new Folder();
  for (const [shape, generate] of Object.entries(problems[problem])) {
    folder.write({ [`${shape}.in`]: generate(new Random(1)) });
  }
  const results = [];
  for (const [target, program] of runtimes) {
    results.push(await measure(problem, folder, target, program!));
  }
  row(problem, results[0].case, [
    results[0].mib.toFixed(0),
    ...results.map(({ timeMs }) => `${timeMs.toFixed(0)} ms`),
  ]);
}
