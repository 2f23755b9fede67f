// Library Checker's data structure problems at their limits.

import { inputText, type Random } from "../../../mod.ts";

const N = 500_000, P = 998244353, LIMIT = 1e9;

type Generator = (random: Random) => string;
type Draw = (random: Random, i: number) => number;
type Row = (number | bigint)[];

// One generator for each of `shapes`.
function over<Shape>(
  shapes: Record<string, Shape>,
  text: (random: Random, shape: Shape) => string,
): Record<string, Generator> {
  return Object.fromEntries(
    Object.entries(shapes).map(([name, shape]) => [name, (random) => text(random, shape)]),
  );
}

const orders: Record<string, Draw> = {
  random: (random) => random.int(0, LIMIT),
  ascending: (_, i) => i,
  descending: (_, i) => LIMIT - i,
  equal: () => LIMIT,
};

const spans: Record<string, (random: Random) => number[]> = {
  random: (random) => random.distinct(2, 0, N + 1).sort((a, b) => a - b),
  wide: () => [1, N - 1],
  narrow(random) {
    const l = random.int(0, N - 8);
    return [l, l + random.int(1, 8)];
  },
};

// Pairs of N elements to join: at random, along a path, and group by group as a binomial tree.
const joins: Record<string, (random: Random, i: number) => number[]> = {
  random: (random) => random.ints(2, 0, N),
  path: (_, i) => [i, (i + 1) % N],
  binomial(_, i) {
    const half = 2 ** (Math.clz32(~i & 2 ** 18 - 1 | 1) - 14), start = 2 * half * i % 2 ** 18;
    return [start, start + half];
  },
};

const keys: Record<string, (random: Random) => bigint> = {
  random: (random) => random.bigint(0n, 10n ** 18n),
  highBits: (random) => BigInt(random.int(0, 2 ** 19)) << 40n,
  multiples: (random) => BigInt(random.int(0, N)) * 107897n,
};

function ranges(random: Random, first: Row | Row[], query: () => Row): string {
  return inputText([N, N], first, random.array(N, query));
}

const staticRanges = over(spans, (r, span) => ranges(r, r.ints(N, 0, LIMIT), () => span(r)));

export const problems: Record<string, Record<string, Generator>> = {
  static_range_sum: staticRanges,
  staticrmq: staticRanges,
  point_add_range_sum: over(
    spans,
    (r, span) =>
      ranges(
        r,
        r.ints(N, 0, LIMIT),
        () => r.chance() ? [0, span(r)[0], r.int(0, LIMIT)] : [1, ...span(r)],
      ),
  ),
  point_set_range_composite: over(
    spans,
    (r, span) =>
      ranges(
        r,
        r.array(N, () => r.ints(2, 1, P)),
        () => r.chance() ? [0, span(r)[0], ...r.ints(2, 1, P)] : [1, ...span(r), r.int(0, P)],
      ),
  ),
  range_affine_range_sum: over(
    spans,
    (r, span) =>
      ranges(
        r,
        r.ints(N, 0, P),
        () => r.chance(0.7) ? [0, ...span(r), ...r.ints(2, 1, P)] : [1, ...span(r)],
      ),
  ),
  unionfind: over(
    joins,
    (r, pair) =>
      inputText(
        [N, N],
        r.array(N, (i) => i < N * 0.6 ? [0, ...pair(r, i)] : [1, ...r.ints(2, 0, N)]),
      ),
  ),
  unionfind_with_potential: over(
    joins,
    (r, pair) =>
      inputText(
        [N, N],
        r.array(N, (i) => i < N * 0.6 ? [0, ...pair(r, i), r.int(0, P)] : [1, ...r.ints(2, 0, N)]),
      ),
  ),
  associative_array: over(
    keys,
    (r, key) =>
      inputText(
        2 * N,
        r.array(2 * N, (): Row => r.chance(0.8) ? [0, key(r), keys.random(r)] : [1, key(r)]),
      ),
  ),
  predecessor_problem: over({ random: 0.5, sparse: 1e-6, empty: 0 }, (r, share) =>
    inputText(
      [1e7, 2 * N],
      r.array(1e7, () => +r.chance(share)).join(""),
      r.array(2 * N, () => [r.int(share < 0.5 ? 1 : 0, 5), r.int(0, 1e7)]),
    )),
  ordered_set: over(orders, (r, draw) =>
    inputText(
      [N, N],
      r.array(N, (i) => 1999 * i + 1),
      r.array(N, (i) => {
        const type = r.chance() ? 0 : r.int(1, 6);
        return [type, type === 2 ? r.int(1, 2 * N) : draw(r, i)];
      }),
    )),
  double_ended_priority_queue: over(
    orders,
    (r, draw) =>
      inputText(
        [N, N],
        r.array(N, (i) => draw(r, i)),
        r.array(N, (i) => r.chance() ? [0, draw(r, N + i)] : [r.int(1, 3)]),
      ),
  ),
  deque: over({ random: 0.5, front: 1, back: 0 }, (r, share) => {
    let size = 0;
    return inputText(
      N,
      r.array(N, () => {
        if (size === 0 || r.chance(0.6)) return size++, [r.chance(share) ? 0 : 1, r.int(0, LIMIT)];
        return r.chance() ? [4, r.int(0, size)] : (size--, [r.int(2, 4)]);
      }),
    );
  }),
  longest_increasing_subsequence: over(
    orders,
    (r, draw) => inputText(N, r.array(N, (i) => draw(r, i))),
  ),
};
