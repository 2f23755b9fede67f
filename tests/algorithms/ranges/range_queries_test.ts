import assert from "node:assert/strict";
import { mo, Random, rangeInversions, rangeModes, WaveletMatrix } from "../../../mod.ts";
import { randomRange } from "./model.ts";

function* arrays(random) {
  for (const n of [0, 1, 2, 9, 32, 33, 70]) {
    for (const spread of [1, 4, 100]) yield random.ints(n, -spread, spread);
  }
}

Deno.test("a wavelet matrix agrees with sorting each range", () => {
  const random = new Random(1);
  for (const xs of arrays(random)) {
    for (const as of xs.length ? [(x) => x / 2, (x) => BigInt(x) * (10n ** 15n + 1n)] : [Number]) {
      const matrix = new WaveletMatrix(xs.map(as));
      for (let step = 0; step < 30; step++) {
        const [l, r] = randomRange(random, xs.length), k = random.int(0, r - l + 1);
        const part = xs.slice(l, r).sort((a, b) => a - b).map(as);
        const x = as(random.int(-5, 6)), y = as(random.int(-5, 50));
        if (k < r - l) assert.equal(matrix.kth(l, r, k), part[k]);
        assert.equal(matrix.rank(l, r, x), part.filter((v) => v < x).length);
        assert.equal(matrix.rank(l, r, Infinity), r - l);
        assert.equal(matrix.count(l, r, x), part.filter((v) => v === x).length);
        assert.equal(matrix.count(l, r, x, y), part.filter((v) => x <= v && v < y).length);
        assert.equal(matrix.floor(l, r, x), part.findLast((v) => v <= x));
        assert.equal(matrix.ceiling(l, r, x), part.find((v) => v >= x));
        assert.equal(matrix.sumLeast(l, r, k), part.slice(0, k).reduce((a, b) => a + b, as(0)));
      }
    }
  }
  assert.throws(() => new WaveletMatrix([2 ** 52, 2 ** 52]).sumLeast(0, 2, 2), /exact/);
  assert.throws(() => new WaveletMatrix([1]).kth(0, 1, 1), /index/);
  assert.throws(() => new WaveletMatrix([1]).rank(0, 1, undefined), /undefined/);
});

Deno.test("Mo's window, modes and inversions agree with each range", () => {
  const random = new Random(2);
  for (const xs of arrays(random)) {
    const ranges = random.array(25, () => randomRange(random, xs.length)), window = [];
    const parts = mo(ranges, {
      add: (i, atLeft) => atLeft ? window.unshift(xs[i]) : window.push(xs[i]),
      remove: (i, atLeft) => assert.equal(atLeft ? window.shift() : window.pop(), xs[i]),
      answer: () => [...window],
    });
    assert.deepEqual(parts, ranges.map(([l, r]) => xs.slice(l, r)));
    assert.deepEqual(
      rangeInversions(xs, ranges),
      parts.map((part) => part.flatMap((x, i) => part.slice(i).filter((y) => y < x)).length),
    );
    const filled = ranges.filter(([l, r]) => l < r);
    rangeModes(xs, filled).forEach(([value, count], q) => {
      const part = xs.slice(...filled[q]), times = (x) => part.filter((y) => y === x).length;
      assert.deepEqual([times(value), Math.max(...part.map(times))], [count, count]);
    });
  }
  assert.throws(() => rangeModes([1], [[1, 1]]), /empty/);
  assert.throws(() => rangeModes([1], [[0, 2]]), /index/);
  assert.throws(() => rangeInversions([1], [[0, 2]]), /range/);
  assert.throws(() => rangeInversions([1], [[0, 1, 1]]), /pair/);
});
