import { type Checker, diameter, RootedTree } from "../../../mod.ts";

export const check: Checker = ({ input, output, expected }) => {
  const n = input.int();
  const tree = RootedTree.fromEdges(n, input.edges(n - 1, { base: 0, weighted: true }));
  const claimed = output.int(), count = output.int();
  if (count < 1 || count > n) return `no path has ${count} vertices`;
  const path = output.ints(count);
  if (path.some((v) => v < 0 || v >= n)) return "a vertex does not exist";
  const from = path[0], to = path[count - 1];
  if (tree.path(from, to).join() !== path.join()) return "the vertices are not a path";
  const length = tree.distance(from, to);
  if (length !== claimed) return `the path's length is ${length}, not ${claimed}`;
  const greatest = expected?.int() ?? diameter(tree).length;
  if (length !== greatest) return `the diameter is ${greatest}, not ${length}`;
};
