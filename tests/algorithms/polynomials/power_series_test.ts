import assert from "node:assert/strict";
import { extrapolate, Modular, PowerSeries, Random, range } from "../../../mod.ts";
import { composed, LARGE_PRIMES, MODULI, padded, times, valueAt } from "./plain.ts";

const P = 998244353;
const same = (f: Iterable<number> | undefined, terms: number[]) => assert.deepEqual([...f!], terms);

// Each size lies at or next to a change of method. A polynomial is shorter or longer than it.
function eachCase(
  moduli: number[],
  sizes: number[],
  check: (mod: Modular, n: number, terms: (size?: number) => number[], random: Random) => void,
) {
  const random = new Random(1);
  for (const m of moduli) {
    const terms = (size: number) => random.ints(size, random.int(0, 4) ? 0 : Math.max(m - 2, 0), m);
    for (const n of sizes) {
      check(new Modular(m), n, (size = random.int(n - (n >> 2), n + 4)) => terms(size), random);
    }
  }
}

Deno.test("sums, products and quotients of series, for any modulus", () => {
  eachCase(MODULI, [1, 2, 24, 33, 64, 65, 130], (mod, n, terms) => {
    const a = terms(n), b = [mod.of(-11), ...terms()], f = new PowerSeries(a, mod);
    const g = new PowerSeries(b, mod.modulus), all = range(Math.max(n, b.length));
    same(f.add(b), all.map((i) => mod.add(a[i] ?? 0, b[i] ?? 0)));
    same(f.sub(g), all.map((i) => mod.sub(a[i] ?? 0, b[i] ?? 0)));
    same(f.mul(g), times(a, b, mod));
    same(f.mul(f), times(a, a, mod));
    for (const count of [0, n, 3 * n]) same(f.mul(g, count), times(a, b, mod, count));
    same(times([...g.inv(n)], b, mod, n), padded([mod.of(1)], n));
    same(times([...f.div(g, n)], b, mod, n), a);
    assert.equal(f.quotientTerm(g, 9 * n + 20), f.div(g, 9 * n + 21).get(9 * n + 20));
    same(f.derivative(), a.map((x, i) => mod.mul(x, i)).slice(1));
  });
});

Deno.test("divMod leaves a remainder of lower degree", () => {
  eachCase([P, 1e9, 7], [0, 1, 70, 200], (mod, n, terms) => {
    for (const degree of [0, 3, 80]) {
      const a = terms(n), b = [...terms(degree), 3, 0];
      const { quotient, remainder } = new PowerSeries(a, mod).divMod(b);
      assert.deepEqual([quotient.size, remainder.size], [
        quotient.degree + 1,
        remainder.degree + 1,
      ]);
      assert(remainder.size <= degree);
      same(remainder.add(times([...quotient], b, mod)).truncate(n + 90), padded(a, n + 90));
    }
  });
});

Deno.test("log and exp solve their differential equation, dense or sparse", () => {
  eachCase([...LARGE_PRIMES, 131], [1, 2, 30, 64, 65, 131], (mod, n, terms) => {
    for (const step of [1, 9]) {
      const a = [0, ...terms()].map((x, i) => i % step ? 0 : x), expected = [1];
      for (let i = 1; i < n; i++) {
        expected[i] = mod.div(mod.sum(expected.map((x, j) => mod.mul(x, a[i - j] ?? 0, i - j))), i);
      }
      same(new PowerSeries(a, mod).exp(n), expected);
      same(new PowerSeries(expected, mod).log(n), padded(a, n));
      same(new PowerSeries(a, mod).truncate(n).derivative().integral(), padded(a, n));
    }
  });
});

