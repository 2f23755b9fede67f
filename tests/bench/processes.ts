// Times whole processes, as a judge or a user meets them. It needs a POSIX shell.
import assert from "node:assert/strict";
import { Random } from "../../mod.ts";
import { kitRoot } from "../../scripts/workspace/roots.ts";
import { workspace } from "../support/commands.ts";
import { abc007Input, mazeInput } from "./mazes.ts";
import { denoRun, denoTask, type Job, timeInTurn } from "./whole_process.ts";

const SUMS = `import { run } from "cpkit";
run((input, out) => {
  for (let n = input.int(); n > 0; n--) out.line(input.int() + input.int());
});`;
const SPLIT = `import { readFileSync } from "node:fs";
const tokens = readFileSync(0, "utf8").trim().split(/\\s+/).map(Number), sums = [];
for (let i = 0; i < tokens[0]; i++) sums.push(tokens[2 * i + 1] + tokens[2 * i + 2]);
console.log(sums.join("\\n"));`;

/** A task on one array, with its brute force and its generator: the greatest sum of a slice. */
const SLICE = {
  "solvers/slice.ts": `import { run } from "cpkit";
run((input, out) => {
  let best = 0, here = 0;
  for (const a of input.ints(input.int())) best = Math.max(best, here = Math.max(0, here + a));
  out.line(best);
});`,
  "samples/slice/naive.ts": `import { run } from "cpkit";
run((input, out) => {
  const a = input.ints(input.int());
  let best = 0;
  for (let l = 0; l < a.length; l++) {
    for (let r = l, sum = 0; r < a.length; r++) best = Math.max(best, sum += a[r]);
  }
  out.line(best);
});`,
  "samples/slice/gen.ts": `import { inputText } from "cpkit";
export function generate(random, size) {
  const n = random.int(1, size + 1);
  return inputText(n, random.ints(n, -100, 101));
}`,
};

const random = new Random(2);
using folder = workspace({ "empty.js": "", "sums.js": SUMS, "split.js": SPLIT, ...SLICE });

async function bundled(solver: string) {
  const file = folder.path(`${crypto.randomUUID()}.js`);
  await timeInTurn([{ argv: denoTask("bundle", solver, "-o", file) }], 1);
  return file;
}

function on(file: string, input: string): Job {
  const name = crypto.randomUUID();
  folder.write({ [name]: input });
  return { argv: denoRun(file), stdin: folder.path(name) };
}

async function report(jobs: Record<string, Job>, runs: number) {
  const results = await timeInTurn(Object.values(jobs), runs);
  Object.keys(jobs).forEach((name, i) => {
    console.log(
      `${name.padEnd(48)}${results[i].ms.toFixed(1).padStart(9)} ms${
        results[i].mib.toFixed(0).padStart(6)
      } MiB`,
    );
  });
  console.log();
}

const [bfs, dfs, maze, sums] = [
  await bundled("abc007_c"),
  await bundled("abc007_c_dfs"),
  await bundled("maze"),
  await bundled(folder.path("sums.js")),
];
console.log(`The bundle of abc007_c has ${Deno.statSync(bfs).size} bytes\n`);

await report({
  "an empty script": on(folder.path("empty.js"), ""),
  "abc007_c, 7 x 7": on(bfs, abc007Input(random, 7, 0.2)),
  "maze, 7 x 7": on(maze, mazeInput(random, 7, 0)),
  "deno task test-samples abc007_c": { argv: denoTask("test-samples", "abc007_c") },
}, 41);

const pairs = `2000000\n${random.array(2e6, () => random.ints(2, 0, 1e9).join(" ")).join("\n")}\n`;
const io = {
  "4 million integers in, 2 million out": on(sums, pairs),
  "the same by split and join": on(folder.path("split.js"), pairs),
};
await report(io, 7);
assert.equal(
  new Set(Object.values(io).map(({ stdin }) => Deno.readTextFileSync(`${stdin}.out`))).size,
  1,
);

await report({
  "abc007_c, open 4000 x 4000": on(bfs, abc007Input(random, 4000, 0)),
  "abc007_c, 4000 x 4000, a quarter walls": on(bfs, abc007Input(random, 4000, 0.25)),
  ...Object.fromEntries(
    [50, 100, 200].map((
      side,
    ) => [`abc007_c_dfs, open ${side} x ${side}`, on(dfs, abc007Input(random, side, 0))]),
  ),
  ...Object.fromEntries(
    [500, 1000, 2000, 3162].map((
      side,
    ) => [`maze, open ${side} x ${side}`, on(maze, mazeInput(random, side, 0))]),
  ),
  ...Object.fromEntries([3, 200].map((k) => [
    `maze, 2000 x 2000 stars, K = ${k}`,
    on(maze, mazeInput(random, 2000, 0, k).replaceAll(".", "*")),
  ])),
  "maze, open 2000 x 2000, K = 1500": on(maze, mazeInput(random, 2000, 0, 1500)),
}, 3);

const solver = Deno.readTextFileSync(`${kitRoot}/solvers/abc007_c.ts`).replace(
  "../mod.ts",
  "cpkit",
);
folder.write({ "open.in": abc007Input(random, 200, 0) });
const edited = (task: string, ...flags: string[]): Job => ({
  argv: denoTask(task, folder.path("a.ts"), "--samples", "samples/abc007_c", ...flags),
  before: () => folder.write({ "a.ts": `${solver}// ${crypto.randomUUID()}\n` }),
});
const stressed = (cases: number, ...args: string[]): Job => ({
  argv: denoTask("stress", ...args, "--cases", `${cases}`, "--seed", "1"),
});
await report({
  "test-samples, after an edit": edited("test-samples"),
  "the same with --no-traps": edited("test-samples", "--no-traps"),
  "a checked bundle, after an edit": edited("bundle", "-o", folder.path("a.js")),
  "stress on one array, 100,000 cases": stressed(1e5, folder.path("solvers/slice.ts")),
  "stress on one array, 500,000 cases": stressed(5e5, folder.path("solvers/slice.ts")),
  "stress abc007_c_dfs, 100,000 cases": stressed(1e5, "abc007_c_dfs", "--naive", "abc007_c"),
  "explain abc007_c, 200 x 200, as a page": {
    argv: denoTask("explain", "abc007_c", folder.path("open.in"), "-o", folder.path("a.html")),
  },
}, 5);
