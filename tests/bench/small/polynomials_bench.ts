import * as kit from "../../../mod.ts";
import { small } from "./small.ts";

const P = 998244353;

type Terms = number[];

const mul = (a: number, b: number) => ((a >>> 15) * b % P * 32768 + (a & 32767) * b) % P;
const zeros = (n: number): Terms => new Array(n).fill(0);
const series = (terms: Terms) => new kit.PowerSeries(terms, P);

function inv(a: number) {
  let r = P, x = 0, y = 1;
  while (a) [r, a, x, y] = [a, r % a, y, x - Math.floor(r / a) * y];
  return (x + P) % P;
}

function combine(a: Terms, b: Terms, n: number, index: (i: number, j: number) => number) {
  const sums = zeros(n);
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j < b.length; j++) {
      const k = index(i, j);
      if (k < n) sums[k] = (sums[k] + mul(a[i], b[j])) % P;
    }
  }
  return sums;
}

const times = (a: Terms, b: Terms, n = a.length + b.length - 1) =>
  combine(a, b, n, (i, j) => i + j);
const at = (f: Terms, x: number) => f.reduceRight((sum, term) => (mul(sum, x) + term) % P);
const compose = (f: Terms, g: Terms) =>
  f.reduceRight((sum, term) => times(sum, g, 5).map((x, i) => i ? x : (x + term) % P), zeros(5));

// Five terms from `first` on, where `next` gets the sum of `weight(j, i) * f[i - j]` over j above 0.
function stepwise(
  first: number,
  weight: (j: number, i: number) => number,
  next: (sum: number, i: number) => number,
) {
  const f = [first];
  for (let i = 1; i < 5; i++) {
    let sum = 0;
    for (let j = 1; j <= i; j++) sum += mul(weight(j, i), f[i - j]);
    f.push(next(sum % P, i));
  }
  return f;
}

const over = (sum: number, i: number) => mul(sum, inv(i));
const divide = (a: Terms, b: Terms) =>
  stepwise(a[0], (j) => b[j], (sum, i) => (a[i] + P - sum) % P);
const power = (a: Terms, k: number) =>
  stepwise(1, (j, i) => mul(a[j], (k * j + j + P - i) % P), over);

function interpolate(xs: Terms, ys: Terms) {
  let f = zeros(xs.length), basis = [1];
  xs.forEach((x, i) => {
    const factor = mul((ys[i] + P - at(f, x)) % P, inv(at(basis, x)));
    f = f.map((term, j) => (term + mul(factor, basis[j] ?? 0)) % P);
    basis = times(basis, [P - x, 1]);
  });
  return f;
}

// The operands are two polynomials of `size` terms that start with 1, and the checksum is term 2.
function row(
  name: string,
  ours: (a: Terms, b: Terms) => kit.PowerSeries | ArrayLike<number>,
  plain: (a: Terms, b: Terms) => Terms,
  size = 5,
) {
  small(
    name,
    (random) => random.array(2, () => [1, ...random.ints(size - 1, 2, P)]),
    ([a, b], hold) => {
      const result = hold(ours(a, b));
      return result instanceof kit.PowerSeries ? result.get(2) : result[2];
    },
    ([a, b], hold) => hold(plain(a, b))[2],
  );
}

const factors = (limit: number) => (random: kit.Random) =>
  random.array(2, () => random.ints(5, 0, limit));

function convolve<T>(a: number[], b: number[], zero: T, add: (sum: T, x: number, y: number) => T) {
  const product = new Array<T>(a.length + b.length - 1).fill(zero);
  a.forEach((x, i) => b.forEach((y, j) => product[i + j] = add(product[i + j], x, y)));
  return product;
}

small(
  "convolution",
  factors(P),
  ([a, b], hold) => hold(kit.convolution(a, b, P))[4],
  ([a, b], hold) => {
    return hold(convolve(a, b, 0, (sum, x, y) => (sum + mul(x, y)) % P))[4];
  },
);

small(
  "convolutionExact",
  factors(1e4),
  ([a, b], hold) => hold(kit.convolutionExact(a, b))[4],
  ([a, b], hold) => {
    return hold(convolve(a, b, 0, (sum, x, y) => sum + x * y))[4];
  },
);

small(
  "convolutionBigint",
  factors(1e9),
  ([a, b], hold) => Number(hold(kit.convolutionBigint(a, b))[4]),
  ([a, b], hold) => {
    return Number(hold(convolve(a, b, 0n, (sum, x, y) => sum + BigInt(x) * BigInt(y)))[4]);
  },
);

const FOURTH_ROOTS = kit.ntt([0, 1, 0, 0], P);

small("ntt", (random) => random.ints(4, 0, P), (terms) => kit.ntt([...terms], P)[2], (terms) => {
  return FOURTH_ROOTS.map((x) => terms.reduceRight((sum, term) => (mul(sum, x) + term) % P))[2];
});

const tail = (a: Terms) => [0, ...a.slice(1)];

