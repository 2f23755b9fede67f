// Times every way to run one workload, and prints each one's least time as JSON. The ways take turns,
// so that a busy spell hits them alike.
import assert from "node:assert/strict";
import { registered } from "../workload.ts";

const ROUNDS = 10;
// A way that is this far behind after the first rounds is not run again.
const FIRST_ROUNDS = 3, HOPELESS = 2;

const [url, group] = Deno.args;
await import(url);
const { make, ways } = registered.get(group)!, input = make() as never;
const least: Record<string, number> = {};
let expected: unknown;
for (let round = 0; round < ROUNDS; round++) {
  const bestRival = Math.min(...Object.values(least).slice(1));
  for (const [name, run] of ways) {
    if (round >= FIRST_ROUNDS && name !== "cpkit" && least[name] > HOPELESS * bestRival) continue;
    const began = performance.now(), checksum = run(input), ms = performance.now() - began;
    assert.deepEqual(checksum, expected ??= checksum, `${name} gives another checksum`);
    least[name] = Math.min(least[name] ?? Infinity, ms);
  }
}
console.log(JSON.stringify(least));
