import assert from "node:assert/strict";
import { type Printable, runInMemory, Writer } from "../../mod.ts";
import { fc, property } from "../support/property.ts";

const printed = (print: (out: Writer) => void) => runInMemory((_, out) => print(out), "");

const nearPowerOfTen = fc.tuple(fc.bigInt(0n, 40n), fc.bigInt(-2n, 2n), fc.bigInt(-9n, 9n))
  .map(([power, offset, factor]) => factor * 10n ** power + offset);
const value = fc.oneof(
  fc.maxSafeInteger(),
  fc.integer(),
  fc.nat(20000),
  nearPowerOfTen,
  nearPowerOfTen.map(Number).filter(Number.isSafeInteger),
  fc.bigInt(-(2n ** 65n), 2n ** 65n),
  fc.bigInt(),
  fc.string({ unit: fc.constantFrom("a", " ", "é", "😀"), maxLength: 200, size: "max" }),
);

property(
  "lines are what join() gives, whatever the buffer's size",
  [fc.array(fc.array(value)), fc.constantFrom(1, 50, 65536), fc.boolean()],
  (lines, capacity, spread) => {
    let text = "";
    const out = new Writer((bytes) => text += new TextDecoder().decode(bytes), capacity);
    for (const line of lines) spread ? out.line(...line) : out.line(line);
    out.flush();
    assert.equal(text, lines.map((line) => `${line.join(" ")}\n`).join(""));
  },
  1000,
);

Deno.test("integers of every size print whole, wherever a batch of them ends", () => {
  const sizes = [2n ** 31n, 2n ** 53n, 2n ** 63n, 2n ** 64n, 2n ** 63n * 10n ** 19n];
  for (let power = 1n; power < 10n ** 40n; power *= 10n) sizes.push(power, 10n ** 30n + power);
  const bigints = sizes.flatMap((x) => [x - 1n, x, x + 1n, 1n - x, -x, -x - 1n]);
  const values = [...bigints, ...bigints.map(Number).filter(Number.isSafeInteger)];
  for (const filler of [7, -(2n ** 63n), -(10n ** 37n)]) {
    for (const count of [0, 1, 255, 256, 1000]) {
      const line = [1, ...Array(count).fill(filler), -(10n ** 20n), ...values];
      assert.ok(printed((out) => out.line(line)) === `${line.join(" ")}\n`);
      assert.ok(printed((out) => out.lines(line)) === `${line.join("\n")}\n`);
    }
  }
});

Deno.test("a long Int32Array prints whole, between other values", () => {
  for (const n of [31, 32, 256, 257, 3000]) {
    const values = Int32Array.from({ length: n }, (_, i) => i % 3 ? i ** 3 : -(2 ** 31) >> i);
    const text = printed((out) => {
      out.line(5n, values, "a", values);
      out.lines(values);
      out.line(1);
    });
    assert.ok(text === `5 ${values.join(" ")} a ${values.join(" ")}\n${values.join("\n")}\n1\n`);
  }
});

Deno.test("a long list of numbers prints whole, or throws, wherever its integers end", () => {
  for (const count of [31, 32, 255, 256, 257, 512]) {
    const start = Array.from({ length: count }, (_, i) => (-7) ** (i % 19));
    for (const rest of [[], [0.5, 3], ["a"], [[4, 5]]]) {
      const line = [...start, ...rest];
      assert.ok(printed((out) => out.line(line)) === `${line.flat().join(" ")}\n`);
    }
    assert.ok(printed((out) => out.lines(Float64Array.from(start))) === `${start.join("\n")}\n`);
    for (const bad of [NaN, 2 ** 53, undefined]) {
      assert.throws(() => printed((out) => out.lines([...start, bad])), /Cannot print/);
    }
  }
});

property("a real has no exponent, and reads back the same", [
  fc.double({ min: -1e15, max: 1e15, noNaN: true }),
], (x) => {
  const text = printed((out) => out.line(x));
  assert.match(text, /^-?\d+(\.\d+)?\n$/);
  assert.equal(Number(text), x + 0);
});

