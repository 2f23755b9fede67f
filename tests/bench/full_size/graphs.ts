// Library Checker's graph, matching and assignment problems at their limits.

import { inputText, type Random, randomGraph, randomTree } from "../../../mod.ts";

const N = 500_000, SIDE = 100_000;

type Generator = (random: Random) => string;

function graph(edges: (random: Random) => number[][]): Generator {
  return (random) => {
    const rows = edges(random);
    return inputText([N, rows.length], rows);
  };
}

function chain(random: Random, edges: number): number[][] {
  const labels = random.permutation(N);
  return random.shuffle(random.array(edges, (i) => [labels[i], labels[(i + 1) % N]]));
}

const directed = {
  random: graph((random) => randomGraph(random, N, N, { directed: true })),
  acyclic: graph((random) => randomGraph(random, N, N, { acyclic: true })),
  dense: graph((random) => randomGraph(random, 2000, N, { acyclic: true })),
  path: graph((random) => chain(random, N - 1)),
  ring: graph((random) => chain(random, N)),
  star: graph((random) => random.array(N - 1, (i) => [0, i + 1])),
};

function formula(clauses: (random: Random) => number[][]): Generator {
  return (random) => inputText(["p", "cnf", N, N], clauses(random).map((pair) => [...pair, 0]));
}

function spanning(shape: "uniform" | "path" | "star", dearest: number): Generator {
  return graph((random) =>
    [...randomTree(random, N, { shape }), [0, 1]].map((
      edge,
    ) => [...edge, random.int(0, dearest + 1)])
  );
}

// Hides the structure of a bipartite graph behind random labels and a random order of edges.
function bipartite(edges: (random: Random) => number[][]): Generator {
  return (random) => {
    const lefts = random.permutation(SIDE), rights = random.permutation(SIDE);
    const pairs = new Set(edges(random).map(([u, v]) => lefts[u] * SIDE + rights[v]));
    const rows = [...pairs].slice(0, 2 * SIDE).map((
      pair,
    ) => [Math.floor(pair / SIDE), pair % SIDE]);
    return inputText([SIDE, SIDE, rows.length], random.shuffle(rows));
  };
}

// Each left vertex has the right one of its number, so a perfect matching exists, and a decoy.
function planted(decoy: (u: number, random: Random) => number): Generator {
  return bipartite((random) =>
    random.array(SIDE, (u) => [[u, u], [u, Math.max(0, decoy(u, random)) % SIDE]]).flat()
  );
}

// Paths of every length, which cost Hopcroft and Karp's method a phase each. With `joined`, the
// end of each leads into the middle of the one before.
function everyLength(joined: boolean): Generator {
  return planted((u) => {
    const length = Math.floor((Math.sqrt(8 * u + 1) + 1) / 2), first = length * (length - 1) / 2;
    return u > first ? u - 1 : joined ? u - (length >> 1) : u;
  });
}

function matrix(cost: (i: number, j: number, random: Random) => number): Generator {
  return (random) =>
    inputText(500, random.array(500, (i) => random.array(500, (j) => cost(i, j, random))));
}

export const problems: Record<string, Record<string, Generator>> = {
  scc: directed,
  cycle_detection: directed,
  two_sat: {
    random: formula((random) =>
      random.array(N, () => random.ints(2, 1, N + 1).map((x) => random.chance() ? x : -x))
    ),
    ring: formula((random) => chain(random, N).map(([u, v]) => [-u - 1, v + 1])),
  },
  minimum_spanning_tree: {
    random: spanning("uniform", 1e9),
    path: spanning("path", 1e9),
    star: spanning("star", 1e9),
    equal: spanning("uniform", 0),
    dense: (random) =>
      inputText([1001, N], randomGraph(random, 1001, N, { connected: true, weights: [0, 1e9] })),
  },
  bipartitematching: {
    random: bipartite((random) => random.array(2 * SIDE, () => random.ints(2, 0, SIDE))),
    path: planted((u) => u - 1),
    ring: planted((u) => u + 1),
    banded: planted((u, random) => u - random.int(1, 4)),
    every_length: everyLength(false),
    every_length_joined: everyLength(true),
    // Three edges for each left vertex, all close by, so that a spare partner is far away.
    narrow: bipartite((random) =>
      random.array(2 * SIDE, (i) => [Math.floor(i / 3), Math.floor(i / 3) + random.int(0, 6)])
    ),
    triangle: bipartite((random) =>
      random.array(631, (u) => random.array(u + 1, (v) => [u, v])).flat()
    ),
  },
  assignment: {
    random: matrix((_i, _j, random) => random.int(-1e9, 1e9)),
    equal: matrix(() => 1e9),
    products: matrix((i, j) => i * j),
    negated_products: matrix((i, j) => -i * j),
  },
};
