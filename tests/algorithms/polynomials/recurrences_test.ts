import assert from "node:assert/strict";
import {
  findRecurrence,
  Modular,
  PowerSeries,
  Random,
  range,
  recurrenceTerm,
} from "../../../mod.ts";
import { LARGE_PRIMES, MODULI } from "./plain.ts";

function extended(first: number[], rule: number[], length: number, mod: Modular) {
  const a = [...first];
  while (a.length < length) a.push(mod.sum(rule.map((c, j) => mod.mul(c, a[a.length - 1 - j]))));
  return a;
}

Deno.test("recurrenceTerm goes on from the last of the first terms, for any modulus", () => {
  const random = new Random(1);
  for (const m of MODULI) {
    for (const d of [0, 1, 2, 7, 8, 20, 40]) {
      const rule = random.ints(d, 0, m), first = random.ints(d + random.int(0, 3), 0, m);
      const a = extended(first, rule, 400, new Modular(m));
      for (const k of [0, d, d + 2, ...random.ints(4, 0, 400)]) {
        assert.equal(recurrenceTerm(first, rule, k, m), a[k]);
      }
    }
  }
  assert.throws(() => recurrenceTerm([1], [1, 1], 5, 7), /only 1 first terms/);
  assert.throws(() => recurrenceTerm([1], [1], 1e18, 7), /bigint/);
});

Deno.test("a far term of a long quotient is that of the whole series", () => {
  const random = new Random(3), m = 1069957121, k = 70_001;
  for (const d of [5000, 9000]) {
    const [a, b] = [0, 1].map(() => new PowerSeries(random.ints(d, 1, m), m));
    assert.equal(a.quotientTerm(b, k), a.div(b, k + 1).get(k));
  }
});

Deno.test("findRecurrence is the shortest, for every short sequence of bits", () => {
  const mod = new Modular(2),
    bits = (mask: number, n: number) => range(n).map((i) => mask >> i & 1);
  for (const a of range(128).map((mask) => bits(mask, 7))) {
    const holds = (rule: number[]) =>
      `${extended(a.slice(0, rule.length), rule, 7, mod)}` === `${a}`;
    const rule = [...findRecurrence(a, 2)], shorter = rule.length - 1;
    assert(holds(rule));
    assert(shorter < 0 || !range(2 ** shorter).some((mask) => holds(bits(mask, shorter))));
  }
});

Deno.test("findRecurrence recovers d coefficients from 2d terms", () => {
  const random = new Random(2);
  for (const p of LARGE_PRIMES) {
    const rule = random.ints(60, 1, p),
      a = extended(random.ints(60, 0, p), rule, 120, new Modular(p));
    assert.deepEqual([...findRecurrence(a, p)], rule);
  }
  assert.throws(() => findRecurrence([1, 2], 10), /not prime/);
});
