import assert from "node:assert/strict";
import { evaluate } from "./support.ts";

// Each program has one trap, on the line that ends in `//!`, or on its only line.
const CATCHES: [program: string, message: RegExp][] = [
  [
    "987654321 * 123456789 % 998244353",
    /^987654321 \* 123456789 is past 2\^53 and was rounded; use Modular or bigint$/,
  ],
  ["let s = 9e15; s += 1e15 + 1", /9000000000000000 \+ 1000000000000001 is past/],
  ["const a = [-9e15]; a[0] -= 1e15 + 1", /-9000000000000000 - 1000000000000001 is past/],
  ["const o = { p: 1e9 + 7 }; o.p *= 1e9 + 9", /1000000007 \* 1000000009 is past/],
  ["const a = 999999999, x = Math.max(a * a, a * (a - 2) + 1)", /999999999 \* 999999999/],
  ["const x = 3 ** 40", /3 \*\* 40 is past/],
  ["const x = Math.pow(7, 30) % 10", /Math.pow\(7, 30\) is past/],
  ["const x = 2 ** 2000", /2 \*\* 2000 is past/],
  ["const x = Number.MAX_SAFE_INTEGER + 2 //!\nconsole.log(x)", /9007199254740991 \+ 2 is past/],
  ["const x = 2 ** 60 - 1 //!\nconsole.log(`${x}`)", /1152921504606846976 - 1 is past/],
  ["const x = 1e9 * 1e9 + 7 //!\nconst y = x % 1000", /1000000000000000000 \+ 7 is past/],
  ["const n = 999999999, x = n * (n - 2) / 3", /999999999 \* 999999997 is past/],
  ["const x = Math.floor(999999999 * 999999997 / 1e9)", /is past/],
  ["if (101 * 9901 * 999999000001 > 1e18) {}", /1000001 \* 999999000001 is past/],
  ["const a = 999999999; if (a * a < (a + 1) * 2) {}", /is past/],
  [
    "let best = 0; const v = 999999999 * 999999999 //!\nif (v > best) best = v\nconsole.log(best)",
    /is past/,
  ],
  ["const x = Number(2n ** 60n + 1n)", /1152921504606846977n is past 2\^53.*keep it a bigint/],
  ["const x = '1 1000000000000000001'.split(' ').map(Number)", /"1000000000000000001" is past/],
  ["const x = 1 << 40", /^1 << 40 is 256, not 1099511627776: bit operations keep 32 bits/],
  ["const k = 31, x = 1 << k", /is -2147483648, not 2147483648/],
  ["const x = 10 ** 12 ^ 1", /1000000000000 \^ 1 is -727379967, not 1000000000001/],
  ["const lo = 2e9, hi = 3e9, mid = (lo + hi) >> 1", /5000000000 >> 1 is .*Math.floor/],
  ["const x = 1e10 + 1, y = x / 2 | 0", /5000000000.5 \| 0 is 705032704, not 5000000000/],
  ["const x = 1e10, y = ~~(x / 2)", /~~5000000000 is/],
  ["const x = 1e10, y = x / 2 >>> 0", />>> 0 is/],
  ["const m = 5, i = 32, bit = m >> i & 1", /5 >> 32 is 5, not 0/],
  ["let x = 2 ** 40; x >>= 1", />> 1 is 0/],
  ["const x = 2 ** 40, gray = x ^ x >> 1 //!", /bit operations/],
  ["let reach = 1 << 30; reach |= reach << 3", /<< 3 is/],
  [
    "new Int32Array(1)[0] = 3e9",
    /3000000000 does not fit in an Int32Array, which kept -1294967296; use a Float64Array/,
  ],
  ["const a = new Uint8Array([255]); a[0]++", /256 does not fit in a Uint8Array/],
  ["const a = new Int32Array(1); a[0] += 0.5", /0.5 does not fit/],
  ["new Int32Array(3).fill(Infinity)", /Infinity does not fit/],
  ["Int32Array.from([1, 2 ** 31])", /2147483648 does not fit/],
  ["Int32Array.from([1, 2], (x) => x * 2e9)", /4000000000 does not fit/],
  ["Int32Array.of(1, 2).map((x) => x * 2e9)", /4000000000 does not fit/],
  ["new Uint16Array([7e4])", /70000 does not fit/],
  ["new Int8Array(2).set([1, 200])", /200 does not fit/],
  ["new BigInt64Array(1)[0] = 1n << 63n", /9223372036854775808n does not fit in a BigInt64Array/],
  ["new Int32Array(3)[3] = 1", /index 3 is outside an array of length 3, so the write was lost/],
  [
    "const a = [1, 2], s = a[0] + a[2]",
    /index 2 is outside an array of length 2, and the undefined entered \+;/,
  ],
  ["const a = [1, 2]; if (a[-1] < 3) {}", /index -1 is outside.*entered </],
  ["const a = [1, 2]; if (a[2] === 0) {}", /index 2 is outside.*entered ===/],
  ["const a = [1, 2], v = a[5] //!\nconst w = v * 2", /index 5.*entered \* on line 2/],
  ["const a = new Float64Array(2), v = Math.max(1, a[2])", /index 2.*entered Math.max/],
  ["const a = [1, 2, 3], v = a[3 / 2] - 1", /index 1.5 is not an integer/],
  ["const a = [1, 2], v = String(a[1 / 2])", /index 0.5 is not an integer; round it/],
  ["const m = 1, i = 32, bit = m & 1 << i", /1 << 32 is 1/],
  ["globalThis.gcd ??= () => 1; new Set([4, 6]).values().reduce(gcd)", /passes the index/],
  ["globalThis.range ??= () => []; Array.from([4, 6], range)", /index as the end of the range/],
  ["const words = new Uint32Array(1), k = 32; words[0] |= 1 << k", /1 << 32 is 1/],
  ["Math.max.apply(null, new Array(1e5).fill(1))", /spreading 100000 values/],
  ["const a = [1], v = a[1] & 1", /entered &/],
  ["const a = [0]; a[1]++", /index 1 is outside/],
  ["let s; s += 1 //!\nconst t = s * 2\nconsole.log(t)", /undefined \+ 1 is NaN, the first/],
  ["const counts = {}; counts.a++", /undefined \+ 1 is NaN/],
  ["const z = 0, x = z / z", /0 \/ 0 is NaN/],
  ["const x = Math.sqrt(-1)", /Math.sqrt\(-1\) is NaN/],
  ["const x = Infinity - Infinity", /Infinity - Infinity is NaN/],
  ["const n = Number('a') //!\nconst m = n + 1", /Number\("a"\) is NaN/],
  ["const x = 5 % 0", /5 % 0 is NaN/],
  [
    "const a = [1, 2, 3], i = (0 - 1) % 3 //!\nconst v = a[i]",
    /-1 % 3 is -1, which was used as an index; use floorMod/,
  ],
  ["const a = [1, 2, 3]; a[-4 % 3] = 1", /was used as an index/],
  ["const g = [[1]]; try { g[-1 % 3][0] } catch {}", /was used as an index/],
  [
    "const sub = (a, b) => (a - b) % 7 //!\nconsole.log(sub(1, 3))",
    /-2 % 7 is -2, which was printed/,
  ],
  ["const all = []; all.push(-9n % 7n) //!\nconsole.log(all.join('\\n'))", /was printed/],
  ["[10, 9].sort()", /sort\(\) orders \[10, 9\] as text/],
  ["[[10, 1], [9, 1]].toSorted()", /toSorted\(\) orders/],
  ["[3, 1].sort((a, b) => a > b)", /gives a boolean/],
  ["new Array(3).fill([])", /one and the same array in all 3 places/],
  ["Array(2).fill({ a: 1 })", /one and the same object/],
  ["Math.max(...new Array(1e5).fill(1))", /spreading 100000 values/],
  [
    "const a = [1, 2], b = [1, 2]; if (a === b) {}",
    /\[1, 2\] === \[1, 2\] asks if they are one array/,
  ],
  ["const a = [1, 2]; if (a !== [3]) {}", /asks if they are one array/],
  ["if ([10] < [9]) {}", /compares the arrays as text/],
  ["new Map().set([1, 2], 0)", /a Map tells the key \[1, 2\].*HashMap/],
  ["new Set().has([1, 2])", /HashSet/],
  ["new Set([[1, 2]])", /HashSet/],
  ["[[1, 2]].includes([1, 2])", /includes does not find/],
  [
    "const q = new Array(1e5).fill(0); for (let i = 0; i < 50; i++) q.shift()",
    /shift\(\) in a loop/,
  ],
  ["if (4n % 2n === 0) {}", /0n === 0: a bigint is never === a number/],
  ["if (3 !== 5n) {}", /a bigint is never/],
  ["function f(x = 1 << 40) {}; f()", /1 << 40/],
  ["class A { x = 1 << 40 }; new A()", /1 << 40/],
];

