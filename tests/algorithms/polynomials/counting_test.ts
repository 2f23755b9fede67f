import assert from "node:assert/strict";
import * as kit from "../../../mod.ts";
import { padded, times } from "./plain.ts";

const N = 70;

Deno.test("Stirling and Bell numbers follow their triangles", () => {
  for (const m of [998244353, 1e9 + 7, 71, 12]) {
    const mod = new kit.Modular(m), bell = [];
    for (let n = 0, cycles = [1], sets = [1]; n <= N; n++) {
      bell.push(mod.sum(sets));
      if (n < 9 || n > N - 8) {
        assert.deepEqual([...kit.stirlingCycles(n, m)], cycles);
        if (m > N) assert.deepEqual([...kit.stirlingSubsets(n, m)], sets);
        if (m > N) assert.deepEqual([...kit.bellNumbers(n, mod)], bell);
      }
      cycles = times(cycles, [n, 1], mod);
      sets = [...sets, 0].map((x, k) => mod.add(mod.mul(x, k), sets[k - 1] ?? 0));
    }
  }
  assert.throws(() => kit.bellNumbers(7, 7), /prime of at least 8/);
  assert.throws(() => kit.stirlingCycles(-1, 7), /size/);
});

Deno.test("partitionNumbers agrees with a knapsack", () => {
  for (const [n, m] of [[0, 5], [3, 1], [40, 1e9], [1000, 998244353], [1000, 10]]) {
    const ways = padded([1 % m], n + 1);
    for (let part = 1; part <= n; part++) {
      for (let i = part; i <= n; i++) ways[i] = (ways[i] + ways[i - part]) % m;
    }
    assert.deepEqual([...kit.partitionNumbers(n, m)], ways);
  }
});

Deno.test("bernoulliNumbers cancel against each row of binomials", () => {
  for (const p of [998244353, 73]) {
    const mod = new kit.Modular(p), binomials = new kit.Binomials(p);
    const numbers = [...kit.bernoulliNumbers(N, p)];
    for (let n = 0; n <= N; n++) {
      const terms = numbers.slice(0, n + 1).map((b, k) => mod.mul(b, binomials.choose(n + 1, k)));
      assert.equal(mod.sum(terms), +(n === 0));
    }
  }
});

Deno.test("subsetSumCounts agrees with a knapsack", () => {
  const random = new kit.Random(1), mod = new kit.Modular(1e9 + 7);
  for (const limit of [0, 1, 9, N]) {
    const items = [0, ...random.ints(60, 0, limit + 5)];
    let ways = padded([1], limit + 1);
    for (const item of items) ways = ways.map((x, i) => mod.add(x, ways[i - item] ?? 0));
    assert.deepEqual([...kit.subsetSumCounts([...items, 10n ** 18n], limit, mod)], ways);
  }
  for (const item of [-1, -1n, 0.5]) assert.throws(() => kit.subsetSumCounts([item], 3, mod));
});

Deno.test("a row of Stirling numbers does not take k for the modulus", () => {
  assert.throws(() => kit.stirlingCycles(5, 2, 998244353), /3 arguments/);
  assert.throws(() => kit.stirlingSubsets(2, 3, 998244353), /3 arguments/);
});
