import { type Checker, connectedComponents, Graph } from "../../../mod.ts";
import { checkTrail } from "../eulerian_trail_directed/checker.ts";

export const check: Checker = ({ input, output }) => {
  const n = input.int(),
    m = input.int(),
    edges = input.edges(m, { base: 0 }),
    length = output.int();
  if (length === -1) {
    return connectedComponents(Graph.undirected(n, edges)).count === n - m
      ? undefined
      : "there is a cycle";
  }
  if (length < 1 || length > m) return `no cycle has ${length} edges`;
  const vertices = output.ints(length);
  if (new Set(vertices).size < length) return "a vertex is used twice";
  return checkTrail(edges, false, [...vertices, vertices[0]], output.ints(length));
};
