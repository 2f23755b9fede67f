import assert from "node:assert/strict";
import { compareOutput } from "../../../scripts/judging/compare.ts";
import { details } from "../../../scripts/report/report.ts";
import { workspace } from "../../support/commands.ts";
import { assertRun, cases, PATIENT, unwatched } from "../../support/judging.ts";
import { fc, property } from "../../support/property.ts";

// It prints its input byte for byte, but `^M` as a CR, which no input holds once it has been read.
const ECHO_CR = `const text = require("fs").readFileSync(0).toString("latin1");
process.stdout.write(text.replaceAll("^M", "\\r"), "latin1");`;

/** Judges each `[output, expected]` through the runner. */
async function judge(pairs: Parameters<typeof cases>[0], ...flags: string[]) {
  using folder = workspace({ "solvers/a.js": ECHO_CR, ...cases(pairs) });
  return await unwatched(folder, ["a", ...PATIENT, ...flags]);
}

Deno.test("stray spaces, CRLF, a BOM and last blank lines pass, except under exact", async () => {
  const pairs = { crlf: ["1 2 ^M\n", "1 2\n"], bom: ["1\n", "\ufeff1\r\n"], end: ["1", "1\n\n"] };
  assert.deepEqual((await judge(pairs)).verdicts, { crlf: "AC", bom: "AC", end: "AC" });
  const exact = await judge(pairs, "--compare", "exact");
  assert.deepEqual(exact.verdicts, { crlf: "WA", bom: "AC", end: "WA" });
  assertRun(exact, 1, /- +1 \| 1·2\\n\n/, /\+ +1 \| 1·2·\\r\\n\n/);
});

Deno.test("a line end for a space is wrong by lines, and said to be only white space", async () => {
  const pairs = { split: ["1\n2\n", "1 2\n"] };
  assertRun(await judge(pairs), 1, /WA/, /only the white space differs/);
  assertRun(await judge(pairs, "--compare", "tokens"), 0, /AC/);
});

Deno.test("numbers are compared as numbers only under a tolerance", async () => {
  const near = await judge(
    {
      zero: ["0", "0.0"],
      nan: ["NaN", "1"],
      absolute: ["0.5000009", "0.5"],
      relative: ["1000000.9", "1000000"],
      far: ["0.500002", "0.5"],
      hex: ["0x10", "16"],
      word: ["Yes 1", "Yes 1.0"],
    },
    "--tolerance",
    "1e-6",
  );
  assert.deepEqual(near.verdicts, {
    zero: "AC",
    nan: "WA",
    absolute: "AC",
    relative: "AC",
    far: "WA",
    hex: "WA",
    word: "AC",
  });
  const strict = await judge({
    point: ["7.0", "7"],
    big: ["9007199254740992", "9007199254740993"],
  });
  assert.deepEqual(strict.verdicts, { point: "WA", big: "WA" });
});

Deno.test("JavaScript's usual slips get a hint each", async () => {
  const slips: [string, string, RegExp][] = [
    ["-0", "0", /add 0/],
    ["5n", "5", /String\(x\)/],
    ["NaN", "1", /0 \/ 0/],
    ["undefined", "1", /index out of range/],
    ["1e+21", "1000000000000000000000", /exponent/],
    ["121932631112635260", "121932631112635269", /past 2\^53/],
    ["[ 1, 2 ]", "1 2", /join/],
  ];
  const { stderr } = await judge({ ...slips.map(([a, b]) => [a, b]), plain: ["4", "5"] } as never);
  const reports = stderr.split(/^a +WA/m).slice(1);
  slips.forEach(([, , hint], i) => assert.match(/Hint: .*/.exec(reports[i])![0], hint));
  assert.doesNotMatch(reports[slips.length], /Hint/);
});

Deno.test("a huge output shows its wrong line briefly, and a bad byte is only wrong", async () => {
  const lines = "123456789\n".repeat(1e6), row = "123456789 ".repeat(1e6);
  const run = await judge({
    tall: [`${lines}wrong\n`, `${lines}right\n`],
    wide: [`${row}wrong\n`, `${row}right\n`],
    byte: [new Uint8Array([0xff, 10]), "\ufffd\n"],
    cut: [new Uint8Array([0xe2, 0x98]), "☆"],
    escape: ["\x1b[2J\n", "1\n"],
  });
  assert.deepEqual(Object.values(run.verdicts), Array(5).fill("WA"));
  assertRun(run, 1, /\+ 1000001 \| wrong/, /\+ +1 \| ….* wrong/, /not UTF-8/);
  assert.ok(run.stderr.length < 4000 && !run.stderr.includes("\x1b"));
});

const text = fc.array(fc.constantFrom("1", "2", "é", "\0", " ", "\t", "\n", "\r\n"), {
  maxLength: 5,
})
  .map((pieces) => pieces.join(""));
const tokens = (line: string) => line.split(/\s+/).filter(Boolean).join(" ");
const normalForms = {
  exact: (all: string) => all,
  tokens,
  lines: (all: string) => all.trimEnd().split("\n").map(tokens).join("\n"),
};

property(
  "each comparison agrees with splitting, and each failure can be shown",
  [text, text, text],
  (start, a, b) => {
    const [output, expected] = [a, b].map((end) => new TextEncoder().encode(start + end));
    for (const compare of ["exact", "tokens", "lines"] as const) {
      const same = normalForms[compare](start + a) === normalForms[compare](start + b);
      const ruling = compareOutput(output, expected, { compare });
      assert.equal(ruling.verdict, same ? "AC" : "WA");
      if (same) continue;
      assert.equal(ruling.difference!.onlySpace, tokens(start + a) === tokens(start + b));
      const shown = details({ ...ruling, input: output, output, expected }, (_, plain) => plain);
      assert.match(shown.join("\n"), /^ {2}[-+] +\d+ \|/m);
    }
  },
  5000,
);
