import { LazySegtree } from "ac-library-js";
import { affine, fields, minimums, mixed, mod, monoids, sums } from "../lazy_bench.ts";

minimums.beside("ac-library-js", ({ values, steps }) => {
  const add = (a: number, b: number) => a + b;
  const tree = new LazySegtree<number, number>(Math.min, () => Infinity, add, add, () => 0, values);
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 0) tree.apply(l, r, x);
    else total ^= tree.prod(l, r);
  }
  return total;
});

// Its actions are not told the length of a range, so a node has to carry it.
type Total = { sum: number; length: number };
const none = { sum: 0, length: 0 }, single = (sum: number) => ({ sum, length: 1 });

sums.beside("ac-library-js", ({ values, steps }) => {
  const tree = new LazySegtree<Total, number>(
    (a, b) => ({ sum: a.sum + b.sum, length: a.length + b.length }),
    () => none,
    (delta, { sum, length }) => ({ sum: sum + delta * length, length }),
    (later, earlier) => later + earlier,
    () => 0,
    values.map(single),
  );
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 0) tree.apply(l, r, x);
    else total ^= tree.prod(l, r).sum;
  }
  return total;
});

affine.beside("ac-library-js", ({ values, steps }) => {
  const unchanged = { a: 1, b: 0 };
  const tree = new LazySegtree<Total, typeof unchanged>(
    (a, b) => ({ sum: mod.add(a.sum, b.sum), length: a.length + b.length }),
    () => none,
    ({ a, b }, { sum, length }) => ({ sum: mod.add(mod.mul(a, sum), mod.mul(b, length)), length }),
    (f, g) => ({ a: mod.mul(f.a, g.a), b: mod.add(mod.mul(f.a, g.b), f.b) }),
    () => unchanged,
    values.map(single),
  );
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 0) tree.apply(l, r, { a: x, b: r });
    else total ^= tree.prod(l, r).sum;
  }
  return total;
});

fields.beside("ac-library-js", ({ values, steps }) => {
  const empty = { ones: 0, zeros: 0, pairs: 0 };
  const tree = new LazySegtree<typeof empty, number>(
    (a, b) => ({
      ones: a.ones + b.ones,
      zeros: a.zeros + b.zeros,
      pairs: a.pairs + b.pairs + a.ones * b.zeros,
    }),
    () => empty,
    (flip, a) => flip ? { ones: a.zeros, zeros: a.ones, pairs: a.ones * a.zeros - a.pairs } : a,
    (later, earlier) => later ^ earlier,
    () => 0,
    values.map((x) => ({ ones: x, zeros: 1 - x, pairs: 0 })),
  );
  let total = 0;
  for (const { kind, l, r } of steps) {
    if (kind === 0) tree.apply(l, r, 1);
    else total ^= tree.prod(l, r).pairs;
  }
  return total;
});

mixed.beside("ac-library-js", ({ values, steps }) => {
  // None of these monoids uses the length.
  const trees = monoids.map(({ combine, identity, apply, compose, noAction }) =>
    new LazySegtree(
      combine,
      () => identity,
      apply as typeof compose,
      compose,
      () => noAction,
      values,
    )
  );
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    for (const tree of trees) {
      if (kind === 0) tree.apply(l, r, x);
      else total ^= tree.prod(l, r);
    }
  }
  return total;
});
