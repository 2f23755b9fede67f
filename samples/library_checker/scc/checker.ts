import { type Checker, Graph, stronglyConnectedComponents } from "../../../mod.ts";

export const check: Checker = ({ input, output, expected }) => {
  const n = input.int(), edges = input.edges(input.int(), { base: 0 });
  const count = output.int(), groupOf = new Int32Array(n).fill(-1);
  for (let group = 0; group < count; group++) {
    const size = output.int();
    if (size < 1) return `component ${group} is empty`;
    for (let i = 0; i < size; i++) {
      const v = output.int();
      if (groupOf[v] !== -1) return `vertex ${v} is unknown or listed twice`;
      groupOf[v] = group;
    }
  }
  if (groupOf.includes(-1)) return `vertex ${groupOf.indexOf(-1)} is in no component`;
  const back = edges.from.findIndex((from, i) => groupOf[from] > groupOf[edges.to[i]]);
  if (back !== -1) return `edge ${back} leads to an earlier component`;
  // With no edge leading back, each group is a union of components, so equal counts settle it.
  const right = expected?.int() ?? stronglyConnectedComponents(Graph.directed(n, edges)).count;
  if (count !== right) return `there are ${right} components, not ${count}`;
};
