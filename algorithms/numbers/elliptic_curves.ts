// Lenstra's method of factoring. Modulo a prime factor p of n, the points of a curve form a group of
// about p elements. If that number has only small factors, a point times all the small primes is the
// point at infinity, whose z is a multiple of p. Each curve is a new chance.

import { Barrett, Limbs, Words } from "./barrett.ts";
import { gcd } from "./gcd.ts";
import { isSmallPrime } from "./primality.ts";
import { isqrt } from "./roots.ts";

// One prime factor of the number of points may be this many times the bound on the others.
const REACH = 45;

/** A proper factor of a composite `n` below 2^64 that has none below 1024. Unchecked. */
export function findFactor(n: bigint): bigint {
  // A square gives each curve one chance in place of two, and it is then often found whole.
  const root = isqrt(n);
  if (root * root === n) return root;
  const curve = shared ??= new Curve(), ring = new Barrett(new Words(n));
  // By trial, this bound takes the fewest products where n has two factors of one size.
  const best = 0.8 * Number(n) ** 0.125;
  for (let seed = 6, bound = best;; seed++) {
    curve.choose(ring, seed);
    let factor = gcd(curve.takePrimes(bound).toBigint(), n);
    if (factor === 1n) factor = gcd(curve.tryOneMore(REACH * bound).toBigint(), n);
    if (factor !== 1n && factor !== n) return factor;
    // A bound that finds every factor at once is too high.
    bound = factor === n ? Math.max(bound / 2, 1) : Math.min(bound * 2, best);
  }
}

// A point whose first coordinate is x / z. The second is never needed.
class CurvePoint {
  readonly x = new Limbs(0);
  readonly z = new Limbs(0);

  set({ x, z }: CurvePoint): void {
    this.x.setSum(x, x, 0), this.z.setSum(z, z, 0);
  }
}

// Its points are used over and over, since making them costs a good part of the arithmetic.
let shared: Curve | undefined;

// A curve By^2 = x^3 + Ax^2 + x of Suyama's family, in which 12 divides the number of points.
class Curve {
  #ring!: Barrett;
  // (A + 2) / 4, as a fraction.
  readonly #numerator = new Limbs(0);
  readonly #denominator = new Limbs(0);
  readonly #point = new CurvePoint();
  readonly #chain = [0, 1, 2, 3].map(() => new CurvePoint());
  readonly #multiples: CurvePoint[] = [];
  readonly #spare = [0, 0, 0, 0, 0].map((zero) => new Limbs(zero));

