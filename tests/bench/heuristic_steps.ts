// Prints the time and the allocation of one step of each tool for heuristic contests.
// deno run -A --v8-flags=--min-semi-space-size=1024,--max-semi-space-size=1024 FILE
// With so much room no collection runs, and the growth of the heap is all that was allocated.

import { Annealing, beamSearch, Deadline } from "../../mod.ts";

const STEPS = 5_000_000, deadline = new Deadline(3600);

function anneal(annealing: Annealing) {
  for (let i = 0; i < STEPS && annealing.next(); i++) annealing.accepts(1 - i % 97 / 3);
}

const workloads: Record<string, () => void> = {
  "Deadline.passed": () => {
    for (let i = 0; i < STEPS && !deadline.passed(); i++);
  },
  "Annealing, by steps": () => anneal(new Annealing({ hot: 10, cold: 1, steps: STEPS })),
  "Annealing, to a deadline": () => anneal(new Annealing({ hot: 10, cold: 1, deadline })),
  "beamSearch, an offer": () =>
    beamSearch({
      width: 1000,
      depth: STEPS / 10_000,
      deadline,
      create: () => new Int32Array(2),
      expand(state, offer) {
        for (let move = 0; move < 10; move++) {
          const hash = Math.imul(state[1] + move + 1, 0x2545f491) >> 2;
          offer(move, state[0] + (hash >>> 24), hash);
        }
      },
      advance(next, state, move) {
        next[1] = Math.imul(state[1] + move + 1, 0x2545f491) >> 2;
        next[0] = state[0] + (next[1] >>> 24);
      },
    }),
  "One small object, to compare": () => {
    const kept = [{}];
    for (let i = 0; i < STEPS; i++) kept[0] = { i };
  },
};

for (const [name, work] of Object.entries(workloads)) {
  for (let i = 0; i < 2; i++) work();
  const before = Deno.memoryUsage().heapUsed, began = performance.now();
  work();
  const ns = (performance.now() - began) * 1e6 / STEPS;
  const bytes = (Deno.memoryUsage().heapUsed - before) / STEPS;
  console.log(`${name.padEnd(30)}${ns.toFixed(0).padStart(5)} ns${bytes.toFixed(2).padStart(8)} B`);
}
