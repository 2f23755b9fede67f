// Quotients of unknown 2 × 2 matrices of determinant 1, as claims about them arrive.

import { Modular, type Reader, run, WeightedUnionFind, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const mod = new Modular(998244353);
  const dot = (a: number, b: number, c: number, d: number) => mod.add(mod.mul(a, b), mod.mul(c, d));
  const unknowns = new WeightedUnionFind<number[]>(input.int(), {
    identity: [1, 0, 0, 1],
    combine: (x, y) => [
      dot(x[0], y[0], x[1], y[2]),
      dot(x[0], y[1], x[1], y[3]),
      dot(x[2], y[0], x[3], y[2]),
      dot(x[2], y[1], x[3], y[3]),
    ],
    inverse: (x) => [x[3], mod.sub(0, x[1]), mod.sub(0, x[2]), x[0]],
    equals: (x, y) => x.every((cell, i) => cell === y[i]),
  });
  for (let queries = input.int(); queries > 0; queries--) {
    const type = input.int(), u = input.int(), v = input.int();
    out.line(type === 0 ? Number(unknowns.merge(u, v, input.ints(4))) : unknowns.diff(u, v) ?? -1);
  }
}

if (import.meta.main) run(solve);
