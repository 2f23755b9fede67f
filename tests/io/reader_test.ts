import assert from "node:assert/strict";
import { InputError, Random, Reader } from "../../mod.ts";
import { fc, property } from "../support/property.ts";

const encode = (text: string) => new TextEncoder().encode(text);

/** A reader whose input arrives `size` bytes at a time. */
function trickle(text: string, size: number) {
  const bytes = encode(text);
  let at = 0;
  return new Reader((buffer) => {
    const piece = bytes.subarray(at, at + Math.min(size, buffer.length));
    buffer.set(piece);
    at += piece.length;
    return piece.length;
  });
}

const gap = fc.constantFrom(" ", "\n", "\r\n", "\t", "  \r\n\r\n ");
const bom = fc.constantFrom("", "\ufeff");
const pieceSize = fc.constantFrom(1, 2, 3, 7, 1000);
const bits = (n: number) => fc.bigInt(-(2n ** BigInt(n)), 2n ** BigInt(n));
const tokens = {
  int: fc.oneof(fc.maxSafeInteger(), fc.integer(), fc.integer({ min: -999, max: 999 })),
  bigint: fc.oneof(bits(20), bits(53), bits(63), bits(64), bits(130)),
  float: fc.double({ noNaN: true }).map((x) => x + 0),
  word: fc.string({
    unit: fc.constantFrom("a", "-", "7", "☆", "あ", "😀"),
    minLength: 1,
    maxLength: 20,
  }),
};
const token = fc.oneof(
  ...Object.entries(tokens).map(([kind, value]) =>
    fc.tuple(fc.constant(kind as "int"), value as fc.Arbitrary<unknown>, gap)
  ),
);

property(
  "tokens are the same however the input is spaced and cut",
  [fc.array(token, { maxLength: 30 }), bom, pieceSize, fc.boolean()],
  (list, mark, size, trimmed) => {
    const text = list.map(([, value, space]) => `${value}${space}`).join("");
    const input = trickle(mark + (trimmed ? text.trimEnd() : text), size);
    for (const [kind, value] of list) assert.equal(input[kind](), value);
    assert.ok(input.eof());
  },
  1000,
);

property(
  "float() gives what Number() gives",
  [fc.stringMatching(/^[-+]?\d{0,18}\.?\d{1,25}(e-?\d{1,2})?$/)],
  (text) => assert.equal(new Reader(text).float(), Number(text)),
  2000,
);

property(
  "line() gives each line, and eof() does not disturb it",
  [
    fc.array(fc.constantFrom("", " ", "a b", " ☆ ", "x".repeat(50))),
    bom,
    pieceSize,
    fc.constantFrom("\n", "\r\n"),
  ],
  (lines, mark, size, end) => {
    const input = trickle(mark + lines.map((line) => line + end).join(""), size);
    lines.forEach((line, i) => {
      assert.equal(input.eof(), lines.slice(i).join("").trim() === "");
      assert.equal(input.line(), line);
    });
    assert.throws(() => input.line(), /the input has ended/);
  },
);

Deno.test("line() after a token gives the rest of its line, or else the next", () => {
  const input = new Reader("1  two words\n2 \r\n  next\n3\n\nlast");
  assert.deepEqual(
    [input.int(), input.line(), input.int(), input.line(), input.int(), input.line(), input.line()],
    [1, "two words", 2, "  next", 3, "", "last"],
  );
});

Deno.test("integers are exact at the edges", () => {
  const edges = [31n, 32n, 53n, 63n, 64n].flatMap((n) => [-1n, 0n, 1n].map((d) => 2n ** n + d));
  const values = [...edges, ...edges.map((x) => -x)];
  assert.deepEqual(new Reader(values.join(" ")).bigints(values.length), values);
  assert.deepEqual(new Reader("9007199254740991 -0 +5 0007").ints(4), [2 ** 53 - 1, 0, 5, 7]);
});

