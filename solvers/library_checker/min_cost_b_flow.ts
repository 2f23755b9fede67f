// The cheapest flow that meets supplies and lower bounds, and its dual.

import { BoundedFlow, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), m = input.int(), network = new BoundedFlow(n, { zero: 0n });
  for (let v = 0; v < n; v++) network.addSupply(v, input.int());
  for (const [from, to, lower, upper, cost] of input.rows(m, 5)) {
    network.addEdge(from, to, lower, upper, cost);
  }
  const best = network.solve();
  if (best) out.lines([best.cost, ...best.potentials, ...best.flows]);
  else out.line("infeasible");
}

if (import.meta.main) run(solve);
