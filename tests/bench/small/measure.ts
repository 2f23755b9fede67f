// Measures one workload of one file in this fresh process, and prints the figures as JSON.
import assert from "node:assert/strict";
import { drop, registered, type Run } from "./small.ts";

declare const gc: () => void;

function timed(run: Run) {
  gc();
  const began = performance.now(), checksum = run(drop);
  return { ms: performance.now() - began, checksum };
}

function mibInUse() {
  // The second collection finishes freeing the buffers that the first found dead.
  gc(), gc();
  const { heapUsed, external } = Deno.memoryUsage();
  return (heapUsed + external) / 2 ** 20;
}

const held: unknown[] = [];

function mibHeld(run: Run) {
  held.length = 0;
  const before = mibInUse();
  run((value) => (held.push(value), value));
  return held.length ? mibInUse() - before : 0;
}

const [file, name] = Deno.args;
await import(file);
const runs = registered.get(name)!(), kit = timed(runs.kit), plain = timed(runs.plain);
assert.equal(kit.checksum, plain.checksum, "The two ways give different checksums");
console.log(JSON.stringify([kit.ms, plain.ms, mibHeld(runs.kit), mibHeld(runs.plain)]));