Deno.test("integers of every length are exact, with a sign or leading zeros", () => {
  const sizes = Array.from({ length: 42 }, (_, k) => 10n ** BigInt(k))
    .flatMap((power) => [power - 1n, power, power * 922n / 100n - 1n, power * 922n / 100n + 999n]);
  sizes.push(18446n * 10n ** 15n - 1n, 18446n * 10n ** 15n + 9999n, 2n ** 64n - 1n);
  for (const prefix of ["", "-", "+", "0", "-00000000000000000000"]) {
    const tokens = sizes.map((size) => prefix + size), values = tokens.map(BigInt);
    assert.deepEqual(new Reader(tokens.join(" ")).bigints(tokens.length), values);
    const safe = values.map(Number).filter(Number.isSafeInteger);
    assert.deepEqual(new Reader(tokens.join("\n")).ints(safe.length), safe);
  }
});

property(
  "digits that were scanned ahead can still be read as text, and lines stay counted",
  [
    fc.array(fc.tuple(fc.nat(600), fc.constantFrom("word", "bigint", "line", "eof")), {
      maxLength: 5,
    }),
    fc.constantFrom([" ", "\n"], [" ", " ", "\r\n"], [" \n\n"]),
    fc.constantFrom(1, -1, 1e12),
    fc.constantFrom(7, 1e5),
  ],
  (steps, gaps, factor, size) => {
    const pieces = Array.from({ length: 3100 }, (_, i) => (i + 1) * factor + gaps[i % gaps.length]);
    const input = trickle(pieces.join(""), size);
    let i = 0;
    for (const [run, method] of steps) {
      for (let k = 0; k <= run; k++) assert.equal(input.int(), ++i * factor);
      if (method === "eof") assert.ok(!input.eof());
      else if (method !== "line") assert.equal(String(input[method]()), String(++i * factor));
      else if (gaps.length > 1) {
        const rest = pieces.slice(i).join("").split(/\r?\n/)[0];
        assert.equal(input.line(), rest);
        i += rest.split(" ").length;
      }
    }
    const line = pieces.slice(0, i).join("").split("\n").length;
    assert.throws(() => input.gridSize(0), (error) => {
      const crossed = pieces[i].split("\n").length - 1;
      return error.message.startsWith(`Cannot read line ${line + crossed}:`);
    });
  },
  60,
);

Deno.test("int32s() reads a long column of any spacing, and leaves what follows", () => {
  for (const [gap, odd] of [[" ", 7], ["\n", -7], [" ", 2 ** 31 - 1], ["\r\n", 7]]) {
    const values = Int32Array.from({ length: 3000 }, (_, i) => i % 700 === 699 ? odd : i * 300007);
    const input = trickle(`${values.join(gap)}${gap}5${gap}x`, 5000);
    assert.deepEqual([input.int32s(1999), input.int32s(1001)], [
      values.slice(0, 1999),
      values.slice(1999),
    ]);
    assert.equal(input.int(), 5);
    assert.throws(() => input.int32s(1), new RegExp(`line ${gap === " " ? 1 : 3002}: "x"`));
  }
});

Deno.test("a bad token is named, with its line", () => {
  for (const bad of ["abc", "1.5", "-", "12x", "1e5", "１"]) {
    const message = `Cannot read line 3: "${bad}" is not an integer`;
    assert.throws(() => new Reader(`1\n\n${bad}\n`).ints(2), { message });
    assert.throws(() => new Reader(`1\n\n${bad}\n`).bigints(2), { message });
  }
  assert.throws(
    () => new Reader("9007199254740993").int(),
    /line 1: "9007199254740993".*bigint\(\)/,
  );
  assert.throws(() => new Reader("9".repeat(999)).int(), /"9{40}\.\.\."/);
  assert.throws(() => new Reader("x").float(), /"x" is not a number/);
  assert.throws(() => new Reader("2147483648").int32s(1), /2147483648 does not fit/);
  assert.throws(() => new Reader("1 4294967298").edges(1), /4294967298 does not fit/);
});

Deno.test("reading past the end throws, and says which reader did", () => {
  for (const text of ["", " \n", "\ufeff"]) {
    const input = new Reader(text);
    assert.ok(input.eof());
    for (const method of ["int", "bigint", "float", "word", "bytes"] as const) {
      assert.throws(() => input[method](), (e) => e instanceof InputError && e.reader === input);
    }
  }
});

