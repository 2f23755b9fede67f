// What `score` adds to its solvers' own time: deno run -A FILE [seeds] [seconds a case] [jobs]

import { workspace } from "../support/commands.ts";
import { kitRoot } from "../../scripts/workspace/roots.ts";

const [seeds = "1000", seconds = "0.2", jobs = `${navigator.hardwareConcurrency}`] = Deno.args;
const source = Deno.readTextFileSync(`${kitRoot}/solvers/tour.ts`);
using folder = workspace({
  "solvers/a.ts": source.replace("../mod.ts", "cpkit").replace("(0.2)", `(${seconds})`),
});
const score = (seeds: string) =>
  folder.run("score", [
    "a",
    "--samples",
    `${kitRoot}/samples/tour`,
    "--seeds",
    seeds,
    "-j",
    jobs,
    "--json",
  ]);

await score("1");
const began = performance.now(), { code, stdout, stderr } = await score(seeds);
const wall = (performance.now() - began) / 1000;
if (code) throw new Error(stderr);
const times: number[] = stdout.trim().split("\n").map((line) => JSON.parse(line).timeMs);
const own = times.reduce((sum, ms) => sum + ms) / 1000 / +jobs;
console.log(`${times.length} seeds, ${jobs} at a time: ${wall.toFixed(1)} s`);
console.log(
  `The solvers' own time: ${own.toFixed(1)} s. Added: ${(100 * (wall / own - 1)).toFixed(1)}%`,
);
