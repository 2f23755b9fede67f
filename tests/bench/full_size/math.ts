// Library Checker's arithmetic, number theory, matrix and convolution problems at their limits.

import { inputText, isPrime, type Random } from "../../../mod.ts";

const P = 998244353, E18 = 10n ** 18n, E37 = 10n ** 37n;

type Generator = (random: Random) => string;
type Draw<T> = (random: Random) => T;

function queries(count: number, query: Draw<(number | bigint)[]>, ...header: number[]): Generator {
  return (random) => inputText([count, ...header], random.array(count, () => query(random)));
}

function factors(term: Draw<number>, n = 2 ** 19, m = n): Generator {
  return (random) =>
    inputText([n, m], random.array(n, () => term(random)), random.array(m, () => term(random)));
}

function convolutions(modulus: number): Record<string, Generator> {
  const term = (random: Random) => random.int(0, modulus);
  return {
    random: factors(term),
    greatest: factors(() => modulus - 1),
    lopsided: factors(term, 2 ** 19, 13),
  };
}

function matrix(random: Random, rows: number, side: number, least: number): number[][] {
  return random.array(rows, () => random.ints(side, least, P));
}

function primeNear(random: Random, limit: bigint): bigint {
  let n = random.bigint(limit - limit / 10n, limit);
  while (!isPrime(n)) n--;
  return n;
}

// A Carmichael number of Chernick's form, below 10^18.
function carmichael(random: Random): bigint {
  while (true) {
    const k = random.int(1000, 91_000), primes = [6 * k + 1, 12 * k + 1, 18 * k + 1];
    if (primes.every(isPrime)) return primes.reduce((product, p) => product * BigInt(p), 1n);
  }
}

function binomialQuery(random: Random, limit: number): number[] {
  const n = random.int(0, limit);
  return [n, random.int(0, n + 1)];
}

export const problems: Record<string, Record<string, Generator>> = {
  many_aplusb: {
    random: queries(1e6, (random) => random.array(2, () => random.bigint(0n, E18 + 1n))),
    greatest: queries(1e6, () => [E18, E18]),
  },
  many_aplusb_128bit: {
    random: queries(5e5, (random) => random.array(2, () => random.bigint(-E37, E37 + 1n))),
    any_length: queries(
      5e5,
      (random) => random.array(2, () => random.bigint(-E37, E37) >> random.bigint(0n, 123n)),
    ),
  },
  convolution_mod: convolutions(P),
  convolution_mod_1000000007: convolutions(1e9 + 7),
  binomial_coefficient_prime_mod: {
    random: queries(1e6, (random) => binomialQuery(random, 1e7), 1073741789),
    small_prime: queries(1e6, (random) => binomialQuery(random, 65537), 65537),
  },
  enumerate_primes: {
    dense: () => inputText([5e8, 27, 0]),
    sparse: () => inputText([5e8, 5e8, 12345]),
  },
  primality_test: {
    random: queries(1e5, (random) => [random.bigint(1n, E18)]),
    primes: queries(1e5, (random) => [primeNear(random, E18)]),
    carmichael: (random) => {
      const numbers = random.array(200, () => carmichael(random));
      return queries(1e5, () => [random.pick(numbers)])(random);
    },
  },
  factorize: {
    random: queries(100, (random) => [random.bigint(1n, E18)]),
    semiprimes: queries(100, (random) => [
      primeNear(random, 10n ** 9n) * primeNear(random, 10n ** 9n),
    ]),
    prime_squares: queries(100, (random) => [primeNear(random, 10n ** 9n) ** 2n]),
  },
  sum_of_floor_of_linear: {
    random: queries(1e5, (random) => {
      const m = random.int(1, 1e9 + 1);
      return [random.int(1, 1e9 + 1), m, ...random.ints(2, 0, m)];
    }),
    fibonacci: queries(1e5, (random) => [1e9, 701408733, 433494437, random.int(0, 701408733)]),
  },
  matrix_product: {
    random: (random) => inputText([1024, 1024, 1024], matrix(random, 2048, 1024, 0)),
    greatest: (random) => inputText([1024, 1024, 1024], matrix(random, 2048, 1024, P - 1)),
  },
  pow_of_matrix: {
    random: (random) => inputText([200, E18], matrix(random, 200, 200, 0)),
    all_bits: (random) => inputText([200, 2n ** 59n - 1n], matrix(random, 200, 200, 0)),
  },
};