Deno.test("a count that is no count throws", () => {
  for (const method of ["ints", "words", "int32s", "float64s", "edges"] as const) {
    for (const n of [-1, 1.5, NaN, undefined]) {
      assert.throws(() => new Reader("1 2 3 4")[method](n as number), /Cannot read/);
    }
  }
});

Deno.test("a token is given as soon as the byte after it has come", () => {
  const pieces = ["12\n", "ab cd\n"];
  const input = new Reader((buffer) =>
    new TextEncoder().encodeInto(pieces.shift()!, buffer).written
  );
  assert.equal(input.int(), 12);
  assert.equal(pieces.length, 1);
  assert.equal(input.line(), "ab cd");
});

Deno.test("tokens and lines may be longer than the buffer", () => {
  const long = "あ".repeat(100_000),
    input = trickle(`1 ${long} ${long}\n${" ".repeat(300_000)}2`, 50_000);
  assert.deepEqual([input.int(), input.word(), input.line(), input.eof()], [1, long, long, false]);
  assert.equal(input.int(), 2);
});

Deno.test("indices, typed arrays, bytes and edges", () => {
  const input = new Reader("3 1 2  -5 6  9007199254740991  ab  x y  0.5  1 2 2 3  0 1 -7");
  assert.deepEqual([input.index(), input.indices(2)], [2, [0, 1]]);
  assert.deepEqual(input.int32s(2), Int32Array.of(-5, 6));
  assert.deepEqual(input.float64s(1), Float64Array.of(2 ** 53 - 1));
  assert.deepEqual(input.bytes(), encode("ab"));
  assert.deepEqual([input.words(2), input.floats(1)], [["x", "y"], [0.5]]);
  assert.deepEqual(input.edges(2), {
    from: Int32Array.of(0, 1),
    to: Int32Array.of(1, 2),
    weight: undefined,
  });
  assert.deepEqual(input.edges(1, { base: 0, weighted: true }).weight, Float64Array.of(-7));
});

