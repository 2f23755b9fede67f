// Odd arguments: each gives what was plainly meant, or an error.
import assert from "node:assert/strict";
import * as kit from "../../../mod.ts";

const { abs, argsort, lowerBound, max, min, range, sort, sum, table, upperBound } = kit;
const shown = (value) => value?.[Symbol.iterator] && !value.length ? [...value] : value;

// What takes a sequence first, and the arguments that follow it.
const takers = {
  sort: [],
  argsort: [],
  compress: [],
  inversions: [],
  longestIncreasingSubsequence: [],
  sum: [],
  min: [],
  max: [],
  slidingMin: [2],
  slidingMax: [2],
  nearestLeft: ["<"],
  nearestRight: ["<"],
  runLengths: [],
  permutations: [],
  combinations: [2],
  subsets: [],
};
const unordered = ["runLengths", "permutations", "combinations", "subsets"];

Deno.test("any iterable, and a call from map, give what an array does", () => {
  for (const [name, rest] of Object.entries(takers)) {
    const call = (items) => shown(kit[name](items, ...rest)), expected = call([3, 1, 2]);
    assert.deepEqual(call(new Set([3, 1, 2])), expected, name);
    assert.deepEqual(call([3, 1, 2].values()), expected, name);
    if (rest.length === 0) {
      assert.deepEqual(
        [[3, 1, 2], [3, 1, 2]].map(kit[name]).map(shown),
        [expected, expected],
        name,
      );
    }
  }
  assert.equal(new kit.PrefixSums(new Set([1, 2])).sum(0, 2), 3);
});

Deno.test("a missing item, a missing sequence and an extra argument are errors", () => {
  const long = range(100);
  for (const [name, rest] of Object.entries(takers)) {
    const refuses = (...given) => assert.throws(() => shown(kit[name](...given)), Error, name);
    refuses(undefined, ...rest);
    refuses([3, 1, 2], ...rest, 1, 2);
    if (unordered.includes(name)) continue;
    // deno-lint-ignore no-sparse-arrays
    for (const items of [[undefined], [NaN], [1, , 2], [1, NaN], [1n, undefined], [...long, NaN]]) {
      refuses(items, ...rest);
    }
  }
});

Deno.test("an order that is none is an error", () => {
  for (const f of [sort, argsort, kit.compress, kit.inversions, min, max]) {
    assert.throws(() => f([2, 1, 3], (a, b) => a < b), /boolean/);
    assert.throws(() => f([2, 1, 3], (a) => a), /\{ by \}/);
    assert.throws(() => f([2, 1, 3], { reverse: true }), /reverse/);
    assert.throws(() => f([2, 1, 3], { by: (a) => a.size }), /undefined/);
    assert.throws(() => f([2, undefined], () => 0), /undefined/);
    assert.throws(() => f([2, 1, 3], -1), /Cannot/);
  }
  for (const f of [lowerBound, upperBound]) {
    assert.throws(() => f([1, 2], 1, (a, b) => a < b), /boolean/);
  }
});

Deno.test("what was plainly meant", () => {
  const size = { by: (word) => word.length }, pairs = [[10], [9]];
  const cases = [
    [[max(3, 5), min(3, 5), max(3), max(), min([])], [5, 3, 3, -Infinity, Infinity]],
    [[max(-5n, 0), min(Infinity, 5n), min([Infinity, 7n, 2]), max(1n, Infinity)], [
      0n,
      5n,
      2n,
      Infinity,
    ]],
    [[max("b", "ab"), max("hello"), min([2, 1], [10, 0]), max([[9], [10]])], ["b", "o", [2, 1], [
      10,
    ]]],
    [[max(["a", "bb", "cc"], size), min(["bb", "a", "c"], size), max([], size)], [
      "bb",
      "a",
      undefined,
    ]],
    [[max([1, 2], (a, b) => b - a), min([1, 2], { descending: true })], [1, 2]],
    [[[4, 1, 2].reduce(min), [0, 0, 0].reduce(max)], [1, 0]],
    [sort([1, 3, 2], (x, y) => y - x), [3, 2, 1]],
    [sort([1, Infinity, 0, Infinity], (x, y) => x - y), [0, 1, Infinity, Infinity]],
    [sort("banana"), "aaabnn"],
    [[sum([], 0n), sum(new BigInt64Array(0)), sum([1, 2n]), sum([0.5, 1])], [0n, 0n, 3n, 1.5]],
    [sum([2 ** 52, 2 ** 52, 1n]), 2n ** 53n + 1n],
    [[-2, 3n, -3n, -0, -Infinity].map(abs), [2, 3n, 3n, 0, Infinity]],
    [upperBound([1, Infinity, Infinity], Infinity, (a, b) => a - b), 3],
    [[2, 1].map(range), [[0, 1], [0]]],
    [[1, 2].map(kit.submasks), [[0, 1], [0, 2]]],
    [[kit.nextPermutation(pairs), pairs], [false, [[9], [10]]]],
    [kit.binarySearch(0, 10n ** 18n, (x) => x > 10n ** 17n), 10n ** 17n + 1n],
  ];
  for (const [found, expected] of cases) assert.deepEqual(found, expected);
});

