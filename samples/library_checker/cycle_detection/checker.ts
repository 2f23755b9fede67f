import { type Checker, Graph, topologicalSort } from "../../../mod.ts";

export const check: Checker = ({ input, output }) => {
  const n = input.int(), m = input.int(), { from, to } = input.edges(m, { base: 0 });
  const length = output.int();
  if (length === -1) {
    return topologicalSort(Graph.directed(n, { from, to })) ? undefined : "there is a cycle";
  }
  if (length < 1 || length > m) return `no cycle has ${length} edges`;
  const cycle = output.ints(length);
  if (cycle.some((edge) => edge < 0 || edge >= m)) return "an edge does not exist";
  if (new Set(cycle).size < length) return "an edge is used twice";
  const gap = cycle.findIndex((edge, i) => to[edge] !== from[cycle[(i + 1) % length]]);
  if (gap !== -1) return `edge ${cycle[gap]} does not lead to the next`;
};