Deno.test("pow is repeated multiplication, for any modulus and any zeros in front", () => {
  eachCase(MODULI, [1, 5, 70], (mod, n, terms) => {
    for (const zeros of [0, 2]) {
      const a = [...padded([], zeros), mod.of(11), ...terms()], f = new PowerSeries(a, mod);
      for (let k = 0, power = padded([mod.of(1)], n); k < 8; k++, power = times(power, a, mod, n)) {
        same(f.pow(k, n), power);
        if (!zeros) same(f.pow(-k, n).mul(power), padded([mod.of(1)], n));
      }
      same(f.pow(10n ** 18n, n), [...f.pow(1e9, n).pow(1e9)]);
    }
  });
  same(new PowerSeries([1, 1], P).pow(5), [1, 5, 10, 10, 5, 1]);
  same(new PowerSeries([], P).pow(0, 2), [1, 0]);
  same(new PowerSeries([2], 7).pow(10n ** 18n), [2]);
});

Deno.test("sqrt finds the root with the lesser first term, or none", () => {
  eachCase([...LARGE_PRIMES, 3, 97], [1, 2, 20, 64, 100], (mod, n, terms) => {
    for (const zeros of [0, 3]) {
      const root = [...padded([], zeros), Math.min(5, mod.modulus >> 1), ...terms()];
      same(new PowerSeries(times(root, root, mod), mod).sqrt(n), padded(root, n));
    }
  });
  for (const terms of [[3, 1], [0, 1], [0, 0, 3]]) {
    assert.equal(new PowerSeries(terms, P).sqrt(3), undefined);
  }
  same(new PowerSeries([0, 0, 4, 4, 1], P).truncate(5).sqrt(), [0, 2, 1, 0]);
  same(new PowerSeries([], P).truncate(5).sqrt(), [0, 0, 0]);
  same(new PowerSeries([], P).sqrt(2), [0, 0]);
});

Deno.test("evaluate, interpolate and extrapolate agree with Horner's rule", () => {
  eachCase([P, 1e9 + 7, 263], [0, 1, 16, 17, 129, 256], (mod, n, terms, random) => {
    const a = terms(n), f = new PowerSeries(a, mod), at = (x: number) => valueAt(a, x, mod);
    for (const xs of [terms(140), terms(270)]) same(f.evaluate(xs), xs.map(at));
    assert.equal(f.evaluate(10n ** 18n), at(mod.of(10n ** 18n)));
    const points = range(n).map((i) => 1234567 * i - 5), samples = range(n).map(at);
    same(PowerSeries.interpolate(points, points.map(at), mod), a);
    for (const [start, count] of [[-20, 60], [random.int(0, 1e15), 1], [n - 1, 30], [3, 0]]) {
      same(extrapolate(samples, start, count, mod), range(count).map((i) => at(start + i)));
    }
  });
});

Deno.test("compose, taylorShift and compositionalInverse agree with Horner's rule", () => {
  eachCase(MODULI, [0, 1, 2, 16, 17, 32], (mod, n, terms) => {
    const a = terms(), b = terms(), f = new PowerSeries(a, mod), c = terms(1)[0];
    same(f.compose(b, n), composed(a, b, n, mod));
    same(f.taylorShift(c), composed(a, [c, 1], a.length, mod));
  });
  eachCase(LARGE_PRIMES, [1, 2, 3, 16, 60], (mod, n, terms) => {
    const a = [0, 5, ...terms()], inverse = new PowerSeries(a, mod).compositionalInverse(n);
    same(composed(a, [...inverse], n, mod), padded([0, 1], n));
  });
});

Deno.test("product takes series, arrays and constants of any sizes", () => {
  eachCase([P, 1e9], [0, 1, 2, 40], (mod, n, terms, random) => {
    const factors = range(n).map((i) => terms(i === 7 ? 90 : random.int(1, 6)));
    same(PowerSeries.product(factors, mod), factors.reduce((a, b) => times(a, b, mod), [1]));
  });
  const ones = new PowerSeries([1, -1], P).inv(3);
  same(PowerSeries.product(new Set([ones, [1, 1], 5n]), P), [5, 10, 10]);
  same(PowerSeries.product([[1, 1], []], P), []);
});

