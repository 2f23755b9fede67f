// Pushes and pops, each on any earlier version of a queue.

import { PersistentQueue, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const versions = [new PersistentQueue()];
  for (let queries = input.int(); queries > 0; queries--) {
    const type = input.int(), queue = versions[input.int() + 1].clone();
    if (type === 0) queue.pushBack(input.int());
    else out.line(queue.popFront());
    versions.push(queue);
  }
}

if (import.meta.main) run(solve);
