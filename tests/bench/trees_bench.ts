import {
  diameter,
  eulerTour,
  HeavyPaths,
  Random,
  randomTree,
  reroot,
  RootedTree,
} from "../../mod.ts";
import { workload } from "./workload.ts";

const N = 200_000;

function input() {
  const random = new Random(1), rows = randomTree(random, N);
  const from = Int32Array.from(rows, (row) => row[0]), to = Int32Array.from(rows, (row) => row[1]);
  return { edges: { from, to }, us: random.ints(N, 0, N), vs: random.ints(N, 0, N) };
}

// Building the tree is part of each run.
function onTree(name: string, use: (tree: RootedTree) => number) {
  workload(name, input, ({ edges }) => use(RootedTree.fromEdges(N, edges)));
}

function queries(name: string, prepare: (tree: RootedTree) => (u: number, v: number) => number) {
  workload(name, input, ({ edges, us, vs }) => {
    const ask = prepare(RootedTree.fromEdges(N, edges));
    return us.reduce((sum, u, i) => sum + ask(u, vs[i]), 0);
  });
}

onTree("root a tree", (tree) => tree.depths[1]);
onTree("Euler tour", (tree) => eulerTour(tree).walk[N]);
onTree("diameter", (tree) => diameter(tree).length);
onTree("reroot", (tree) => {
  const addEdge = (sum: number, _edge: number, size: number) => sum + size;
  return reroot(tree, { identity: 0, merge: (a, b) => a + b, addEdge })[1];
});

queries("lowest common ancestor", (tree) => (u, v) => tree.lca(u, v));
queries("jump on a tree", (tree) => (u, v) => tree.jump(u, v, u % 512));
queries("heavy paths", (tree) => {
  const paths = new HeavyPaths(tree);
  return (u, v) => paths.fold(u, v, 0, (length, l, r) => length + r - l);
});
