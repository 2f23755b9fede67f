// Runs each reader method, structure and command on a usual input and on ten times as much, and
// prints how its time and memory grow. It needs Linux. Operands choose cases by a part of the name.
import { Random } from "../../../mod.ts";
import { listener } from "../../scripts/problems/support.ts";
import { workspace } from "../../support/commands.ts";
import { peakMemory } from "../../../scripts/cli/process_tree.ts";
import { kitRoot } from "../../../scripts/workspace/roots.ts";
import { abc007Input, mazeInput } from "../mazes.ts";
import { denoRun, timeInTurn } from "../whole_process.ts";
import { cases } from "./library.ts";

type Measure = (scale: number) => Promise<{ ms: number; mib: number }>;

const random = new Random(1);
const ECHO = `import { run } from "cpkit";
run((input, out) => { while (!input.eof()) out.line(input.int()); });`;

function library(name: string): Measure {
  return async (scale) => {
    const [{ stdout }] = await timeInTurn([{
      argv: denoRun(
        "--v8-flags=--expose-gc,--single-threaded-gc",
        `${import.meta.dirname}/library.ts`,
        name,
        `${200_000 * scale}`,
      ),
    }], 1);
    const [ms, mib] = stdout.split(" ").map(Number);
    return { ms, mib };
  };
}

/** A command in a workspace of its own. Its memory is that of all its processes together. */
function command(plan: (scale: number) => [args: string, files?: Record<string, string>]): Measure {
  return async (scale) => {
    const [args, files] = plan(scale);
    using folder = workspace({ "solvers/a.js": ECHO, "input": "", ...files });
    const argv = [
      Deno.execPath(),
      "run",
      "-A",
      `--config=${kitRoot}/deno.json`,
      `${kitRoot}/scripts/cpkit.ts`,
      ...args.split(" "),
    ];
    const job = {
      argv: ["env", "-u", "INIT_CWD", ...argv],
      cwd: folder.root,
      stdin: folder.path("input"),
    };
    return (await timeInTurn([job], 1))[0];
  };
}

const samples = (count: number, lines: number) =>
  Object.fromEntries(
    random.array(
      2 * count,
      (i) => [`samples/a/${i >> 1}.${i % 2 ? "out" : "in"}`, "123456789\n".repeat(lines)],
    ),
  );
const side = (cells: number) => Math.floor(Math.sqrt(cells));

const measures: Record<string, Measure> = {
  ...Object.fromEntries(Object.keys(cases).map((name) => [name, library(name)])),
  "test-samples, 20 cases": command((scale) => ["test-samples a", samples(20 * scale, 1)]),
  "test-samples, 5 MB of output": command((
    scale,
  ) => ["test-samples a", samples(1, 500_000 * scale)]),
  "bench, 2 cases": command((scale) => ["bench a", samples(2 * scale, 1)]),
  "run, 5 MB": command((scale) => ["run a", { input: "123456789\n".repeat(500_000 * scale) }]),
  "bundle, 1000 lines": command((
    scale,
  ) => ["bundle b", {
    "solvers/b.ts": random.array(1000 * scale, (i) => `console.log(${i});\n`).join(""),
  }]),
  "stress, 10,000 cases": command((scale) => [
    `stress a --naive ${kitRoot}/solvers/library_checker/many_aplusb.ts --gen gen.js --cases ${
      10_000 * scale
    }`,
    {
      "solvers/a.js":
        'import { run } from "cpkit"; export const solve = (i, o) => o.line(i.int() * i.int() + i.int()); if (import.meta.main) run(solve);',
      "gen.js": "export const generate = (random) => `1 ${random.ints(2, 0, 1e9).join(' ')}`;",
    },
  ]),
  "explain abc007_c, 10,000 cells": command((
    scale,
  ) => ["explain abc007_c m -o m.html", { m: abc007Input(random, side(10_000 * scale), 0.2) }]),
  "explain maze, 1000 cells": command((
    scale,
  ) => ["explain maze m -o m.html", { m: mazeInput(random, side(1000 * scale), 0.15) }]),
  "new, 1 MB of samples": command((scale) => ["new page.html", {
    "page.html":
      `<title>A - Sum</title><a href="/contests/abc001/submit?taskScreenName=abc001_a"></a><div id="task-statement">${
        ["Input", "Output"].map((kind) =>
          `<h3>Sample ${kind} 1</h3><pre>${"123456789\n".repeat(50_000 * scale)}</pre>`
        ).join("")
      }</div>`,
  }]),
  "listen, 1 MB of samples": async (scale) => {
    using folder = workspace();
    await using server = await listener(folder);
    const text = "123456789\n".repeat(50_000 * scale), began = performance.now();
    const status = await server.post({
      name: "A",
      url: "https://judge.example/a",
      tests: [{ input: text, output: text }],
    });
    if (status !== 200) throw new Error(`The listener answered ${status}`);
    return { ms: performance.now() - began, mib: peakMemory(server.pid) / 1024 };
  },
};

console.log(`${"".padEnd(32)}      ms    at 10x   growth      MiB   at 10x`);
for (const [name, measure] of Object.entries(measures)) {
  if (Deno.args.length > 0 && !Deno.args.some((part) => name.includes(part))) continue;
  const usual = await measure(1), tenfold = await measure(10);
  const figures = [usual.ms, tenfold.ms, tenfold.ms / usual.ms, usual.mib, tenfold.mib];
  console.log(name.padEnd(31) + figures.map((figure) => figure.toFixed(1).padStart(9)).join(""));
}
