// A queue with two ends, read by position.

import { Deque, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const deque = new Deque();
  for (let queries = input.int(); queries > 0; queries--) {
    const type = input.int();
    if (type === 0) deque.pushFront(input.int());
    else if (type === 1) deque.pushBack(input.int());
    else if (type === 2) deque.popFront();
    else if (type === 3) deque.popBack();
    else out.line(deque.get(input.int()));
  }
}

if (import.meta.main) run(solve);
