// Library Checker's tree problems at their limits.

import { inputText, type Random, randomTree } from "../../../mod.ts";

const N = 500_000, P = 998244353;

type Generator = (random: Random) => string;

// One generator for each shape of tree.
function onEveryShape(
  n: number,
  text: (random: Random, edges: number[][]) => string,
): Record<string, Generator> {
  const shapes = ["uniform", "path", "star", "binary", "caterpillar"] as const;
  return Object.fromEntries(shapes.map((shape): [string, Generator] => [
    shape === "uniform" ? "random" : shape,
    (random) => text(random, randomTree(random, n, { shape })),
  ]));
}

function lca(parentOf: (v: number, random: Random) => number): Generator {
  return (random) =>
    inputText(
      [N, N],
      random.array(N - 1, (i) => parentOf(i + 1, random)),
      random.array(N, () => random.distinct(2, 0, N).sort((a, b) => a - b)),
    );
}

export const problems: Record<string, Record<string, Generator>> = {
  lca: {
    random: lca((v, random) => random.int(0, v)),
    path: lca((v) => v - 1),
    star: lca(() => 0),
    binary: lca((v) => v - 1 >> 1),
  },
  tree_diameter: onEveryShape(
    N,
    (random, edges) => inputText(N, edges.map((edge) => [...edge, random.int(1, 1e9)])),
  ),
  jump_on_tree: onEveryShape(N, (random, edges) => {
    const query = () => [...random.ints(2, 0, N), random.int(0, random.pick([16, 512, N]))];
    return inputText([N, N], edges, random.array(N, query));
  }),
  vertex_add_path_sum: onEveryShape(N, (random, edges) => {
    const query = () =>
      random.chance(0.1) ? [0, random.int(0, N), random.int(0, 1e9)] : [1, ...random.ints(2, 0, N)];
    return inputText([N, N], random.ints(N, 0, 1e9), edges, random.array(N, query));
  }),
  tree_path_composite_sum: onEveryShape(200_000, (random, edges) => {
    const rows = edges.map((edge) => [...edge, ...random.ints(2, 1, P)]);
    return inputText(200_000, random.ints(200_000, 0, P), rows);
  }),
};
