import assert from "node:assert/strict";
import { diameter, eulerTour, HeavyPaths, randomTree, reroot, RootedTree } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { randoms, range, sum } from "../graph/small_graphs.ts";

// A tree, with its paths found by plain search.
const trees = randoms.map((random) => {
  const n = random.int(1, 36), root = random.int(0, n);
  const shape = random.pick(["uniform", "path", "star", "binary", "caterpillar"] as const);
  const edges = randomTree(random, n, { shape }).map(([u, v]) => [u, v, random.int(-5, 10)]);
  const edgeOf = (u: number, v: number) =>
    edges.findIndex(([a, b]) => a === u && b === v || a === v && b === u);
  const neighbors = range(n).map((u) => range(n).filter((v) => edgeOf(u, v) !== -1));
  const paths = range(n).map((from) => {
    const found: number[][] = [];
    const visit = (v: number, before: number[]) => {
      found[v] = [...before, v];
      for (const next of neighbors[v]) if (!found[next]) visit(next, found[v]);
    };
    visit(from, []);
    return found;
  });
  const edgesOn = (path: number[]) => path.slice(1).map((v, i) => edgeOf(path[i], v));
  const weigh = (path: number[]) => sum(edgesOn(path).map((i) => edges[i][2]));
  const below = (v: number) => range(n).filter((u) => paths[root][u].includes(v));
  const tree = RootedTree.fromEdges(n, edges, root);
  return { n, root, tree, edges, neighbors, paths, edgeOf, edgesOn, weigh, below };
});

const ascending = (values: Iterable<number>) => [...values].sort((a, b) => a - b);

property("RootedTree has the shape of its edges, and of its parents", [trees], (
  { n, root, tree, paths, edgeOf, below },
) => {
  const parents = paths[root].map((path) => path.at(-2) ?? -1);
  const others = range(n).filter((v) => v !== root), twin = RootedTree.fromParents(n, parents);
  assert.deepEqual([...tree.parentEdges], parents.map(edgeOf));
  assert.deepEqual([...twin.parentEdges], range(n).map((v) => others.indexOf(v)));
  for (const built of [tree, twin]) {
    assert.equal(built.root, root);
    assert.deepEqual([...built.parents], parents);
    assert.deepEqual([...built.depths], paths[root].map((path) => path.length - 1));
    assert.deepEqual([...built.subtreeSizes], range(n).map((v) => below(v).length));
    assert.deepEqual(ascending(built.order), range(n));
    assert.ok(parents.every((parent, v) => built.order.indexOf(parent) < built.order.indexOf(v)));
  }
});

property(
  "RootedTree answers for every two vertices",
  [trees],
  ({ n, root, tree, paths, weigh }) => {
    for (const u of range(n)) {
      assert.deepEqual(range(n + 1).map((k) => tree.ancestor(u, k)), pad(paths[u][root], n + 1));
      for (const [v, path] of paths[u].entries()) {
        assert.equal(tree.lca(u, v), paths[u][root].find((w) => paths[v][root].includes(w)));
        assert.deepEqual(tree.path(u, v), path);
        assert.deepEqual([tree.steps(u, v), tree.distance(u, v)], [path.length - 1, weigh(path)]);
        assert.deepEqual(range(n + 1).map((k) => tree.jump(u, v, k)), pad(path, n + 1));
      }
    }
  },
  60,
);

function pad(path: number[], length: number) {
  return range(length).map((i) => path[i] ?? -1);
}

property("eulerTour is a depth-first walk", [trees], ({ n, root, tree, neighbors, below }) => {
  const walkFrom = (v: number, parent: number): number[] => [
    v,
    ...neighbors[v].filter((u) => u !== parent).flatMap((u) => [...walkFrom(u, v), v]),
  ];
  const { order, enter, exit, walk } = eulerTour(tree);
  assert.deepEqual([...walk], walkFrom(root, -1));
  assert.deepEqual([...order], [...new Set(walk)]);
  for (const v of range(n)) assert.deepEqual(ascending(order.slice(enter[v], exit[v])), below(v));
});