row("PowerSeries mul", (a, b) => series(a).mul(b), times);
row(
  "PowerSeries product",
  (a, b) => kit.PowerSeries.product([a, b, a], P),
  (a, b) => times(times(a, b), a),
);
row("PowerSeries div", (a, b) => series(a).div(b, 5), divide);
row("PowerSeries log", (a) => series(a).log(5), (a) => {
  return divide(a.map((x, i) => x * i % P), a).map((x, i) => i && over(x, i));
});
row(
  "PowerSeries exp",
  (a) => series(tail(a)).exp(5),
  (a) => stepwise(1, (j) => a[j] * j % P, over),
);
row("PowerSeries pow", (a, b) => series(a).pow(b[1], 5), (a, b) => power(a, b[1]));
row("PowerSeries sqrt", (a) => series(a).sqrt(5)!, (a) => power(a, (P + 1) / 2));
row("PowerSeries evaluate", (a, b) => series(a).evaluate(b), (a, b) => b.map((x) => at(a, x)));
row("PowerSeries interpolate", (a, b) => kit.PowerSeries.interpolate(a, b, P), interpolate);
row(
  "PowerSeries taylorShift",
  (a, b) => series(a).taylorShift(b[1]),
  (a, b) => compose(a, [b[1], 1]),
);
row("PowerSeries compose", (a, b) => series(a).compose(b, 5), compose);
row("PowerSeries compositionalInverse", (a) => series(tail(a)).compositionalInverse(5), (a) => {
  const slope = inv(a[1]), g = [0, slope, 0, 0, 0];
  for (let i = 2; i < 5; i++) g[i] = mul(P - compose(tail(a), g)[i], slope);
  return g;
});

row("extrapolate", (a, b) => kit.extrapolate(a, b[1], 3, P), (a, b) => {
  const f = interpolate([0, 1, 2, 3, 4], a);
  return [0, 1, 2].map((i) => at(f, b[1] + i));
});

small(
  "findRecurrence and recurrenceTerm",
  (random) => random.ints(4, 1, P),
  (a) => kit.recurrenceTerm(a, kit.findRecurrence(a, P), 9, P),
  ([a, b, c, d]) => {
    const minor = (w: number, x: number, y: number, z: number) => (mul(w, x) + P - mul(y, z)) % P;
    const scale = inv(minor(b, b, a, c));
    const u = mul(minor(b, c, a, d), scale), v = mul(minor(b, d, c, c), scale);
    for (let i = 3; i < 9; i++) [c, d] = [d, (mul(u, d) + mul(v, c)) % P];
    return d;
  },
);

const gcd = (a: number, b: number): number => b ? gcd(b, a % b) : a;

for (
  const [convolve, index] of [
    [kit.andConvolution, (i: number, j: number) => i & j],
    [kit.orConvolution, (i: number, j: number) => i | j],
    [kit.xorConvolution, (i: number, j: number) => i ^ j],
    [kit.subsetConvolution, (i: number, j: number) => i & j ? 4 : i | j],
    [kit.gcdConvolution, gcd],
    [kit.lcmConvolution, (i: number, j: number) => i * j && i * j / gcd(i, j)],
  ] as const
) row(convolve.name, (a, b) => convolve(a, b, P), (a, b) => combine(a, b, 4, index), 4);

const signedSums = (a: Terms, sign: (i: number, k: number) => number) =>
  a.map((_, k) => a.reduce((sum, x, i) => sum + sign(i, k) * x, 0));

row(
  "zetaTransform",
  (a) => kit.zetaTransform(a, "subsets"),
  (a) => signedSums(a, (i, k) => +!(i & ~k)),
  4,
);
row("hadamardTransform", (a) => kit.hadamardTransform(a), (a) => {
  return signedSums(a, (i, k) => (i & k) % 3 ? -1 : 1);
}, 4);

row("minPlusConvolution", (a, b) => kit.minPlusConvolution(a, b), (a, b) => {
  const best = new Array<number>(9).fill(Infinity);
  a.forEach((x, i) => b.forEach((y, j) => best[i + j] = Math.min(best[i + j], x + y)));
  return best;
});

function triangle(weight: (n: number, k: number) => number) {
  const rows = [[1]];
  for (let n = 0; n < 5; n++) {
    rows.push([...rows[n], 0].map((x, k) => (mul(x, weight(n, k)) + (k && rows[n][k - 1])) % P));
  }
  return rows;
}

row("stirlingCycles", () => kit.stirlingCycles(5, P), () => triangle((n) => n)[5]);
row("stirlingSubsets", () => kit.stirlingSubsets(5, P), () => triangle((_, k) => k)[5]);
row("bellNumbers", () => kit.bellNumbers(5, P), () => {
  return triangle((_, k) => k).map((sets) => sets.reduce((x, y) => (x + y) % P));
});
row(
  "partitionNumbers",
  () => kit.partitionNumbers(4, P),
  () => divide([1, 0, 0, 0, 0], [1, P - 1, P - 1, 0, 0]),
);
row("bernoulliNumbers", () => kit.bernoulliNumbers(4, P), () => {
  const factorials = [1, 1, 2, 6, 24, 120];
  return divide([1, 0, 0, 0, 0], factorials.slice(1).map(inv)).map((x, i) => mul(x, factorials[i]));
});
row("subsetSumCounts", (a) => kit.subsetSumCounts(a.map((x) => x % 4), 5, P), (a) => {
  const ways = [1, 0, 0, 0, 0, 0];
  for (const x of a) for (let i = 5; i >= x % 4; i--) ways[i] = (ways[i] + ways[i - x % 4]) % P;
  return ways;
});