  /** Turns to the curve of `seed`, which is at least 6, and to a point on it. */
  choose(ring: Barrett, seed: number): void {
    this.#ring = ring;
    const u = seed * seed - 5, v = 4 * seed, [a, b] = this.#spare;
    const set = (out: Limbs, cubed: number, factor: number): void => {
      ring.mul(out, a.set(cubed), b.set(factor));
      ring.mul(out, out, ring.mul(a, a, a));
    };
    set(this.#point.x, u, 1);
    set(this.#point.z, v, 1);
    set(this.#numerator, v - u, 3 * u + v);
    set(this.#denominator, u, 16 * v);
  }

  /** Multiplies the point by 12 and by the greatest power up to `bound` of each prime. Returns z. */
  takePrimes(bound: number): Limbs {
    const point = this.#multiply(this.#point, 12);
    for (let p = 2; p <= bound; p++) {
      if (!isSmallPrime(p)) continue;
      for (let power = p; power <= bound; power *= p) this.#multiplyByPrime(point, p);
    }
    return point.z;
  }

  /** A multiple of each factor of n for which the point's order is now a prime below `limit`. */
  tryOneMore(limit: number): Limbs {
    // That prime is i * stride ± (6j + 1), so those two multiples have the same first coordinate.
    const ring = this.#ring, all = this.#multiples, spare = this.#spare;
    const stride = 30 * Math.ceil(Math.sqrt(limit) / 15), near = stride / 6;
    const end = near + Math.max(Math.round(limit / stride), 2);
    while (all.length < end) all.push(new CurvePoint());
    all[0].set(this.#point), all[near].set(this.#point);
    const step = this.#multiply(this.#point, 6);
    // -5 comes before 1, and has the first coordinate of 5.
    this.#add(all[1], step, all[0], this.#multiply(all[near], 5));
    this.#extend(0, near, step);
    this.#double(all[near + 1], this.#multiply(all[near], stride / 5));
    this.#extend(near, end, all[near]);
    // Each x times every other z puts them all over one denominator.
    const before = spare[0].set(1), after = spare[1].set(1);
    for (let i = 0; i < end; i++) {
      const left = all[i], right = all[end - 1 - i];
      ring.mul(left.x, left.x, before), ring.mul(right.x, right.x, after);
      ring.mul(before, before, left.z), ring.mul(after, after, right.z);
    }
    for (let k = 0; k < 4; k++) spare[k].set(1);
    for (let i = near; i < end; i++) this.#multiplyGaps(all[i].x, near);
    for (let k = 1; k < 4; k++) ring.mul(spare[0], spare[0], spare[k]);
    return spare[0];
  }

  // Keeps four products, so that none waits for the last. Every fifth 6j + 1 is a multiple of 5.
  #multiplyGaps(x: Limbs, near: number): void {
    const all = this.#multiples, spare = this.#spare;
    for (let j = 0; j < near; j += 5) {
      for (let k = 0; k < 4; k++) {
        this.#ring.mul(spare[k], spare[k], spare[4].setSum(x, all[j + k].x, -1));
      }
    }
  }

  // Fills [l, r) of the multiples from the first two, which are `step` apart.
  #extend(l: number, r: number, step: CurvePoint): void {
    const all = this.#multiples;
    for (let i = l + 2; i < r; i++) this.#add(all[i], step, all[i - 1], all[i - 2]);
  }

  #multiply(point: CurvePoint, k: number): CurvePoint {
    for (let p = 2; k > 1; p++) for (; k % p === 0; k /= p) this.#multiplyByPrime(point, p);
    return point;
  }

  // Runs Euclid's algorithm on d and e. The result is always d * a + e * b, and `gap` is a - b.
  #multiplyByPrime(point: CurvePoint, prime: number): void {
    if (prime === 2) return this.#double(point, point);
    const chain = this.#chain;
    let a = chain[0], b = chain[1], gap = chain[2], free = chain[3];
    this.#double(a, point), b.set(point), gap.set(point);
    for (let d = splits[prime] ??= bestSplit(prime), e = prime - 2 * d; d !== e;) {
      const kept = d > e ? a : b, dropped = d > e ? b : a, sum = free;
      this.#add(sum, a, b, gap);
      free = gap, gap = dropped, a = kept, b = sum;
      const least = Math.min(d, e);
      d = Math.abs(d - e), e = least;
    }
    this.#add(point, a, b, gap);
  }

  // Sets `sum` to p + q, given p - q. Products come in pairs that can overlap. Within 2^46 of 2^64, a
  // square may very rarely be too large for the ring. That only wastes a curve.
  #add(sum: CurvePoint, p: CurvePoint, q: CurvePoint, gap: CurvePoint): void {
    const ring = this.#ring, spare = this.#spare;
    const a = spare[0], b = spare[1], c = spare[2], d = spare[3];
    a.setSum(p.x, p.z, 1), b.setSum(p.x, p.z, -1), c.setSum(q.x, q.z, 1), d.setSum(q.x, q.z, -1);
    ring.mul(c, c, b), ring.mul(d, d, a);
    a.setSum(c, d, 1), b.setSum(c, d, -1);
    ring.mul(a, a, a), ring.mul(b, b, b);
    ring.mul(sum.x, a, gap.z), ring.mul(sum.z, b, gap.x);
  }

  #double(twice: CurvePoint, p: CurvePoint): void {
    const ring = this.#ring, spare = this.#spare;
    const a = spare[0], b = spare[1], c = spare[2], d = spare[3];
    a.setSum(p.x, p.z, 1), b.setSum(p.x, p.z, -1);
    ring.mul(b, b, b), ring.mul(a, a, a);
    ring.mul(d, c.setSum(a, b, -1), this.#numerator), ring.mul(b, b, this.#denominator);
    ring.mul(twice.x, a, b), ring.mul(twice.z, c, d.setSum(d, b, 1));
  }
}

// The `bestSplit` of each odd prime so far.
const splits: number[] = [];

// The d for which Euclid's algorithm on d and `prime` - 2d subtracts the fewest times.
function bestSplit(prime: number): number {
  let best = 1, fewest = prime;
  for (let first = prime / 3 | 0; 2 * first < prime; first++) {
    let steps = 0;
    for (let d = first, e = prime - 2 * d; d !== e && steps < fewest; steps++) {
      if (d > e) d -= e;
      else e -= d;
    }
    if (steps < fewest) best = first, fewest = steps;
  }
  return best;
}
