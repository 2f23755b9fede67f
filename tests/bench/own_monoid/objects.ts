// Range add on A or on B, and sums of A_i * B_i modulo 998244353, with the monoid as plain objects.

import { LazySegmentTree, Modular, run } from "../../../mod.ts";

run((input, out) => {
  const n = input.int(), q = input.int(), mod = new Modular(998244353);
  const as = input.ints(n), bs = input.ints(n);
  const leaves = as.map((a, i) => ({ a: mod.of(a), b: mod.of(bs[i]), ab: mod.mul(a, bs[i]) }));
  const tree = LazySegmentTree.of(leaves, {
    identity: { a: 0, b: 0, ab: 0 },
    noAction: { x: 0, y: 0 },
    combine: (p, q) => ({ a: mod.add(p.a, q.a), b: mod.add(p.b, q.b), ab: mod.add(p.ab, q.ab) }),
    apply({ x, y }, { a, b, ab }, length) {
      const sumB = mod.add(b, mod.mul(y, length));
      const gain = mod.add(mod.mul(x, sumB), mod.mul(y, a));
      return { a: mod.add(a, mod.mul(x, length)), b: sumB, ab: mod.add(ab, gain) };
    },
    compose: (f, g) => ({ x: mod.add(f.x, g.x), y: mod.add(f.y, g.y) }),
  });
  for (let i = 0; i < q; i++) {
    const type = input.int(), l = input.int() - 1, r = input.int();
    if (type === 1) tree.apply(l, r, { x: mod.of(input.int()), y: 0 });
    else if (type === 2) tree.apply(l, r, { x: 0, y: mod.of(input.int()) });
    else out.line(tree.prod(l, r).ab);
  }
});
