// After its first batches a worker is a process that has served others.
import assert from "node:assert/strict";
import { Random } from "../../../mod.ts";
import { drawsOf } from "../../../scripts/stress/schedule.ts";
import { SEEDS } from "../../../scripts/workers/generator.ts";
import { workspace } from "../../support/commands.ts";
import { assertRun, HANG, jsSolver } from "../../support/judging.ts";

const COUNT = 20_000;
const schedule = { firstSeed: new Random(1).int(0, SEEDS), count: COUNT, maxSize: 100 };
const inputOf = (i: number) => new Random(drawsOf(schedule, i - 1, 1)[0].seed).int(1e14, 1e15);

async function stress(body: string, ...flags: string[]) {
  using folder = workspace({
    "solvers/a.js": jsSolver(`const n = input.int(); ${body}`),
    "samples/a/gen.ts": "export const generate = (random) => `${random.int(1e14, 1e15)}\\n`;",
  });
  return await folder.run("stress", ["a", "--seed", "1", "--cases", `${COUNT}`, ...flags]);
}

Deno.test("a late trap is put down to its own case", async () => {
  const n = inputOf(17_500), run = await stress(`out.line(n === ${n} ? n * n % 7 : 0);`);
  assertRun(run, 0, new RegExp(`on this input, of size \\d+\n +${n}\n20000 cases ran .*1 trap`));
});

Deno.test("a late hang is put down to its own case", async () => {
  const body = `if (n === ${inputOf(19_000)}) ${HANG}`;
  assertRun(await stress(body, "--no-traps", "--time-limit", "1.5"), 1, /Case 19000 failed[^]*TLE/);
});

Deno.test("state that shows on the first case of a later batch is taken for state", async () => {
  const body = `globalThis.seen = (globalThis.seen ?? 0) + 1;
    if (n === ${inputOf(16_885)} && seen > 1) throw 0; out.line(0);`;
  const run = await stress(body, "--no-traps");
  assertRun(run, 0, /20000 cases ran/);
  assert.doesNotMatch(run.stdout, /as processes/);
});
