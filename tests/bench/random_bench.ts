import { Random, randomGraph, randomGrid, randomTree } from "../../algorithms/random/mod.ts";
import { workload } from "./workload.ts";

const generate = (name: string, make: (random: Random) => unknown[]) =>
  workload(name, () => 1, (seed) => make(new Random(seed)).at(-1));

generate("random integers", (random) => random.ints(500_000, 0, 1e9));
generate("random permutation", (random) => random.permutation(500_000));
generate("random tree", (random) => randomTree(random, 100_000));
generate("random graph", (random) => randomGraph(random, 20_000, 50_000, { connected: true }));
generate("random grid", (random) => randomGrid(random, 500, 500));