Deno.test("what cannot be meant", () => {
  const calls = [
    () => max(1, undefined),
    () => max(1, NaN),
    () => min(1, 2, NaN),
    () => min(1n, undefined),
    () => max([1, 2], 3),
    () => max([1, 2], undefined),
    () => max(1, "2"),
    () => abs(undefined),
    () => sum(3, 5),
    () => sum([1], 5),
    () => sum([1], undefined),
    () => sum([1], (x) => 2 * x),
    () => sum([0.5, 1n]),
    () => lowerBound([1, 2], undefined),
    () => lowerBound([], undefined),
    () => lowerBound([1, undefined, 3], 3),
    () => upperBound([1, NaN, 3], 3),
    () => lowerBound(["1", "2"], 5),
    () => lowerBound([1], undefined, () => 0),
    () => lowerBound(new Set([1]), 1),
    () => lowerBound([1, 2], 1, undefined, 2),
    () => upperBound([1, 2], 1, 0),
    () => kit.binarySearch(0, 9, () => {}),
    () => kit.binarySearch(0n, 9n, () => {}),
    () => kit.binarySearch(0, 9, () => true, 1e-9),
    () => kit.binarySearchReal(0, 9, () => {}),
    () => kit.binarySearchReal(0, 9, () => true, undefined),
    () => kit.ternarySearch(3, 3, (x) => x),
    () => kit.ternarySearch(0, 9, () => undefined),
    () => kit.ternarySearch(0, 9, (x) => x, { max: true }),
    () => kit.ternarySearchReal(0, 9, () => NaN),
    () => kit.ternarySearchReal(0, 9, (x) => x, { tolerance: undefined }),
    () => kit.longestIncreasingSubsequence([1], (a, b) => b - a),
    () => kit.nextPermutation([1, undefined]),
    () => kit.nextPermutation([1, NaN]),
    () => kit.nextPermutation(new Set([1, 2])),
    () => kit.nextPermutation([1, 2], (a, b) => b - a),
    () => [...kit.permutations(3)],
    () => [...kit.permutations([1], undefined)],
    () => [...kit.subsets([1], 1)],
    () => kit.submasks(-1),
    () => kit.submasks(2 ** 31),
    () => kit.submasks(2 ** 31 - 1),
    () => kit.slidingMin([1], 0),
    () => kit.nearestLeft([1], "less"),
    () => new kit.PrefixSums([1, undefined]),
    () => new kit.PrefixSums([1], 7),
    () => new kit.PrefixSums2D([[1], [1, 2]]),
    () => new kit.PrefixSums2D([1, 2]),
    () => new kit.PrefixSums2D(1, undefined, () => 1),
    () => new kit.PrefixSums2D(1, 2, (_, x) => [1][x]),
    () => new kit.Differences(2, undefined),
    () => new kit.Differences(2).add(0, 1),
    () => new kit.Differences(2).add(0, 3, 1),
    () => new kit.Differences(2).add(0, 1, 1n),
    () => new kit.Differences2D(2, 2).add(0, 0, 1, 3, 1),
    () => new kit.Differences2D(2, 2).add(0, 0, 3, 1, 1),
    () => range(undefined),
    () => range(0, undefined),
    () => range(0, 5, undefined),
    () => range(0, 5, 0),
    () => range(2.5),
    () => range(1e10),
    () => range(10n ** 18n),
    () => table([2, 2]),
    () => table([], 0),
    () => table([2, undefined], 0),
    () => table([2], []),
    () => table([2], () => {}),
    () => table(2, 3, 0),
    () => table([1e5, 1e5], 0),
    () => table([1e5, 1e5], 0, Uint8Array),
    () => table([2], Infinity, Int32Array),
    () => table([2], 2n ** 63n, BigInt64Array),
  ];
  for (const call of calls) assert.throws(call, /Cannot .*: /, `${call}`);
});
