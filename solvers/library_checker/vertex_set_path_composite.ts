// Compositions of the maps ax + b along paths of a tree, while single maps change.

import {
  HeavyPaths,
  Modular,
  type Reader,
  RootedTree,
  run,
  SegmentTree,
  type Writer,
} from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), q = input.int(), mod = new Modular(998244353);
  // A range taken forwards is ax + b, and backwards ax + c.
  const readMap = (a = input.int(), b = input.int()) => ({ a, b, c: b });
  const maps = Array.from({ length: n }, () => readMap());
  const paths = new HeavyPaths(RootedTree.fromEdges(n, input.edges(n - 1, { base: 0 })));
  const row = SegmentTree.ofFields(paths.arrange(maps), {
    identity: { a: 1, b: 0, c: 0 },
    modulus: mod,
    combine({ a, b, c }, to, left, right) {
      a[to] = mod.mul(a[left], a[right]);
      b[to] = mod.add(mod.mul(a[right], b[left]), b[right]);
      c[to] = mod.add(mod.mul(a[left], c[right]), c[left]);
    },
  });
  const pass = (x: number, l: number, r: number, reversed: boolean) => {
    const { a, b, c } = row.prod(l, r);
    return mod.add(mod.mul(a, x), reversed ? c : b);
  };
  for (let i = 0; i < q; i++) {
    if (input.int() === 0) row.set(paths.position(input.int()), readMap());
    else out.line(paths.fold(input.int(), input.int(), input.int(), pass));
  }
}

if (import.meta.main) run(solve);
