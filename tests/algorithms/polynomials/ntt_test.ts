import assert from "node:assert/strict";
import { convolution, inverseNtt, Modular, ntt, Random } from "../../../mod.ts";

const at = (terms: number[], x: number, mod: Modular) =>
  terms.reduceRight((sum, term) => mod.add(mod.mul(sum, x), term), 0);

Deno.test("ntt gives the values at the roots of unity, and inverseNtt the terms again", () => {
  const random = new Random(1);
  for (const p of [3, 17, 998244353, 1053818881]) {
    const mod = new Modular(p);
    // The sizes go up and then down, so that kept roots are both extended and reused.
    for (const log of [0, 1, 2, 3, 4, 5, 12, 13, 14, 15, 6, 1]) {
      const n = 2 ** log;
      if ((p - 1) % n !== 0) continue;
      for (const terms of [random.ints(n, -1e15, 1e15), random.ints(n, p - 2, p)]) {
        const values = ntt([...terms], p);
        const roots = ntt(terms.map((_, i) => +(i === 1 % n)), mod);
        assert.equal(new Set(roots).size, n);
        for (const k of random.ints(6, 0, n)) {
          assert.equal(mod.pow(roots[k], n), 1);
          assert.equal(mod.pow(roots[k], 2), roots[k >> 1]);
          assert.equal(values[k], at(terms, roots[k], mod));
        }
        assert.deepEqual(inverseNtt(values, p), terms.map((term) => mod.of(term)));
      }
    }
  }
});

Deno.test("transforms work in place, and share their roots with convolution", () => {
  const mod = new Modular(167772161), terms = new Random(2).ints(64, 0, 1e8);
  const square = convolution(terms, terms, mod), padded = new Int32Array(128);
  padded.set(terms);
  assert.equal(ntt(padded, mod), padded);
  padded.forEach((value, i) => padded[i] = mod.mul(value, value));
  inverseNtt(padded, mod);
  assert.deepEqual([...padded], [...square, 0]);
  assert.deepEqual(convolution(terms, terms, mod), square);
});

Deno.test("transforms refuse what they cannot do, and leave it as it was", () => {
  for (const transform of [ntt, inverseNtt]) {
    for (const terms of [[], [1, 2, 3]]) assert.throws(() => transform(terms, 17), /power of two/);
    for (const p of [1, 2, 7, 9, 1e9 + 7, 2013265921]) {
      assert.throws(() => transform([1, 2, 3, 4], p), /needs an odd prime/);
    }
    for (const terms of [new Uint8Array(2), new Set([1, 2]), undefined]) {
      assert.throws(() => transform(terms, 17), /in place/);
    }
    const terms = [1, undefined];
    assert.throws(() => transform(terms, 17), /not an integer/);
    assert.deepEqual(terms, [1, undefined]);
  }
});
