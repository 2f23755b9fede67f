import { biconnectedComponents, type Checker, Graph, type Reader } from "../../../mod.ts";

/** Why the `output` does not list the `right` groups, in any order. */
export function compareGroups(output: Reader, right: number[][]): string | undefined {
  const key = (group: number[]) => group.sort((a, b) => a - b).join(" ");
  const count = output.int(), missing = new Set(right.map(key));
  if (count !== right.length) return `there are ${right.length} components, not ${count}`;
  for (let id = 0; id < count; id++) {
    if (!missing.delete(key(output.ints(output.int())))) {
      return `group ${id} is no component, or is listed twice`;
    }
  }
}

/** The groups of an expected output. */
export function readGroups(expected: Reader | undefined): number[][] | undefined {
  return expected && Array.from({ length: expected.int() }, () => expected.ints(expected.int()));
}

export const check: Checker = ({ input, output, expected }) => {
  const n = input.int(), graph = Graph.undirected(n, input.edges(input.int(), { base: 0 }));
  return compareGroups(output, readGroups(expected) ?? biconnectedComponents(graph).groups());
};
