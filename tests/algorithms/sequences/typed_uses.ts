// Natural uses, with the types that they must have. types_test.ts checks this file; nothing runs it.
import * as kit from "../../../mod.ts";

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true
  : false;
declare function is<Type>(): <T>(
  value: T,
  ...wrong: Same<T, Type> extends true ? [] : [never]
) => void;
declare const input: kit.Reader, n: number, a: number[], b: bigint[], rows: number[][];
declare const words: string[], pairs: [number, string][];
const { abs, max, min, sort, sum, table } = kit;

is<[number[], bigint[], string[]]>()(input.columns(n, "index", "bigint", "word"));
is<[number, string][]>()(input.rows(n, "float", "word"));
is<bigint[][]>()(input.rows(n, 3, "bigint"));
is<BigInt64Array>()(input.edges(n, { weighted: "bigint" }).weight);

is<number>()(max(n, 0) + min(a) + max(...a) + sum(a) + abs(-1));
is<bigint>()(max(b[0], 0) + min(b) + min(input.int64s(n)) + sum(b) + sum(a, 0n) + abs(1n));
is<string>()(max("a", "b"));
is<string>()(min(words));
is<[number, string]>()(max(pairs));
is<string | undefined>()(max(words, { by: (word) => word.length }));
is<number[]>()(rows.map(max));
is<number[]>()(rows.map(sum));
is<number[]>()(a.map(abs));
is<bigint[]>()(b.map(abs));

is<number[][]>()(rows.map(sort));
is<bigint[]>()(sort(b, (x, y) => y - x));
is<Int32Array>()(sort(input.int32s(n), { descending: true }));
is<[number, string][]>()(sort(new Map(pairs), { by: ([key, word]) => [word, -key] }));
is<string>()(sort("ba"));
is<Float64Array>()(kit.compress(a).distinct);
is<BigInt64Array>()(kit.compress(b).distinct);
is<string[]>()(kit.compress(words, { by: (word) => word.length }).distinct);
is<number>()(kit.lowerBound(b, 1n) + kit.upperBound(pairs, "a", { by: (pair) => pair[1] }));
is<number>()(kit.lowerBound(a, 1, (x, y) => y - x) + kit.lowerBound(pairs, [1, "a"]));

is<bigint>()(new kit.PrefixSums(b).sum(0, n));
is<number>()(new kit.PrefixSums2D(n, n, (y) => y > 0 ? 1 : 0).sum(0, 0, n, n));
is<number[]>()(new kit.Differences(n).toArray());
is<bigint[][]>()(new kit.Differences2D(n, n, 0n).toArray());
is<number>()(kit.binarySearch(0, n, (x) => x * x > n));
is<bigint>()(kit.binarySearch(0, b[0], (x) => x * x > 5n));
is<bigint>()(kit.ternarySearch(0n, 9n, (x) => x * x));

is<number[]>()(kit.range(1, n));
is<bigint[]>()(kit.range(0, b[0]));
is<number[][]>()(a.map(kit.range));
is<number[]>()(table(n, 0));
is<number[][][]>()(table([n, n, 2], Infinity));
is<boolean[][]>()(table([n, n], false));
is<bigint[][]>()(table([n, n], 0n));
is<Set<number>[]>()(table([n], () => new Set<number>()));
is<number>()(table([n, n], 0, Int32Array)[0][0]);
is<bigint>()(table([n, n], 0n, BigInt64Array)[0][0]);
table([n, n], (y, x) => y < x ? 1 : 0)[0][0] = 2;

is<kit.Grid>()(kit.rotate(kit.Grid.read(input, n, n)));
is<string[]>()(kit.transpose(words));
is<number[][]>()(kit.rotate(rows, -1));

const depth = kit.recursive(function* (v: number): kit.Recursion<number> {
  let deepest = 0;
  for (const w of rows[v]) deepest = max(deepest, 1 + (yield depth(w)));
  return deepest;
});
is<number>()(depth(0));
const visit = kit.recursive(function* (v: number): kit.Recursion {
  for (const w of rows[v]) yield visit(w);
});
const ways = kit.memoize(kit.recursive(function* (k: number): kit.Recursion<bigint> {
  return k < 2 ? 1n : (yield ways(k - 1)) + (yield ways(k - 2));
}));
is<bigint>()(ways(n));

let best = 0n;
for (const x of b) best = max(best, best + x);

const steep = kit.gridGraph(kit.Grid.read(input, n, n), { zero: 0n, cost: (to) => b[to] });
is<bigint | number>()(kit.dijkstra(steep, 0).distances[0]);
