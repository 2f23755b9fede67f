// Times a user's own lazy monoid against C++, as whole processes in turn: ABC357 F at its largest,
// N = Q = 200,000. The bounds are against plain.cpp, the faster of the two. It needs g++ and a POSIX
// shell.
import assert from "node:assert/strict";
import { Random } from "../../../mod.ts";
import { workspace } from "../../support/commands.ts";
import { BoundTable } from "../bound_table.ts";
import { denoRun, denoTask, timeInTurn } from "../whole_process.ts";

const N = 200_000, RUNS = 5, BOUNDS = { fields: 1.5, objects: 2.5 };
const PEERS = ["plain", "generic"];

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
  Object.fromEntries([...PEERS, ...solvers].map((name) => [`${name}.in`, text])),
);
await timeInTurn([
  ...PEERS.map((name) => ({
    argv: ["g++", "-O2", "-o", folder.path(name), `${source}/${name}.cpp`],
  })),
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
  ...PEERS.map((name) => ({ argv: [folder.path(name)], stdin: folder.path(`${name}.in`) })),
  ...solvers.map((name) => ({
    argv: denoRun(folder.path(`${name}.js`)),
    stdin: folder.path(`${name}.in`),
  })),
];
const [plain, generic, ...results] = await timeInTurn(jobs, RUNS);
const [expected, ...outputs] = jobs.map(({ stdin }) => Deno.readTextFileSync(`${stdin}.out`));
assert.ok(outputs.every((output) => output === expected), "The answers differ");

const table = new BoundTable("cpkit, ms", "Plain C++, ms", "Ratio", "Generic C++, ms", "Ratio");
Object.entries(BOUNDS).forEach(([name, bound], i) => {
  const { ms } = results[i];
  const against = [plain, generic].flatMap((
    peer,
  ) => [peer.ms.toFixed(0), (ms / peer.ms).toFixed(2)]);
  table.row(name, [ms.toFixed(0), ...against], { [`${bound} times`]: ms <= bound * plain.ms });
});
table.end();