Deno.test("each trap is named once, at its line, with its values", () => {
  for (const [program, message] of CATCHES) {
    const { traps } = evaluate(`for (let round = 0; round < 2; round++) { ${program}\n}`);
    const line = Math.max(1, program.split("\n").findIndex((text) => text.endsWith("//!")) + 1);
    assert.deepEqual([...new Set(traps.map((trap) => trap.line))], [line], program);
    assert.match(traps[0].message, message, program);
    assert.equal(traps.length, 1, program);
  }
});

const QUIET = [
  "const range = (n) => [n]; Array.from([4, 6], range); Math.max.apply(null, [1, 2])",
  "const words = new Uint32Array(1); for (let k = 0; k < 32; k++) words[0] |= 1 << k",
  "const all = 2 ** 20 - 1, k = 14; console.log(all << k & all, (all << k | 1) & all)",
  "const s = [1], t = [1], i = 1, j = 0; console.log(s[i - 1] === t[j - 1])",
  "const x = 1e9 + 0.5, y = x * x * x; console.log(y)",
  "const dx = 999999999, dy = 999999997; console.log(Math.sqrt(dx * dx + dy * dy))",
  "const sq = (x) => x * x, d = sq(999999999) + sq(999999997); console.log(Math.sqrt(d))",
  "const a = 999999999; console.log(a * a / 7e9, 1 / (a * a), 0.5 * a * a > 1)",
  "console.log(Math.sqrt(Number(10n ** 18n + 1n)), Number(10n ** 18n + 1n) / Number(10n ** 18n + 1n))",
  "[10n ** 18n + 1n, 1n].sort((a, b) => Number(a - b))",
  ...["1e18", "Infinity", "Number.MAX_SAFE_INTEGER", "10 ** 30", "2 ** 60"].map((none) =>
    `const INF = ${none}, d = [0, INF, INF];
     for (const w of [5, 6]) { if (d[1] + w < d[2]) d[2] = d[1] + w; d[2] = Math.min(d[2], d[1] + w); }
     console.log(d[2] > INF / 2 ? -1 : d[2], -INF - 5 < 0)`
  ),
  "const p = 999983; for (let x = p; x <= 1e12; x *= p) {}",
  "const a = 999999999; if (a * a <= 1e12) {} const v = a * a; if (v > 1e12) {} Math.min(a * a, 5)",
  "let h = 0; for (let c = 0; c < 99; c++) h = h * 31 + c | 0; console.log(h)",
  "let h = 0; for (let c = 0; c < 99; c++) { h = (h << 5) - h + c; h |= 0; h = h & h }",
  "let h = 5381; for (let c = 0; c < 99; c++) h = (h * 33 ^ c) >>> 0",
  "let x = 88172645; for (let i = 0; i < 99; i++) { x ^= x << 13; x ^= x >>> 17; x ^= x << 5; console.log(x >>> 0, x) }",
  "let x = 88172645; for (let i = 0; i < 99; i++) { x = (x ^ x << 13) >>> 0; x ^= x >> 17; x = x ^ (x << 5) }",
  `let x = 123456789, y = 362436069, z = 521288629, w = 88675123;
   for (let i = 0; i < 99; i++) { const t = x ^ x << 11; x = y; y = z; z = w; w = (w ^ w >>> 19 ^ (t ^ t >>> 8)) >>> 0 }`,
  `let a = 7; for (let i = 0; i < 99; i++) { let t = a += 0x6D2B79F5; t = Math.imul(t ^ t >>> 15, t | 1);
   t ^= t + Math.imul(t ^ t >>> 7, t | 61); console.log(((t ^ t >>> 14) >>> 0) / 4294967296) }`,
  `const s = Uint32Array.of(1, 2, 3, 4e9), rotl = (x, k) => x << k | x >>> 32 - k;
   for (let i = 0; i < 99; i++) { const t = s[1] << 9; s[2] ^= s[0]; s[1] ^= s[2]; s[2] ^= t; s[3] = rotl(s[3], 11) }`,
  "const b = new Uint32Array(4); for (let i = 0; i < 128; i++) { b[i >> 5] |= 1 << i; if (b[i >>> 5] & 1 << (i & 31)) b[0] &= ~(1 << i) }",
  "let v = 2 ** 30 - 1; v -= v >> 1 & 0x55555555; v = (v & 0x33333333) + (v >> 2 & 0x33333333); console.log((v + (v >> 4) & 0xf0f0f0f) * 0x1010101 >> 24)",
  "const x = 2 ** 40 + 5; console.log(x & 1, x >> 2 & 1, 7 / 2 | 0, -7 >> 1, 6 & -6, 1n << 80n)",
  "const grid = [[1]], a = [1]; console.log(grid[1]?.[0] === 1, grid[0]?.[4] > 1, (a[3] ?? 0) + 1, (a[3] || 0) * 2, a[3] | 0)",
  "const a = [1, 1], s = 'ab'; console.log(a[2] === undefined, a[1] === a[2], s[2] === 'b', !a[5], a[5] ? 1 : 0)",
  "const counts = {}; counts.a = counts.a + 1 || 1; counts['b'] = ++counts['b'] || 1",
  "const v = Number('+'); if (!isNaN(v)) console.log(v + 1); ['1', ''].map((s) => parseInt(s))",
  "const a = [1, 2, 3], m = 3; console.log(a[(-1 % m + m) % m], -1); let r = -1 % m; if (r < 0) r += m; console.log(r, a[-1], -1)",
  "const odd = -3 % 2 !== 0; let answer = -1; console.log(answer, odd)",
  "['b', 'a'].sort(); [10, 9].sort((a, b) => a - b); Int32Array.of(10, 9).sort()",
  "Array(3).fill([]).map(() => []); Array(3).fill(0); Array(3).fill(null); Array(1).fill([])",
  "const a = [1], b = [2]; console.log(a === a, a === b, a === null, [a].indexOf(a)); new Map().set(1, a)",
  "const q = Array(999).fill(0); while (q.length) q.shift(); Math.max(...[1, 2]); [...Array(2e5).fill(0)]",
  "console.log(1n == 1, 1n < 2, 5n === Infinity, 5n === -1, 1n === 2n)",
  "const seen = new Uint8Array(2), f = new Float32Array(1); seen[0] = true; seen[1] = '7'; f[0] = 0.1; [][5] = 1",
];

Deno.test("code that means what it does is quiet", () => {
  for (const program of QUIET) assert.deepEqual(evaluate(program).traps, [], program);
});