Deno.test("JavaScript's own spellings never reach the judge", () => {
  assert.equal(printed((out) => out.line(-0, 5n, 1e-7)), "0 5 0.0000001\n");
  assert.throws(() => printed((out) => out.line(2 ** 53)), /bigint/);
  for (
    const bad of [NaN, Infinity, -Infinity, undefined, null, true, {}, [1, undefined], () => 1]
  ) {
    assert.throws(() => printed((out) => out.line(bad as Printable)), /Cannot print .*: /s);
  }
});

Deno.test("arrays, typed arrays and empty lines", () => {
  const text = printed((out) => {
    out.line([], 1, Int32Array.of(2, 3), [[4], []], BigInt64Array.of(-5n), []);
    out.write("a ");
    out.line();
    out.lines([[1, 2], 3, []]);
  });
  assert.equal(text, "1 2 3 4 -5\na \n1 2\n3\n\n");
  assert.equal(printed((out) => out.lines(new Set([1, new Set([2, 3]).values()]))), "1\n2 3\n");
  assert.equal(printed((out) => out.lines(Array(10_000).fill([]))), "\n".repeat(10_000));
});

Deno.test("fixed() prints any finite real", () => {
  assert.equal(
    printed((out) => out.fixed([1 / 3, -1e-9, -2.5, 1e21], 2)),
    "0.33 0.00 -2.50 1000000000000000000000.00\n",
  );
  assert.equal(printed((out) => out.fixed(-1e22, 0)), "-10000000000000000000000\n");
  assert.throws(() => printed((out) => out.fixed(1.5, NaN)), /0 to 100 digits/);
  assert.throws(() => printed((out) => out.fixed(NaN, 2)), /Cannot print NaN/);
});

Deno.test("every kind of value prints whole at every offset around the buffer's end", () => {
  const kinds: Printable[] = [
    ...[0, -7, 123456789, -(2 ** 53 - 1), 0.25, 5n, -(2n ** 64n - 1n), 10n ** 200n],
    ...["", "a", "é😀", "x".repeat(128), "x".repeat(129), "é".repeat(95), "x".repeat(400)],
    ...[[], [[]], [1, []], new Int32Array(0), Float64Array.of(1, 2)],
  ];
  const tokens = (value: Printable): string[] =>
    typeof value === "object" ? Array.from(value).flatMap(tokens) : [String(value)];
  const decoder = new TextDecoder();
  for (const first of kinds) {
    for (const second of kinds) {
      for (let offset = 0; offset <= 70; offset++) {
        let text = "";
        const out = new Writer((bytes) => text += decoder.decode(bytes), 64);
        out.write("-".repeat(offset));
        out.line(first, second);
        out.line(second);
        out.flush();
        const lines = [[first, second], second].map((line) => `${tokens(line).join(" ")}\n`);
        assert.equal(text, "-".repeat(offset) + lines.join(""));
      }
    }
  }
  const counted = printed((out) => Array.from({ length: 100_000 }, () => out.line(0, [])));
  assert.ok(counted === "0\n".repeat(100_000));
});

Deno.test("yesNo() prints either word", () => {
  const text = printed((out) => {
    for (const ok of [true, false, 4, 0, 0n]) out.yesNo(ok);
    for (const ok of [true, false]) out.yesNo(ok, "First", "Second");
  });
  assert.equal(text, "Yes\nNo\nYes\nNo\nNo\nFirst\nSecond\n");
});

Deno.test("the advice for an integer past 2^53 leads to the right digits", () => {
  assert.throws(() => printed((out) => out.line(10 ** 18 + 1)), /with bigints from the start$/);
  assert.equal(printed((out) => out.fixed(10n ** 18n + 1n, 1)), "1000000000000000001.0\n");
});

Deno.test("an argument is never dropped or guessed", () => {
  const calls = [
    ["yesNo", undefined],
    ["yesNo", NaN],
    ["yesNo", "No"],
    ["yesNo", true, "YES"],
    ["yesNo", false, "YES", undefined],
    ["lines", [1], [2]],
    ["lines", "ab"],
    ["fixed", 1.5, 2, 3],
    ["fixed", 1.5],
    ["fixed", [1.5, undefined], 2],
    ["write", 5],
    ["write", "a", "b"],
  ];
  for (const [method, ...rest] of calls) {
    assert.throws(
      () => printed((out) => out[method](...rest)),
      /Cannot print/,
      `${method} ${rest}`,
    );
  }
});