Deno.test("a series that is cut off stays so, and none shares its terms", () => {
  const terms = Int32Array.of(1, 2, 6), f = new PowerSeries(terms, P), cut = f.truncate(4);
  terms.fill(0), f.toArray().fill(0);
  same(f.overFactorials(), [1, 2, 3]);
  same(f.timesFactorials(), [1, 2, 12]);
  same(f.div(2).mul(4).shift(1), [0, 2, 4, 12]);
  same(cut.shift(-2), [6, 0]);
  same(cut.add([0, 0, 0, 1, 1]), [1, 2, 6, 1]);
  assert.equal(f.get(9), 0);
  for (const g of [cut, f.add(cut), f.mul(cut), cut.pow(2), f.div(cut), f.compose(cut)]) {
    assert.equal(g.size, 4);
    assert.throws(() => g.get(4), /cut off after 4/);
    assert.throws(() => g.mul(f, 5), /cut off after 4/);
  }
});

Deno.test("a short series that is cut off far out acts as one whose zeros are written", () => {
  const methods: ((f: PowerSeries) => PowerSeries | undefined)[] = [
    (f) => f.add(f).shift(2),
    (f) => f.mul(f).shift(-4),
    (f) => f.derivative().integral(),
    (f) => f.add(1).inv().log().exp(),
    (f) => f.pow(0).add(f.pow(2)),
    (f) => f.mul(f).sqrt(),
    (f) => f.overFactorials().timesFactorials(),
    (f) => f.taylorShift(3),
    (f) => f.compose(f),
    (f) => PowerSeries.product([f, [1, 1], f], P),
  ];
  for (const terms of [[], [0, 2, 1]]) {
    const short = new PowerSeries(terms, P).mul(1, 20);
    const written = new PowerSeries(padded(terms, 20), P).truncate(20);
    for (const method of methods) same(method(short), [...method(written)!]);
    assert.deepEqual([short.size, short.get(19)], [20, 0]);
  }
});

Deno.test("what a series cannot do throws, and names the cause", () => {
  const f = new PowerSeries([2, 1], P), x = new PowerSeries([0, 1], 7);
  const cases: [() => unknown, RegExp][] = [
    [() => f.inv(), /how many terms/],
    [() => f.div([1, 1]), /how many terms/],
    [() => f.mul(f, undefined!), /size undefined/],
    [() => f.mul(f, f as never), /size/],
    [() => f.add(undefined!), /not an integer/],
    [() => f.add(x), /moduli/],
    [() => f.pow(10n ** 18n), /limit/],
    [() => f.pow(0.5, 3), /not an integer/],
    [() => f.log(3), /2, not 1/],
    [() => f.exp(3), /2, not 0/],
    [() => x.exp(8), /prime of at least 8/],
    [() => x.inv(3), /constant is 0/],
    [() => x.pow(-1, 3), /constant is 0/],
    [() => new PowerSeries([3, 1], 9).inv(3), /multiples of 3/],
    [() => f.divMod([0]), /divisor is 0/],
    [() => f.compositionalInverse(3), /term 0 must be 0/],
    [() => f.truncate(2).compose([1, 1]), /does not start with 0/],
    [() => f.truncate(2).quotientTerm([1, 1], 2), /cut off/],
    [() => f.quotientTerm([1], -1), /negative/],
    [() => new PowerSeries([1], 9).sqrt(1), /not an odd prime/],
    [() => PowerSeries.interpolate([1, 8], [0, 1], 7), /1 comes twice/],
    [() => PowerSeries.interpolate([1], [0, 1], 7), /2 values for 1 points/],
  ];
  for (const [action, cause] of cases) assert.throws(action, cause);
});

Deno.test("long series keep their identities, where transforms are split and sums are long", () => {
  eachCase([P, 2 ** 31 - 1], [4200], (mod, n, terms) => {
    const f = new PowerSeries([1, ...terms()], mod).truncate(n);
    same(f.log().div(2).exp(), [...f.sqrt()!]);
    assert.equal(f.quotientTerm([1, -1], n - 1), mod.sum(f));
    assert.equal(extrapolate(range(n).fill(-1), 1e15, 1, mod)[0], mod.of(-1));
  });
});

Deno.test("PowerSeries refuses an argument that it would ignore", () => {
  const f = new PowerSeries([1, 2, 3], 7);
  for (const call of [() => f.derivative(2), () => f.integral(5), () => f.evaluate(1, 2)]) {
    assert.throws(call, /arguments/);
  }
});
