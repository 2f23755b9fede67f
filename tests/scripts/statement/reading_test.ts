import assert from "node:assert/strict";
import { startersOf } from "../../../scripts/problems/starters.ts";
import { starters } from "./support.ts";

const codeOf = ({ solver, why }) =>
  solver?.lines.map((line) => line.trim()).join(" ").replaceAll("const ", "").replace(
    / ?out.line\(0\);/,
    "",
  ) ?? why;

Deno.test("each layout is read by the kit's shortest call", () => {
  const layouts = [
    ["N\nA_0 A_1 \\cdots A_{2^N-1}", "1\n5 6", "n = input.int(); a = input.ints(2 ** n);"],
    [
      "N x\nS_1 T_1\n:\nS_N T_N",
      "1 0.5\nab 2",
      'n = input.int(); x = input.float(); [s, t] = input.columns(n, "word", "int");',
    ],
    [
      "H W\na_{11} ... a_{1W}\n:\na_{H1} ... a_{HW}",
      "1 2\n3 4",
      "[h, w] = input.ints(2); a = input.rows(h, w);",
    ],
    [
      "H W\na_{11} ... a_{1W}\n:\na_{H1} ... a_{HW}",
      "1 2\n01",
      "[h, w] = input.ints(2); a = input.words(h);",
    ],
    [
      "N n\nx_1 y_1 x_2 y_2",
      "1 2\n3 4 5 6",
      "[N, n] = input.ints(2); [x1, y1, x2, y2] = input.ints(4);",
    ],
    ["in do", "1 2", "[in2, do2] = input.ints(2);"],
    [
      "N\nK_1 A_{1,1} \\dots A_{1,K_1}\n\\vdots\nK_N A_{N,1} \\dots A_{N,K_N}",
      "2\n0\n2 7 8",
      "n = input.int(); k: number[] = []; a: number[][] = []; for (let i = 0; i < n; i++) { k[i] = input.int(); a[i] = input.ints(k[i]); }",
    ],
    [
      "N\nD_{1,2} D_{1,3} \\dots D_{1,N}\nD_{2,3} \\dots D_{2,N}\n\\vdots\nD_{N-1,N}",
      "3\n1 2\n3",
      "n = input.int(); d: number[][] = []; for (let i = 0; i < n - 1; i++) { d[i] = input.ints(n - i - 1); }",
    ],
    [
      ["T\n\\mathrm{case}_1\n\\vdots\n\\mathrm{case}_T", "L R"],
      "1\n2 3",
      "t = input.int(); for (let tc = 0; tc < t; tc++) { [l, r] = input.ints(2); }",
    ],
    [
      ["Q\nquery_1\n\\vdots\nquery_Q", "+ x", "?"],
      "2\n+ 5\n?",
      'q = input.int(); for (let step = 0; step < q; step++) { type = input.word(); if (type === "+") { x = input.int(); } else { } }',
    ],
  ];
  for (const [format, sample, code] of layouts) {
    assert.equal(codeOf(starters({ formats: [format].flat(), samples: [sample] })), code);
  }
});

Deno.test("a value is a bigint exactly where its bound passes 2^53", () => {
  const types = {
    "$|X| \\le 10^{15}$": "int",
    "$0 \\le X < 2^{53}$": "int",
    "$0 \\le X \\le 2^{53}$": "bigint",
    "$-10^{18} \\le X \\le 9$": "bigint",
    "$1 \\le X \\le N$": "int",
    "$1 \\le X \\le N^2$": "bigint",
    "$X$ is a positive integer not greater than $10^{100000}$.": "bigint",
    "$X$ is a string consisting of digits.": "word",
  };
  for (const [text, type] of Object.entries(types)) {
    const code = codeOf(
      starters({
        constraints: [text, "$1 \\le N \\le 10^9$"],
        formats: ["X\nN"],
        samples: ["1\n1"],
      }),
    );
    assert.equal(code, `x = input.${type}(); n = input.int();`, text);
  }
});

Deno.test("edges, the modulus and the words for yes and no come from the prose", () => {
  const statement = {
    task: "Road $i$ connects towns $U_i$ and $V_i$. Count the tours modulo $998244353$.",
    constraints: ["$0 \\le U_i, V_i < N \\le 9$", "$1 \\le C_i \\le 10^{18}$"],
    formats: ["N M\nU_1 V_1 C_1\n\\vdots\nU_M V_M C_M"],
    output: "If there is none, print `NO`; otherwise, print `YES`.",
    samples: ["2 1\n0 1 5"],
  };
  assert.equal(
    codeOf(starters(statement)),
    'mod = new Modular(998244353); [n, m] = input.ints(2); edges = input.edges(m, { base: 0, weighted: "bigint" }); out.yesNo(false, "YES", "NO");',
  );
  assert.match(codeOf(starters({ ...statement, task: "Add to $U_i$ to $V_i$." })), /input.columns/);
});

Deno.test("code that does not read every sample to its end is not kept", () => {
  const causes = {
    "2\n1": /ends too soon/,
    "1\n1 2": /goes on/,
    "x\n1": /no count for N/,
    "99999999999\n1": /ends too soon/,
  };
  for (const [sample, cause] of Object.entries(causes)) {
    const { solver, generator, why } = starters({
      formats: ["N\nA_1 ... A_N"],
      samples: ["1\n1", sample],
    });
    assert.deepEqual([solver, generator], [undefined, undefined]);
    assert.match(why, cause);
  }
});

Deno.test("what is too large to be a real statement is turned down", () => {
  const plain = { formats: ["N"], samples: ["1"] };
  assert.match(starters({ ...plain, samples: ["1".repeat(2e5)] }).why, /samples are too large/);
  assert.match(starters({ ...plain, formats: ["A_1 ... ".repeat(400)] }).why, /format is too long/);
  const constraints = Array.from({ length: 1000 }, (_, i) => `$0 \\le N \\le ${i + 1}$`);
  assert.match(starters({ ...plain, constraints }).generator.unfollowed.at(-1), /and the rest/);
});

Deno.test("samples alone give a common shape where all agree, and nothing else", () => {
  const shapeOf = (...samples) =>
    codeOf(
      startersOf({
        settings: {},
        samples: samples.map(([input, output = "0"]) => ({ input, output })),
      }),
    );
  assert.equal(
    shapeOf(["3\r\n1 2 3 \r\n"], ["1\n10000000000000000"]),
    "n = input.int(); a = input.bigints(n);",
  );
  assert.match(shapeOf(["2\n2\n1 2\n1\n5", "3\n5"]), /^t = .*for .*a = input.ints\(n\)/);
  assert.match(
    shapeOf(["3\n1 2\n3 4\n5 6", "3\n7\n11"]),
    /^t = .*for .*\[a, b\] = input.ints\(2\)/,
  );
  assert.match(shapeOf(["4\n1101"]), /s = input.word/);
  const unsure = [[["1\n5"]], [["2 2\n1 2"]], [["3\n1 2\n3 4\n5 6"]], [["2\n1 2"], ["2\n1\n2"]], [[
    "1 2",
  ]], [["2\n1 2\n3 4", "3\n7"]]];
  for (const samples of unsure) assert.match(shapeOf(...samples), /^No reading code/, `${samples}`);
});