property(
  "grid() gives the rows as flat bytes, and finds an unknown cell wherever it is",
  [
    fc.array(fc.stringMatching(/^[.#☆]{11}$/), { minLength: 1, maxLength: 5 }),
    gap,
    pieceSize,
    fc.nat(),
    fc.boolean(),
  ],
  (rows, space, size, spot, ascii) => {
    if (ascii) rows = rows.map((row) => row.replaceAll("☆", "*"));
    const read = () => trickle(rows.join(space), size).grid(rows.length, 11, ".#*", { "☆": "*" });
    assert.deepEqual(read(), encode(rows.join("").replaceAll("☆", "*")));
    const y = spot % rows.length, x = spot % 11;
    rows[y] = `${rows[y].slice(0, x)}?${rows[y].slice(x + 1)}`;
    assert.throws(read, {
      message: `Cannot read row ${y + 1} of the grid: unknown cell "?" in column ${x + 1}`,
    });
  },
);

Deno.test("grid() names a row of the wrong length", () => {
  assert.throws(() => new Reader("abc\na\nb\n").grid(2, 3), /row 2 .* length is 1, not 3/);
  assert.throws(() => new Reader("abcd\nabc\n").grid(2, 3), /row 1 .* length is 4, not 3/);
  assert.throws(() => new Reader("abc\n").grid(-1, -1), /not a count/);
  assert.throws(() => new Reader("abc\n").grid(2, 3), /row 2 .* ends/);
  assert.throws(() => new Reader("☆\n").grid(1, 3), /unknown cell "☆"/);
});

property(
  "rows and columns hold the same values, of each kind",
  [fc.array(fc.tuple(tokens.int, fc.nat(), tokens.bigint, tokens.float, tokens.word)), pieceSize],
  (rows, size) => {
    const text = rows.map(([a, index, ...rest]) => [a, index + 1, ...rest].join(" ")).join("\r\n");
    const kinds = ["int", "index", "bigint", "float", "word"] as const;
    assert.deepEqual(trickle(text, size).rows(rows.length, ...kinds), rows);
    assert.deepEqual(
      trickle(text, size).columns(rows.length, ...kinds),
      kinds.map((_, j) => rows.map((row) => row[j])),
    );
  },
  50,
);

Deno.test("a count of columns reads a matrix", () => {
  const input = () => new Reader("1 2 3\n4 5 6\n");
  assert.deepEqual(input().rows(2, 3), [[1, 2, 3], [4, 5, 6]]);
  assert.deepEqual(input().columns(2, 3), [[1, 4], [2, 5], [3, 6]]);
  assert.deepEqual(input().rows(1, 2, "bigint"), [[1n, 2n]]);
  assert.deepEqual(input().columns(1, 2, "index"), [[0], [1]]);
  assert.deepEqual([input().rows(2, 0), input().columns(0, 2)], [[[], []], [[], []]]);
});

Deno.test("64-bit columns and weights are exact or throw", () => {
  const top = 2n ** 63n, fits = [0n, -1n, 2n ** 32n, 10n ** 18n + 1n, top - 1n, 1n - top, -top];
  assert.deepEqual([...new Reader(fits.join(" ")).int64s(fits.length)], fits);
  for (const value of [top, -top - 1n, -top - 2n ** 32n, 2n * top - 1n, 2n * top, 10n ** 30n]) {
    assert.throws(() => new Reader(`${value}`).int64s(1), new RegExp(`"${value}" does not fit`));
  }
  assert.deepEqual(new Reader(`1 2 ${top - 1n}`).edges(1, { weighted: "bigint" }), {
    from: Int32Array.of(0),
    to: Int32Array.of(1),
    weight: BigInt64Array.of(top - 1n),
  });
});

Deno.test("arguments that would be misread are refused", () => {
  const calls = [
    ...["ints", "bigints", "floats", "indices", "words", "int32s", "float64s", "int64s"]
      .flatMap((method) => [[method, 2, 2], [method, undefined], [method, 1n]]),
    ["rows", 2],
    ["rows", 1, 2, undefined],
    ["rows", 1, 2, "int", "word"],
    ["rows", 1, "string"],
    ["columns", undefined, 2],
    ["columns", 1, "int", undefined],
    ["edges", 1, true],
    ["edges", 1, { weighted: "float" }],
    ["edges", 1, { base: undefined }],
    ["gridSize", undefined],
  ];
  for (const [method, ...rest] of calls) {
    assert.throws(() => new Reader("1 2 3 4")[method](...rest), /Cannot read/, `${method} ${rest}`);
  }
});

Deno.test("one grid's alphabet does not reach the next", () => {
  const input = new Reader("ab\nab\n");
  input.grid(1, 2);
  assert.throws(() => input.grid(1, 2, "a"), /unknown cell "b"/);
});

property("long columns and edge lists are the same whatever interrupts their short integers", [
  fc.nat(),
  fc.integer({ min: 150, max: 900 }),
  fc.constantFrom(0, 0.002, 0.5),
  fc.constantFrom(7, 1000, 1e6),
], (seed, n, share, size) => {
  const random = new Random(seed), some = () => random.int(1, 10 ** random.int(1, 10));
  const rows = random.array(n, () => [
    some(),
    random.chance(share) ? 2 ** 31 - 1 : some(),
    random.chance(share) ? random.pick([-7, 1e9, 2 ** 53 - 1]) : some(),
  ]);
  const text = rows.map((row) => row.join(" ") + (random.chance(share) ? " \r\n" : "\n")).join("");
  const [from, to, weight] = [1, 1, 0].map((base, j) => rows.map((row) => row[j] - base));
  const input = trickle(`${text}${text}12 34\n56`, size);
  assert.deepEqual(input.columns(n, "index", "index", "int"), [from, to, weight]);
  assert.deepEqual(input.edges(n, { weighted: true }), {
    from: Int32Array.from(from),
    to: Int32Array.from(to),
    weight: Float64Array.from(weight),
  });
  assert.deepEqual([input.line(), input.int()], ["12 34", 56]);
}, 100);

Deno.test("a fault deep in a long edge list is told with its line", () => {
  const good = "1 2\n".repeat(700), read = (rest: string) => new Reader(good + rest).edges(800);
  assert.throws(() => read(`3 4294967298\n${good}`), /line 701: 4294967298 does not fit/);
  assert.throws(() => read(`3 4x\n${good}`), /line 701: "4x" is not an integer/);
  assert.throws(() => read("3"), /the input has ended/);
});
