// Range add on A or on B, and sums of A_i * B_i modulo 998244353, with the monoid as fields.

import { LazySegmentTree, Modular, run } from "../../../mod.ts";

run((input, out) => {
  const n = input.int(), q = input.int(), mod = new Modular(998244353);
  const as = input.ints(n), bs = input.ints(n);
  const leaves = as.map((a, i) => ({ a, b: bs[i], ab: mod.mul(a, bs[i]) }));
  const tree = LazySegmentTree.ofFields(leaves, {
    identity: { a: 0, b: 0, ab: 0 },
    noAction: { x: 0, y: 0 },
    modulus: mod,
    combine({ a, b, ab }, to, l, r) {
      a[to] = mod.add(a[l], a[r]);
      b[to] = mod.add(b[l], b[r]);
      ab[to] = mod.add(ab[l], ab[r]);
    },
    apply({ a, b, ab, x, y }, i, f, length) {
      const sumB = mod.add(b[i], mod.mul(y[f], length));
      ab[i] = mod.add(ab[i], mod.add(mod.mul(x[f], sumB), mod.mul(y[f], a[i])));
      a[i] = mod.add(a[i], mod.mul(x[f], length));
      b[i] = sumB;
    },
    compose({ x, y }, i, f) {
      x[i] = mod.add(x[i], x[f]);
      y[i] = mod.add(y[i], y[f]);
    },
  });
  for (let i = 0; i < q; i++) {
    const type = input.int(), l = input.int() - 1, r = input.int();
    if (type === 1) tree.apply(l, r, { x: input.int(), y: 0 });
    else if (type === 2) tree.apply(l, r, { x: 0, y: input.int() });
    else out.line(tree.prod(l, r).ab);
  }
});