property("HeavyPaths spells each path in order, in few ranges", [trees, fc.boolean()], (
  { n, tree, paths, edgesOn, below },
  onEdges,
) => {
  const heavy = new HeavyPaths(tree, onEdges ? "edges" : "vertices");
  const row = heavy.arrange(range(onEdges ? n - 1 : n));
  assert.ok(row.every((item, at) => heavy.position(item) === at && heavy.itemAt(at) === item));
  const spell = (l: number, r: number, reversed: boolean) =>
    reversed ? row.slice(l, r).reverse() : row.slice(l, r);
  for (const u of range(n)) {
    const inside = onEdges ? new Set(below(u).flatMap((v) => edgesOn(paths[u][v]))) : below(u);
    assert.deepEqual(ascending(row.slice(...heavy.subtree(u))), ascending(inside));
    for (const [v, path] of paths[u].entries()) {
      const parts: number[][] = [], expected = onEdges ? edgesOn(path) : path;
      heavy.forEachRange(u, v, (...span) => parts.push(spell(...span)));
      assert.deepEqual(parts.flat(), expected);
      assert.ok(parts.every((part) => part.length > 0) && parts.length <= 2 * Math.log2(n) + 1);
      const folded = heavy.fold<number[]>(u, v, [], (all, ...span) => all.concat(spell(...span)));
      assert.deepEqual(folded, expected);
    }
  }
}, 60);

property("diameter is the heaviest of all paths", [trees], ({ tree, paths, weigh }) => {
  const { length, path } = diameter(tree);
  assert.equal(length, Math.max(...paths.flat().map(weigh)));
  assert.deepEqual(path, paths[path[0]][path.at(-1)!]);
  assert.equal(weigh(path), length);
}, 100);

property("reroot agrees with a search from each root", [trees], (
  { n, tree, neighbors, paths, edgeOf },
) => {
  const steps = {
    identity: [],
    merge: (a: string[], b: string[]) => [...a, ...b].sort(),
    addVertex: (branches: string[], v: number) => [`${v}(${branches})`],
    addEdge: (subtree: string[], ...facts: number[]) => [`${facts}:${subtree}`],
  };
  const describe = (v: number, parent: number): string[] => {
    const branches = neighbors[v].filter((u) => u !== parent).map((u) => {
      const size = paths[v].filter((path) => path[1] === u).length;
      return steps.addEdge(describe(u, v), edgeOf(u, v), size, u);
    });
    return steps.addVertex(branches.reduce(steps.merge, []), v);
  };
  assert.deepEqual(reroot<string[]>(tree, steps), range(n).map((v) => describe(v, -1)));
}, 60);

property("RootedTree takes just the inputs that are trees", [randoms], (random) => {
  const n = random.int(2, 7), parents = random.ints(n - 1, 0, n);
  const top = (v: number) => range(n).reduce((u) => u === 0 ? 0 : parents[u - 1], v);
  const builders = [
    () => RootedTree.fromParents(n, parents),
    () => RootedTree.fromEdges(n, parents.map((parent, i) => [i + 1, parent])),
  ];
  for (const build of builders) {
    if (range(n).some(top)) assert.throws(build, /Cannot build a tree/);
    else assert.deepEqual([...build().parents], [-1, ...parents]);
  }
});

Deno.test("trees refuse bad input, naming the cause", () => {
  assert.throws(() => RootedTree.fromEdges(0, []), /needs a vertex/);
  assert.throws(() => RootedTree.fromEdges(3, [[0, 1]]), /need 2 edges, not 1/);
  assert.throws(() => RootedTree.fromEdges(2, [[0, 1]], 2), /index 2/);
  assert.throws(() => RootedTree.fromEdges(2, [[0, 1, NaN]]), /weight NaN/);
  assert.throws(() => RootedTree.fromParents(3, [0]), /cannot have 1 parents/);
  assert.throws(() => RootedTree.fromParents(2, [-1, -1]), /second root/);
  assert.throws(() => RootedTree.fromParents(2, [0, 0]), /marks the root/);
  assert.throws(() => RootedTree.fromParents(2, [0.5]), /parent 0.5/);
  const tree = RootedTree.fromEdges(3, [[0, 1, 2 ** 52], [0, 2, 2 ** 52]]);
  assert.throws(() => tree.lca(0, 3), /index 3/);
  assert.throws(() => tree.jump(0, 1, -1), /-1 steps/);
  assert.throws(() => tree.distance(1, 2), /exact/);
  assert.throws(() => diameter(tree), /exact/);
  const heavy = new HeavyPaths(tree, "edges");
  assert.throws(() => heavy.position(2), /index 2/);
  assert.throws(() => heavy.arrange([1, 2, 3]), /has 2 positions/);
  assert.throws(() => heavy.climb(1, 2), /index 2/);
  assert.throws(() => new HeavyPaths(tree, "edge" as never), /choices/);
});

