import { type Checker, eulerTrail, Graph } from "../../../mod.ts";

/** Why `edges` do not lead through `vertices`, each edge once. */
export function checkTrail(
  { from, to }: { from: Int32Array; to: Int32Array },
  directed: boolean,
  vertices: number[],
  edges: number[],
): string | undefined {
  if (new Set(edges).size < edges.length) return "an edge is used twice";
  const joins = (edge: number, u: number, v: number) => from[edge] === u && to[edge] === v;
  for (const [i, edge] of edges.entries()) {
    const u = vertices[i], v = vertices[i + 1];
    if (!joins(edge, u, v) && (directed || !joins(edge, v, u))) {
      return `edge ${edge} does not lead from ${u} to ${v}`;
    }
  }
}

/** The checker for either kind of graph. */
export function checkerOf(directed: boolean): Checker {
  return ({ input, output, expected }) => {
    for (let cases = input.int(); cases > 0; cases--) {
      const n = input.int(), m = input.int(), edges = input.edges(m, { base: 0 });
      const graph = directed ? Graph.directed(n, edges) : Graph.undirected(n, edges);
      const exists = expected ? expected.word() === "Yes" : eulerTrail(graph) !== undefined;
      const right = exists ? "Yes" : "No";
      if (output.word() !== right) return `the answer is ${right}`;
      if (!exists) continue;
      expected?.ints(2 * m + 1);
      const vertices = output.ints(m + 1);
      if (vertices[0] < 0 || vertices[0] >= n) return `vertex ${vertices[0]} does not exist`;
      const fault = checkTrail(edges, directed, vertices, output.ints(m));
      if (fault) return fault;
    }
  };
}

export const check: Checker = checkerOf(true);
