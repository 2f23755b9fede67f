import { BoundedFlow, type Checker } from "../../../mod.ts";

export const check: Checker = ({ input, output, expected }) => {
  const n = input.int(), m = input.int(), surplus = input.ints(n), edges = input.rows(m, 5);
  const claimed = output.word();
  if (claimed === "infeasible") {
    const network = new BoundedFlow(n);
    surplus.forEach((supply, v) => network.addSupply(v, supply));
    for (const [from, to, lower, upper] of edges) network.addEdge(from, to, lower, upper);
    return (expected ? expected.word() !== claimed : network.solve())
      ? "there is a flow"
      : undefined;
  }
  // A flow and potentials that agree prove each other optimal.
  const potentials = output.ints(n);
  if (potentials.some((p) => Math.abs(p) > 1e15)) return "a potential is past 10^15";
  let total = 0n;
  for (const [i, [from, to, lower, upper, cost]] of edges.entries()) {
    const flow = output.int(), excess = cost + potentials[from] - potentials[to];
    if (flow < lower || flow > upper) return `edge ${i} is out of its bounds`;
    if (excess > 0 && flow > lower || excess < 0 && flow < upper) {
      return `edge ${i} disagrees with the potentials`;
    }
    surplus[from] -= flow, surplus[to] += flow;
    total += BigInt(flow) * BigInt(cost);
  }
  if (surplus.some((left) => left !== 0)) return "a supply is not met";
  if (String(total) !== claimed) return `the flow costs ${total}, not ${claimed}`;
};