property(
  "bigint weights give the same distances and diameter",
  [trees],
  ({ n, root, tree, edges }) => {
    const scale = 2n ** 54n + 1n, column = (k: number) => edges.map((edge) => edge[k]);
    const weight = BigInt64Array.from(column(2), (w) => BigInt(w) * scale);
    const wide = RootedTree.fromEdges(n, { from: column(0), to: column(1), weight }, root);
    assert.deepEqual(wide.edgeWeights, weight);
    const { length, path } = diameter(tree);
    assert.deepEqual(diameter(wide), { length: BigInt(length) * scale, path });
    for (const u of range(n)) {
      for (const v of range(n)) {
        assert.equal(
          wide.distance(u, v),
          BigInt(tree.distance(u, v)) * scale,
        );
      }
    }
  },
  40,
);

Deno.test("weights are never rounded or wrapped", () => {
  const signed = RootedTree.fromEdges(5, [[0, 1, -2], [1, 2, 2 ** 53 - 1], [2, 3, 2], [1, 4, -5]]);
  assert.throws(() => signed.distance(3, 4), /use bigint/);
  const edges = [[0, 1, 2n ** 62n], [1, 2, 2n ** 62n]];
  for (const root of [0, 1]) {
    const tree = RootedTree.fromEdges(3, edges, root);
    assert.throws(() => tree.distance(0, 2), /64 bits/);
    assert.throws(() => diameter(tree), /64 bits/);
  }
  assert.throws(() => RootedTree.fromEdges(3, edges).distance(0, 1), /64 bits/);
});

Deno.test("changing what went into a tree, or came out, changes no answer", () => {
  const columns = () => ({
    from: Int32Array.of(0, 1, 1, 3),
    to: Int32Array.of(1, 2, 3, 4),
    weight: Float64Array.of(5, 7, 2, 9),
  });
  const steps = { identity: 0, merge: (a, b) => a + b, addEdge: (x, e, size) => x + e * size };
  const answers = (tree: RootedTree) => [
    range(5).map((v) => [tree.lca(2, v), tree.distance(2, v), tree.jump(4, v, 1), tree.path(v, 4)]),
    [tree.steps(2, 4), diameter(tree), eulerTour(tree), reroot(tree, steps)],
    ["vertices", "edges"].map((items) => {
      const paths = new HeavyPaths(tree, items);
      return [paths.itemAt(3), paths.subtree(1), paths.climb(4, 3)];
    }),
  ];
  const given = columns(), tree = RootedTree.fromEdges(5, given);
  const { parents, parentEdges, order, depths, subtreeSizes, edgeWeights } = tree;
  const handed = [parents, parentEdges, order, depths, subtreeSizes, edgeWeights];
  for (const array of [...handed, ...Object.values(given), ...Object.values(eulerTour(tree))]) {
    array.reverse();
    assert.equal(array.buffer.byteLength, array.byteLength);
  }
  assert.deepEqual(answers(tree), answers(RootedTree.fromEdges(5, columns())));
});

Deno.test("trees take any iterable, and refuse what is missing", () => {
  const tree = RootedTree.fromParents(3, new Set([0, 1]));
  assert.equal(RootedTree.fromEdges(3, new Map([[0, 1], [1, 2]])).steps(0, 2), 2);
  assert.deepEqual(new HeavyPaths(tree).arrange("abc"[Symbol.iterator]()), ["a", "b", "c"]);
  assert.deepEqual([1n, 10n ** 18n].map((steps) => tree.ancestor(2, steps)), [1, -1]);
  const calls = [
    () => RootedTree.fromEdges(2, [[0, 1]], undefined),
    () => RootedTree.fromEdges(2, [[0, 1, undefined]]),
    () => RootedTree.fromEdges(2, [[0, 1, Infinity]]),
    () => RootedTree.fromParents(2, [undefined]),
    () => tree.lca(0),
    () => tree.distance(undefined, 0),
    () => tree.ancestor(2),
    () => new HeavyPaths(tree).climb(3, 0),
    () => new HeavyPaths(tree).subtree(),
    () => diameter([[0, 1]]),
    () => reroot(tree, { identity: 0, merge() {} }),
    () => reroot(tree, { merge: (a, b) => a + b }),
  ];
  for (const call of calls) assert.throws(call, /Cannot/);
});

Deno.test("the order is top-down again after it is reversed, and can be indexed in a loop", () => {
  const tree = RootedTree.fromParents(100, range(99)), down = tree.order;
  for (const _ of range(50)) assert.equal(tree.order.reverse()[0], 99);
  assert.deepEqual([[...down], range(100).map((i) => tree.order[i])], [range(100), range(100)]);
  assert.equal(tree.order, tree.order);
  tree.order.reverse();
  assert.deepEqual([...tree.order], range(100));
});
