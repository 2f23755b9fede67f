// Times every way to run one workload, and prints each one's least time as JSON. The ways take turns,
// so that a busy spell hits them alike.
import assert from "node:assert/strict";
import { registered } from "../workload.ts";

const ROUNDS = 8;
// A rival that takes twice as long as another is not run again once it has had this many ms.
const WARM = 400;

const [url, group] = Deno.args;
await import(url);
const { make, ways } = registered.get(group)!, input = make() as never;
const least: Record<string, number> = {}, spent: Record<string, number> = {};
let expected: unknown;
for (let round = 0; round < ROUNDS; round++) {
  const bestRival = Math.min(...Object.values(least).slice(1));
  for (const [name, run] of ways) {
    if (name !== "cpkit" && spent[name] > WARM && least[name] > 2 * bestRival) continue;
    const began = performance.now(), checksum = run(input), ms = performance.now() - began;
    assert.deepEqual(checksum, expected ??= checksum, `${name} gives another checksum`);
    least[name] = Math.min(least[name] ?? Infinity, ms);
    spent[name] = (spent[name] ?? 0) + ms;
  }
}
console.log(JSON.stringify(least));
