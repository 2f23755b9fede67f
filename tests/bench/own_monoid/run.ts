// Times a user's own lazy monoid against C++, as whole processes in turn: ABC357 F at its largest,
// N = Q = 200,000. It needs g++ and a POSIX shell.
import assert from "node:assert/strict";
import { Random } from "../../../mod.ts";
import { workspace } from "../../support/commands.ts";
import { BoundTable } from "../bound_table.ts";
import { denoRun, denoTask, timeInTurn } from "../whole_process.ts";

const N = 200_000, RUNS = 5, BOUNDS = { fields: 1.5, objects: 2.5 };

function input() {
  const random = new Random(1), row = () => random.ints(N, 0, 1e9).join(" ");
  const queries = random.array(N, () => {
    const type = random.int(1, 4), [l, r] = random.ints(2, 1, N + 1).sort((a, b) => a - b);
    return type === 3 ? `3 ${l} ${r}` : `${type} ${l} ${r} ${random.int(1, 1e9)}`;
  });
  return `${N} ${N}\n${row()}\n${row()}\n${queries.join("\n")}\n`;
}

const text = input(), solvers = Object.keys(BOUNDS), source = import.meta.dirname;
using folder = workspace(
  Object.fromEntries(["plain", ...solvers].map((name) => [`${name}.in`, text])),
);
await timeInTurn([
  { argv: ["g++", "-O2", "-o", folder.path("plain"), `${source}/plain.cpp`] },
  ...solvers.map((name) => ({
    argv: denoTask(
      "bundle",
      `${source}/${name}.ts`,
      "--no-verify",
      "-o",
      folder.path(`${name}.js`),
    ),
  })),
], 1);

const jobs = [
  { argv: [folder.path("plain")], stdin: folder.path("plain.in") },
  ...solvers.map((name) => ({
    argv: denoRun(folder.path(`${name}.js`)),
    stdin: folder.path(`${name}.in`),
  })),
];
const [plain, ...results] = await timeInTurn(jobs, RUNS);
const [expected, ...outputs] = jobs.map(({ stdin }) => Deno.readTextFileSync(`${stdin}.out`));
assert.ok(outputs.every((output) => output === expected), "The answers differ");

const table = new BoundTable("cpkit, ms", "C++, ms", "Ratio");
Object.entries(BOUNDS).forEach(([name, bound], i) => {
  const { ms } = results[i],
    figures = [ms.toFixed(0), plain.ms.toFixed(0), (ms / plain.ms).toFixed(2)];
  table.row(name, figures, { [`${bound} times`]: ms <= bound * plain.ms });
});
table.end();
