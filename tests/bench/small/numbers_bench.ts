import * as kit from "../../../mod.ts";
import { small } from "./small.ts";

const five = (limit: number) => (random: kit.Random) => random.ints(5, 1, limit);
const total = (values: number[], term: (value: number) => number) =>
  values.reduce((sum, value) => sum + term(value), 0);

const euclid = (a: number, b: number): number => b ? euclid(b, a % b) : a;

function bezout(a: number, b: number): number[] {
  if (b === 0) return [1, 0];
  const [x, y] = bezout(b, a % b);
  return [y, x - Math.floor(a / b) * y];
}

function factors(n: number) {
  const primes = [];
  for (let d = 2; d * d <= n; d++) for (; n % d === 0; n /= d) primes.push(d);
  if (n > 1) primes.push(n);
  return primes;
}

function leastFactors(limit: number) {
  const least = new Array<number>(limit + 1).fill(0);
  for (let d = 2; d <= limit; d++) for (let n = d; n <= limit; n += d) least[n] ||= d;
  return least;
}

small("gcd", five(1e9), (values) => kit.gcd(values), (values) => values.reduce(euclid));

small(
  "lcm",
  five(100),
  (values) => kit.lcm(values),
  (values) => values.reduce((a, b) => a / euclid(a, b) * b),
);

small("extendedGcd", five(1e9), ([a, b]) => kit.extendedGcd(a, b).x, ([a, b]) => bezout(a, b)[0]);

small(
  "floorDiv, ceilDiv and floorMod",
  five(1e9),
  ([a, b]) => kit.floorDiv(-a, b) + kit.ceilDiv(a, b) + kit.floorMod(-a, b),
  ([a, b]) => Math.floor(-a / b) + Math.ceil(a / b) + (b - a % b) % b,
);

small(
  "bit counts",
  five(1e9),
  ([n]) => kit.popcount(n) + kit.bitLength(n) + kit.trailingZeros(n),
  ([n]) => n.toString(2).replaceAll("0", "").length + 63 - Math.clz32(n) - Math.clz32(n & -n),
);

small(
  "isqrt and iroot",
  five(1e9),
  ([n]) => kit.isqrt(n) + kit.iroot(n, 3),
  ([n]) => Math.floor(Math.sqrt(n)) + Math.floor(Math.cbrt(n)),
);

small(
  "floorSum",
  five(100),
  ([m, a, b]) => Number(kit.floorSum(5, m, a, b)),
  ([m, a, b]) => total([0, 1, 2, 3, 4], (i) => Math.floor((a * i + b) / m)),
);

small(
  "isPrime",
  five(1000),
  (values) => total(values, (n) => +kit.isPrime(n)),
  (values) => total(values, (n) => +(factors(n).length === 1)),
);

small(
  "factorize",
  five(1000),
  ([n], hold) => hold(kit.factorize(n)).length,
  ([n], hold) => hold(factors(n)).length,
);

small("divisors", five(100), ([n], hold) => hold(kit.divisors(n)).length, ([n], hold) => {
  const found = [];
  for (let d = 1; d <= n; d++) if (n % d === 0) found.push(d);
  return hold(found).length;
});

small("primesUpTo", five(25), ([n], hold) => hold(kit.primesUpTo(n)).length, ([n], hold) => {
  return hold(leastFactors(n).filter((least, i) => i > 0 && least === i)).length;
});

small("forEachPrime", five(1e6), ([l]) => {
  let count = 0;
  kit.forEachPrime(l, l + 5, () => count++);
  return count;
}, ([l]) => {
  return total([l, l + 1, l + 2, l + 3, l + 4], (n) => {
    for (let d = 2; d * d <= n; d++) if (n % d === 0) return 0;
    return +(n > 1);
  });
});

small(
  "FactorTable",
  five(8),
  ([n], hold) => hold(new kit.FactorTable(n + 1)).leastFactor(n + 1),
  ([n], hold) => hold(leastFactors(n + 1))[n + 1],
);

small("Fraction", five(1000), (values, hold) => {
  let sum = new kit.Fraction(0);
  for (const value of values) sum = sum.add(new kit.Fraction(1, value));
  return Number(hold(sum).denominator);
}, (values, hold) => {
  let sum = [0n, 1n];
  for (const value of values) {
    const top = sum[0] * BigInt(value) + sum[1], bottom = sum[1] * BigInt(value);
    let common = top;
    for (let rest = bottom; rest;) [common, rest] = [rest, common % rest];
    sum = [top / common, bottom / common];
  }
  return Number(hold(sum)[1]);
});

const upToTen = (random: kit.Random) => random.int(1, 11);
const fromOne = (n: number) => Array.from({ length: n }, (_, i) => i + 1);
const phi = (n: number) => fromOne(n).filter((x) => euclid(x, n) === 1).length;
const mu = (n: number) =>
  factors(n).reduce((sign, p, i, all) => p === all[i - 1] ? 0 : 0 - sign, 1);

small(
  "countPrimes",
  upToTen,
  (n) => kit.countPrimes(n),
  (n) => total(fromOne(n), (x) => +(factors(x).length === 1)),
);

small("totient, mobius", upToTen, (n) => kit.totient(n) + kit.mobius(n), (n) => phi(n) + mu(n));

small("totientsUpTo", upToTen, (n) => kit.totientsUpTo(n)[n], (n) => fromOne(n).map(phi)[n - 1]);

small("mobiusUpTo", upToTen, (n) => kit.mobiusUpTo(n)[n], (n) => fromOne(n).map(mu)[n - 1]);

small("totientSum", upToTen, (n) => Number(kit.totientSum(n)), (n) => total(fromOne(n), phi));

small("mobiusSum", upToTen, (n) => kit.mobiusSum(n), (n) => total(fromOne(n), mu));

small("forEachQuotient", upToTen, (n) => {
  let sum = 0;
  kit.forEachQuotient(n, (quotient, l, r) => sum += quotient * (r - l));
  return sum;
}, (n) => total(fromOne(n), (d) => Math.floor(n / d)));

small(
  "minLinearMod",
  five(10),
  ([n, m, a, b]) => kit.minLinearMod(n, m, a, b),
  ([n, m, a, b]) => Math.min(...fromOne(n).map((i) => (a * (i - 1) + b) % m)),
);

// Walks down the Stern-Brocot tree until `turn` gives 0, and returns the bounds there.
function walk(turn: (numerator: number, denominator: number) => number) {
  let a = 0, b = 1, c = 1, d = 0;
  for (let side; (side = turn(a + c, b + d));) {
    if (side > 0) a += c, b += d;
    else c += a, d += b;
  }
  return [a, b, c, d];
}

small(
  "sternBrocotLca",
  five(10),
  ([a, b, c, d]) => kit.sternBrocotLca([a, b], [c, d])[0],
  ([a, b, c, d]) => {
    const [low, , high] = walk((x, y) => (a * y - b * x) * (c * y - d * x) > 0 ? a * y - b * x : 0);
    return low + high;
  },
);

const floorAmong = ([a, b, limit]: number[]) =>
  walk((x, y) => x > limit || y > limit ? 0 : x * b <= a * y ? 1 : -1)[0];

small(
  "nearestFractions",
  five(10),
  ([a, b, limit]) => kit.nearestFractions([a, b], limit).low[0],
  floorAmong,
);

small(
  "searchFractions",
  five(10),
  ([a, b, limit]) => kit.searchFractions(limit, (x, y) => x * b <= a * y).low[0],
  floorAmong,
);
