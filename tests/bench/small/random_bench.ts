import { inputText, Random, randomGraph, randomGrid, randomTree } from "../../../mod.ts";
import { small } from "./small.ts";

// The generator that is usually written by hand, mulberry32. The two give different values, so a
// checksum counts only how many were made.
const plainRandom = (state: number) => (bound: number) => {
  let t = state = state + 0x6d2b79f5 | 0;
  t = Math.imul(t ^ t >>> 15, t | 1);
  t ^= t + Math.imul(t ^ t >>> 7, t | 61);
  return ((t ^ t >>> 14) >>> 0) % bound;
};
const seed = (random: Random) => random.int(0, 1e9);
const times = <T>(n: number, make: (i: number) => T) => new Array(n).fill(0).map((_, i) => make(i));

small(
  "Random",
  seed,
  (seed, hold) => hold(new Random(seed)).ints(5, 0, 100).length,
  (seed, hold) => {
    const draw = hold(plainRandom(seed));
    return times(5, () => draw(100)).length;
  },
);

small("randomTree", seed, (seed) => randomTree(new Random(seed), 5).length, (seed) => {
  const draw = plainRandom(seed);
  return times(4, (v) => [draw(v + 1), v + 1]).length;
});

small("randomGraph", seed, (seed) => randomGraph(new Random(seed), 4, 5).length, (seed) => {
  const draw = plainRandom(seed), edges = new Map<number, number[]>();
  while (edges.size < 5) {
    const u = draw(4), v = draw(4);
    if (u < v) edges.set(4 * u + v, [u, v]);
  }
  return [...edges.values()].length;
});

small("randomGrid", seed, (seed) => randomGrid(new Random(seed), 2, 3).length, (seed) => {
  const draw = plainRandom(seed);
  return times(2, () => times(3, () => "..#"[draw(3)]).join("")).length;
});

small(
  "inputText",
  (random) => random.ints(5, 0, 100),
  (values) => inputText(5, values).length,
  (values) => `${5}\n${values.join(" ")}\n`.length,
);
