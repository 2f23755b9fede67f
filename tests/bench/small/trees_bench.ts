// @ts-nocheck: the workloads have no annotations, and `deno bench` checks types.
import {
  cartesianTree,
  centroidTree,
  diameter,
  distanceCounts,
  eulerTour,
  HeavyPaths,
  LinkCutTree,
  randomTree,
  reroot,
  RootedTree,
  StaticTopTree,
  TreeClasses,
  TreeContours,
  virtualTree,
} from "../../../mod.ts";
import { small } from "./small.ts";

const N = 5, edges = (random) => randomTree(random, N).map(([u, v]) => [u, v, random.int(1, 100)]);

// Adjacency lists, and a recursive search that notes what every task below needs.
function search(rows: number[][], root = 0) {
  const lists = Array.from({ length: N }, () => []);
  for (const [u, v, w] of rows) lists[u].push([v, w]), lists[v].push([u, w]);
  const [parents, depths, distances, sizes] = [-1, 0, 0, 1].map((x) => new Array(N).fill(x));
  const order = [], walk = [];
  const visit = (v: number) => {
    order.push(v), walk.push(v);
    for (const [u, w] of lists[v]) {
      if (u === parents[v]) continue;
      parents[u] = v, depths[u] = depths[v] + 1, distances[u] = distances[v] + w;
      visit(u);
      sizes[v] += sizes[u], walk.push(v);
    }
  };
  visit(root);
  return { parents, depths, distances, sizes, order, walk };
}

function lca({ parents, depths }, u: number, v: number) {
  while (u !== v) depths[u] > depths[v] ? u = parents[u] : v = parents[v];
  return u;
}

const build = (rows: number[][]) => RootedTree.fromEdges(N, rows);

small("RootedTree's arrays", edges, (rows, hold) => {
  const { parents, depths, order } = hold(build(rows));
  return parents[3] + depths[4] + order[0];
}, (rows, hold) => {
  const { parents, depths, order } = hold(search(rows));
  return parents[3] + depths[4] + order[0];
});

small("distance and ancestor", edges, (rows, hold) => {
  const tree = hold(build(rows));
  return tree.distance(3, 4) + tree.ancestor(4, 1);
}, (rows, hold) => {
  const tree = hold(search(rows)), { distances } = tree;
  return distances[3] + distances[4] - 2 * distances[lca(tree, 3, 4)] + tree.parents[4];
});

small("eulerTour", edges, (rows, hold) => {
  const { enter, exit, walk } = hold(eulerTour(build(rows)));
  return exit[2] - enter[2] + walk.length;
}, (rows, hold) => {
  const { sizes, walk } = hold(search(rows));
  return sizes[2] + walk.length;
});

small("HeavyPaths", edges, (rows, hold) => {
  return hold(new HeavyPaths(build(rows))).fold(3, 4, 0, (count, l, r) => count + r - l);
}, (rows, hold) => {
  const tree = hold(search(rows)), { depths } = tree;
  return depths[3] + depths[4] - 2 * depths[lca(tree, 3, 4)] + 1;
});

small("diameter", edges, (rows) => diameter(build(rows)).length, (rows) => {
  const { distances } = search(rows);
  return Math.max(...search(rows, distances.indexOf(Math.max(...distances))).distances);
});

const sumOfSteps = { identity: 0, merge: (a, b) => a + b, addEdge: (sum, _, size) => sum + size };
small("reroot", edges, (rows, hold) => hold(reroot(build(rows), sumOfSteps))[3], (rows, hold) => {
  const { parents, depths, sizes, order } = search(rows), sums = hold(new Array(N).fill(0));
  sums[0] = depths.reduce((a, b) => a + b);
  for (const v of order.slice(1)) sums[v] = sums[parents[v]] + N - 2 * sizes[v];
  return sums[3];
});

const all = [0, 1, 2, 3, 4];

small(
  "cartesianTree",
  (random) => random.permutation(N),
  (a, hold) => hold(cartesianTree(a)).parents[2],
  (a, hold) => {
    const parents = hold(new Array(N));
    const split = (l: number, r: number, parent: number) => {
      if (l === r) return;
      const v = a.indexOf(Math.min(...a.slice(l, r)));
      parents[v] = parent, split(l, v, v), split(v + 1, r, v);
    };
    split(0, N, -1);
    return parents[2];
  },
);

small(
  "virtualTree",
  edges,
  (rows, hold) => hold(virtualTree(build(rows), [3, 4])).vertices.length,
  (rows, hold) => hold(new Set([3, 4, lca(search(rows), 3, 4)])).size,
);

small(
  "distanceCounts",
  edges,
  (rows, hold) => hold(distanceCounts(build(rows)))[2],
  (rows, hold) => {
    const counts = hold(new Array(N).fill(0));
    for (const v of all) search(rows, v).depths.forEach((d, u) => counts[d] += +(u <= v));
    return counts[2];
  },
);

small("centroidTree", edges, (rows, hold) => hold(centroidTree(build(rows))).root, (rows, hold) => {
  const { order, sizes } = hold(search(rows));
  return order.findLast((v) => 2 * sizes[v] > N);
});

small(
  "TreeContours",
  edges,
  (rows, hold) => {
    const contours = hold(new TreeContours(build(rows))), row = contours.totals(all);
    return contours.fold(3, 1, 2, 0, (total, l) => total + row[l]);
  },
  (rows, hold) =>
    hold(search(rows, 3)).depths.reduce((total, d, v) => d === 1 ? total + v : total, 0),
);

small("TreeClasses", edges, (rows, hold) => {
  const classes = hold(new TreeClasses());
  classes.ofSubtrees(build(rows));
  return classes.size;
}, (rows, hold) => {
  const { parents, order } = search(rows), children = all.map(() => []), shapes = hold(new Set());
  for (const v of order.reverse()) {
    const shape = `(${children[v].sort()})`;
    shapes.add(shape), children[parents[v]]?.push(shape);
  }
  return shapes.size;
});

small("LinkCutTree", edges, (rows, hold) => {
  const forest = hold(LinkCutTree.sum(all));
  for (const [u, v] of rows) forest.link(u, v);
  return forest.prod(3, 4);
}, (rows, hold) => {
  const { parents } = hold(search(rows, 3));
  let total = 0;
  for (let v = 4; v !== -1; v = parents[v]) total += v;
  return total;
});

const add = (a, b) => a + b;
const sumOfNames = { identity: 0, merge: add, addVertex: add, compress: add, close: (sum) => sum };
small(
  "StaticTopTree",
  edges,
  (rows, hold) => hold(new StaticTopTree(build(rows), sumOfNames)).subtree(3),
  (rows, hold) => {
    const { parents, order } = hold(search(rows)), sums = all.slice();
    for (const v of order.slice(1).reverse()) sums[parents[v]] += sums[v];
    return sums[3];
  },
);
