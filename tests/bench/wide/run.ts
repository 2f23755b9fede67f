// Times each workload on numbers and on bigints, each in a fresh process, and prints the best of
// three runs. On Deno, bigints may take 1.5 times as long. Node 15.8 and Bun are timed where
// CPKIT_NODE15 and CPKIT_BUN name them, unless `--deno` is given. Operands choose workloads by a part
// of "subject: name".
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { build, stop } from "esbuild";
import { judgeRuntimes } from "../../support/runtimes.ts";
import { BoundTable, isChosen, subjectsIn } from "../bound_table.ts";
import { denoRun, timeInTurn } from "../whole_process.ts";

const RUNS = 3;

const parts = Deno.args.filter((arg) => arg !== "--deno"), denoOnly = Deno.args.includes("--deno");
const runtimes = new Map([["Deno", denoRun()]]);
const others = { "Node 15.8": judgeRuntimes.codeforces, "Bun": judgeRuntimes["atcoder-bun"] };
for (const [name, program] of Object.entries(others)) {
  if (program && !denoOnly) runtimes.set(name, [program]);
}

const folder = Deno.makeTempDirSync();
addEventListener("unload", () => Deno.removeSync(folder, { recursive: true }));

async function bundle(url: string, name: string, type: string) {
  const outfile = `${folder}/${type}.js`;
  const contents = `import { measure } from "./wide.ts";
    import { workloads } from ${JSON.stringify(fileURLToPath(url))};
    measure(workloads[${JSON.stringify(name)}], "${type}");`;
  const stdin = { contents, resolveDir: import.meta.dirname };
  await build({ stdin, outfile, bundle: true, platform: "node", target: "node15.8" });
  return outfile;
}

/** The best time of each script, which must all give one checksum. */
async function bestTimes(command: string[], scripts: string[]) {
  const jobs = scripts.map((script) => ({ argv: [...command, script] }));
  const best = scripts.map(() => Infinity);
  for (let run = 0; run < RUNS; run++) {
    const results = (await timeInTurn(jobs, 1)).map(({ stdout }) => JSON.parse(stdout));
    assert.equal(
      results[1].checksum,
      results[0].checksum,
      "The two types give different checksums",
    );
    results.forEach(({ ms }, i) => best[i] = Math.min(best[i], ms));
  }
  return best;
}

const table = new BoundTable(
  ...[...runtimes.keys()].flatMap((name) => [`${name}: numbers, ms`, "Bigints, ms", "Ratio"]),
);
for (const { subject, url } of subjectsIn(import.meta.url, "_workloads.ts")) {
  for (const name of Object.keys((await import(url)).workloads)) {
    const label = `${subject}: ${name}`;
    if (!isChosen(label, parts)) continue;
    const scripts = [await bundle(url, name, "number"), await bundle(url, name, "bigint")];
    const times = [];
    for (const command of runtimes.values()) times.push(await bestTimes(command, scripts));
    const figures = times.flatMap(([narrow, wide]) => [narrow, wide, (wide / narrow).toFixed(2)]);
    table.row(label, figures.map(String), { time: times[0][1] <= 1.5 * times[0][0] });
  }
}
table.end();
await stop();
