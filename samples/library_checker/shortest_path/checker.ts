import type { Checker } from "../../../mod.ts";

export const check: Checker = ({ input, output, expected }) => {
  const [n, m, start, goal] = input.ints(4), weights = new Map<number, number>();
  for (let i = 0; i < m; i++) {
    const key = input.int() * n + input.int();
    weights.set(key, Math.min(weights.get(key) ?? Infinity, input.int()));
  }
  const cost = output.int(), best = expected?.int() ?? cost;
  if (cost !== best) return `the least cost is ${best}, not ${cost}`;
  if (cost === -1) return;
  const seen = new Set([start]);
  let at = start, total = 0;
  for (let edges = output.int(); edges > 0; edges--) {
    const from = output.int(), to = output.int(), weight = weights.get(from * n + to);
    if (from !== at) return `the edge from ${from} does not follow on from ${at}`;
    if (to < 0 || to >= n || weight === undefined) return `no edge goes from ${from} to ${to}`;
    if (seen.has(to)) return `vertex ${to} is on the path twice`;
    seen.add(at = to);
    total += weight;
  }
  if (at !== goal) return `the path ends at ${at}, not ${goal}`;
  if (total !== cost) return `the path costs ${total}, not ${cost}`;
};
