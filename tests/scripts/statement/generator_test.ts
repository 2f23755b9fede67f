// Each generator is held against a check that is written here, apart from the model.

import assert from "node:assert/strict";
import * as kit from "../../../mod.ts";
import { starters } from "./support.ts";

function moduleOf(formats, constraints, samples, task) {
  const { generator, why } = starters({
    formats: [formats].flat(),
    constraints,
    samples: [samples].flat(),
    task,
  });
  assert.ok(generator, why);
  const body = generator.source.replace(/^import .*|^export |: string\[\]/gm, "");
  return new Function(...Object.keys(kit), `${body}return { generate, shapes, unfollowed };`)(
    ...Object.values(kit),
  );
}

function inputsOf(module) {
  const small = Array.from(
    { length: 60 },
    (_, seed) => module.generate(new kit.Random(seed), 1 + seed % 30),
  );
  return [...small, ...Array.from(kit.largestInputs(module, 1), ({ input }) => input)]
    .map((input) =>
      input.slice(0, -1).split("\n").map((line) =>
        line.split(" ").filter(Boolean).map((token) => /^-?\d{1,15}$/.test(token) ? +token : token)
      )
    );
}

const distinct = (values) => new Set(values.map(String)).size === values.length;
const connected = (n, edges) => {
  const sets = new kit.UnionFind(n);
  for (const [u, v] of edges) sets.merge(u - 1, v - 1);
  return sets.groupCount === 1;
};
const LIST = "N\nA_1 A_2 \\ldots A_N", EDGES = "N M\nU_1 V_1\n\\vdots\nU_M V_M";
const TREE = [
  "N\nU_1 V_1\n\\vdots\nU_{N-1} V_{N-1}",
  ["$2 \\le N \\le 40$", "$1 \\le U_i, V_i \\le N$"],
  "2\n1 2",
  "There is a tree.",
];

