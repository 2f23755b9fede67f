import { type Checker, Graph, twoEdgeConnectedComponents } from "../../../mod.ts";
import { compareGroups, readGroups } from "../biconnected_components/checker.ts";

export const check: Checker = ({ input, output, expected }) => {
  const n = input.int(), graph = Graph.undirected(n, input.edges(input.int(), { base: 0 }));
  return compareGroups(output, readGroups(expected) ?? twoEdgeConnectedComponents(graph).groups());
};
