import { inputText, type Random, randomGraph } from "../../../mod.ts";

const N = 500_000;
const instance = (n: number, edges: number[][]) => inputText([n, edges.length, 0, n - 1], edges);

export const problems: Record<string, Record<string, (random: Random) => string>> = {
  shortest_path: {
    random: (random) =>
      instance(N / 4, randomGraph(random, N / 4, N, { directed: true, weights: [0, 1e9] })),
    path: (random) => instance(N, random.array(N - 1, (v) => [v, v + 1, 1e9])),
    star: (random) =>
      instance(N, random.array(N - 1, (v) => [0, v + 1, v === N - 2 ? 1e9 : random.int(0, 1e9)])),
    zero_weights: (random) =>
      instance(N / 4, randomGraph(random, N / 4, N, { directed: true, weights: [0, 1] })),
    // Each vertex that is settled finds a shorter way to every later one.
    dense_improving: (random) =>
      instance(
        1000,
        random.array(999, (u) => random.array(999 - u, (gap) => [u, u + gap + 1, 2 * gap + 1]))
          .flat(),
      ),
  },
};