const TASKS = {
  "relations": [
    ["K H W\nL R", [
      "$1 \\le K < H \\le 50$",
      "$1 \\le W$",
      "$HW \\le 60$",
      "$1 \\le L < R \\le \\min(W, 9)$",
      "$K$ is odd.",
    ], "1 2 3\n1 2"],
    ([[k, h, w], [l, r]]) =>
      k % 2 === 1 && k < h && h <= 50 && h * w <= 60 && 1 <= l && l < r && r <= Math.min(w, 9),
  ],
  "a permutation": [
    [LIST, [
      "$1 \\le N \\le 40$",
      "$(A_1, \\ldots, A_N)$ is a permutation of $(1, 2, \\ldots, N)$.",
    ], "2\n2 1"],
    ([[n], a]) => a.length === n && a.toSorted((x, y) => x - y).every((x, i) => x === i + 1),
  ],
  "a sorted list with a fixed end": [
    [LIST, ["$1 \\le N \\le 99$", "$0 = A_1 < A_2 < \\dots < A_N \\le 30$"], "2\n0 4"],
    ([, a]) => a[0] === 0 && a.at(-1) <= 30 && a.every((x, i) => !i || a[i - 1] < x),
  ],
  "two lists with nothing in common": [
    [`${LIST}\nB_1 \\dots B_N`, [
      "$1 \\le N \\le 40$",
      "$1 \\le A_i, B_i \\le 2N$",
      "$A_1, \\dots, A_N, B_1, \\dots, B_N$ are distinct.",
    ], "1\n1\n2"],
    ([[n], a, b]) => distinct([...a, ...b]) && Math.max(...a, ...b) === 2 * n,
  ],
  "neighbours, multiples and a sum": [
    [`${LIST}\nX`, [
      "$2 \\le N \\le 9$",
      "$0 \\le A_i \\le 900$",
      "$A_i$ is a multiple of $100$.",
      "$A_i \\ne A_{i+1}$",
      "$1 \\le X \\le A_1 + \\dots + A_N$",
    ], "2\n0 100\n7"],
    ([, a, [x]]) => a.every((v, i) => v % 100 === 0 && v !== a[i - 1]) && 1 <= x && x <= kit.sum(a),
  ],
  "rows that depend on their kind": [
    ["Q\nT_1 X_1\n:\nT_Q X_Q", [
      "$1 \\le Q \\le 20$",
      "$T_i \\in \\{1, 2\\}$",
      "If $T_i = 1$, then $5 \\le X_i \\le 9$.",
      "$T_i = 2 \\implies X_i = 0$",
      "There is an $i$ such that $T_i = 2$.",
    ], "2\n1 5\n2 0"],
    ([, ...rows]) =>
      rows.every(([t, x]) => t === 1 ? 5 <= x && x <= 9 : t === 2 && x === 0) &&
      rows.some(([t]) => t === 2),
  ],
  "distinct points": [
    ["N\nX_1 Y_1\n:\nX_N Y_N", [
      "$1 \\le N \\le 20$",
      "$|X_i|, |Y_i| \\le 2$",
      "$(X_i, Y_i) \\neq (X_j, Y_j)$ if $i \\neq j$.",
    ], "1\n0 0"],
    ([, ...rows]) => distinct(rows) && rows.flat().every((x) => Math.abs(x) <= 2),
  ],
  "a grid with one start": [
    ["H W\nC_{1,1}\\dots C_{1,W}\n:\nC_{H,1}\\dots C_{H,W}", [
      "$1 \\le H, W \\le 6$",
      "$C_{i,j}$ is `.`, `#`, or `S`.",
      "There is exactly one $(i, j)$ such that $C_{i,j} =$ `S`.",
    ], "1 2\nS."],
    ([[h, w], ...rows]) =>
      rows.length === h && rows.every(([row]) => row.length === w) &&
      /^[.#]*S[.#]*$/.test(rows.join("")),
  ],
  "words and reals": [
    ["S X", [
      "$S$ is a string of length between $2$ and $5$ (inclusive) consisting of uppercase English letters and `?`.",
      "$0 < X < 1$",
      "$X$ has at most two digits after the decimal point.",
    ], "A? 0.25"],
    ([[s, x]]) => /^[A-Z?]{2,5}$/.test(s) && /^0\.\d\d$/.test(x) && x > 0,
  ],
  "a symmetric matrix": [
    ["N\nD_{1,1} \\dots D_{1,N}\n:\nD_{N,1} \\dots D_{N,N}", [
      "$1 \\le N \\le 6$",
      "$1 \\le D_{i,j} \\le 9$ $(i \\ne j)$",
      "$D_{i,i} = 0$",
      "$D_{i,j} = D_{j,i}$",
    ], "2\n0 3\n3 0"],
    ([, ...d]) => d.every((row, i) => row.every((x, j) => x === d[j][i] && x === 0 === (i === j))),
  ],
  "a tree that only the task speaks of": [
    TREE,
    ([[n], ...edges]) => edges.length === n - 1 && connected(n, edges),
  ],
  "a simple connected graph": [
    [
      EDGES,
      [
        "$2 \\le N \\le 12$",
        "$1 \\le M \\le 40$",
        "$1 \\le U_i, V_i \\le N$",
        "The graph is simple and connected.",
      ],
      "2 1\n2 1",
      "There is a graph.",
    ],
    ([[n, m], ...edges]) =>
      edges.length === m && connected(n, edges) && edges.every(([u, v]) => u !== v) &&
      distinct(edges.map((edge) => edge.toSorted())),
  ],
  "a sum over test cases": [
    [["T", LIST], [
      "$1 \\le T \\le 30$",
      "$2 \\le N \\le 40$",
      "$1 \\le A_i \\le N$",
      "The sum of $N$ over all test cases is at most $40$.",
    ], "1\n2\n1 1"],
    ([[t], ...lines]) =>
      lines.length === 2 * t && kit.sum(lines.filter((_, i) => i % 2).map((a) => a.length)) <= 40,
  ],
  "bounds inside queries": [
    [["N Q\nquery_1\n:\nquery_Q", "1 x", "2 x y"], [
      "$1 \\le N, Q \\le 9$",
      "For queries of the first kind, $-5 \\le x \\le -1$.",
      "$1 \\le x < y \\le N$ for type-$2$ queries.",
      "There is at least one query of type $2$.",
    ], "2 2\n1 -1\n2 1 2"],
    ([[n], ...rows]) =>
      rows.every(([t, x, y]) => t === 1 ? -5 <= x && x < 0 : 1 <= x && x < y && y <= n) &&
      rows.some(([t]) => t === 2),
  ],
};

for (const [name, [statement, isValid]] of Object.entries(TASKS)) {
  Deno.test(`a generator keeps ${name}`, () => {
    const module = moduleOf(...statement), inputs = inputsOf(module);
    assert.deepEqual(module.unfollowed, []);
    for (const input of inputs) assert.ok(isValid(input), input.join("\n"));
    assert.ok(new Set(inputs.map(String)).size > 15);
  });
}

Deno.test("a generator reaches both ends of a range, and its largest inputs are the largest", () => {
  const module = moduleOf(
    LIST,
    ["$1 \\le N \\le 500$", "$-10^{18} \\le A_i \\le 10^{18}$"],
    "1\n1",
  );
  const values = new Set(inputsOf(module).slice(0, 60).flat(2).map(String));
  for (const end of [10n ** 18n, 0, -(10n ** 18n)]) assert.ok(values.has(`${end}`));
  const [random, greatest, equal, sorted] = inputsOf(module).slice(60).map(([, a]) =>
    a.map(BigInt)
  );
  assert.ok(distinct(random) && random.length === 500 && new Set(equal).size === 1);
  assert.deepEqual(greatest, Array(500).fill(10n ** 18n));
  assert.ok(distinct(sorted) && sorted.every((x, i) => !i || sorted[i - 1] <= x));

  const degrees = inputsOf(moduleOf(...TREE)).slice(-2).map(([, ...edges]) =>
    Math.max(...Object.values(Object.groupBy(edges.flat(), String)).map(({ length }) => length))
  );
  assert.deepEqual(degrees, [2, 39]);
});

Deno.test("each case of a conditional constraint occurs", () => {
  const constraints = [
    "$1 \\le Q \\le 3$",
    "$T_i$ is $1$ or $2$.",
    "If $T_i = 1$, $1 \\le A_i < B_i \\le 9$.",
    "If $T_i = 2$, $A_i = B_i = 0$.",
  ];
  const rows = inputsOf(moduleOf("Q\nT_1 A_1 B_1\n:\nT_Q A_Q B_Q", constraints, "1\n2 0 0"))
    .flatMap((lines) => lines.slice(1));
  assert.deepEqual(
    [...new Set(rows.map(([t, a, b]) => `${t} ${0 < a && a < b} ${a + b === 0}`))].sort(),
    ["1 true false", "2 false true"],
  );
});

Deno.test("lengths that share a bound are largest each in turn, and together", () => {
  const sizes = (bound) => {
    const module = moduleOf(
      "N M\nA_1 \\ldots A_N\nB_1 \\ldots B_M",
      ["$1 \\le N, M$", bound, "$1 \\le A_i, B_i \\le 9$"],
      "1 2\n1\n1 2",
    );
    return [
      ...new Set(Array.from(kit.largestInputs(module, 1), ({ input }) => input.split("\n")[0])),
    ];
  };
  assert.deepEqual(sizes("$N + M \\le 100$"), ["99 1", "1 99", "50 50"]);
  assert.deepEqual(sizes("$NM \\le 100$"), ["100 1", "1 100", "10 10"]);
});

Deno.test("what a generator does not follow is quoted", () => {
  const bounds = ["$1 \\le N \\le 9$", "$1 \\le A_i \\le 9$"];
  const unfollowed = (constraints, task) => moduleOf(LIST, constraints, "2\n3 4", task).unfollowed;
  const texts = [
    "The answer is unique.",
    "$A_i$ is even.", // The sample says otherwise.
    "$A_i$ is not a square.",
    "$A_i \\le K$",
    "$A_i + A_j \\le 12$",
    `$N \\le 9$ ${"and so on ".repeat(25)}`.trim(),
  ];
  for (const text of texts) {
    assert.deepEqual(unfollowed([...bounds, text]), [text.replaceAll("$", "")]);
  }
  assert.match(
    `${unfollowed(bounds, "Sort it. It is guaranteed that this can be done.")}`,
    /^It is guaranteed/,
  );
  assert.match(`${unfollowed(bounds.slice(0, 1))}`, /bounds of A.*from the samples/);
});
