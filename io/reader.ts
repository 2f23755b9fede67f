import { InputError } from "./input_error.ts";
import { Scanner } from "./scanner.ts";

/** What each kind of column is read as. A kind is named for the method that reads one value. */
export interface ColumnKinds {
  int: number;
  index: number;
  bigint: bigint;
  float: number;
  word: string;
}

type Kind = keyof ColumnKinds;
type Row<Kinds extends Kind[]> = { [I in keyof Kinds]: ColumnKinds[Kinds[I]] };
type Columns<Kinds extends Kind[]> = { [I in keyof Kinds]: ColumnKinds[Kinds[I]][] };

type Column = Int32Array | Float64Array | number[];

interface Ends {
  from: Int32Array;
  to: Int32Array;
}

// Which bytes are cells of the grid in hand. It is kept, since making it costs more than a small grid.
let knownCells: Uint8Array | undefined;

// The most integers that are scanned at once, and where they wait to be dealt out to columns.
const RUN = 192;
let waiting: Int32Array | undefined;

/**
 * Reads tokens and lines from bytes as they arrive. Every method takes time in proportion to the
 * bytes that it reads, and throws an {@link InputError} on a bad token or past the end.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const input = new Reader("3\n10 20 30\nhello world\n");
 * assert.deepEqual(input.ints(input.int()), [10, 20, 30]);
 * assert.equal(input.line(), "hello world");
 * assert.ok(input.eof());
 * ```
 */
export class Reader extends Scanner {
  /** The next `n` integers. */
  ints(n: number): number[] {
    return list(count(n, arguments.length), () => this.int());
  }

  /** The next `n` integers, of any size. */
  bigints(n: number): bigint[] {
    return ofBigints(list(count(n, arguments.length), () => this.bigint()));
  }

  /** The next `n` reals. */
  floats(n: number): number[] {
    return list(count(n, arguments.length), () => this.float());
  }

  /** The next `n` 1-based positions, as 0-based indices. */
  indices(n: number): number[] {
    return list(count(n, arguments.length), () => this.index());
  }

  /** The next `n` tokens. */
  words(n: number): string[] {
    return list(count(n, arguments.length), () => this.word());
  }

  /** The next `n` integers. One that does not fit in 32 bits throws. */
  int32s(n: number): Int32Array {
    const values = new Int32Array(count(n, arguments.length));
    for (let i = 0; i < n;) {
      const from = i;
      if ((i = this.smallInto(values, i, i + RUN)) === from) values[i++] = this.#int32();
    }
    return values;
  }

  /** The next `n` integers, exact up to 2^53 - 1 in size. */
  float64s(n: number): Float64Array {
    const values = new Float64Array(count(n, arguments.length));
    for (let i = 0; i < n; i++) values[i] = this.int();
    return values;
  }

  /** The next `n` integers. One outside `[-2^63, 2^63)` throws. */
  int64s(n: number): BigInt64Array {
    const values = new BigInt64Array(count(n, arguments.length));
    for (let i = 0; i < n; i++) values[i] = this.int64();
    return values;
  }

  /**
   * The next `n` rows: a matrix of `k` values a row, which are integers unless a kind is given; or
   * tuples, with a kind for each place.
   *
   * @example
   * ```ts
   * import assert from "node:assert/strict";
   *
   * const input = new Reader("1 2\n3 4\n" + "1 2\n" + "7 add\n");
   * assert.deepEqual(input.rows(2, 2), [[1, 2], [3, 4]]);
   * assert.deepEqual(input.rows(1, 2, "index"), [[0, 1]]);
   * assert.deepEqual(input.rows(1, "bigint", "word"), [[7n, "add"]]);
   * ```
   */
  rows(n: number, k: number): number[][];
  rows<K extends Kind>(n: number, k: number, kind: K): ColumnKinds[K][][];
  rows<Kinds extends [Kind, ...Kind[]]>(n: number, ...kinds: Kinds): Row<Kinds>[];
  rows(n: number, ...shape: (number | Kind)[]): unknown[][] {
    const kinds = kindsOf(shape), rows = new Array(count(n));
    for (let i = 0; i < n; i++) {
      const row = rows[i] = new Array(kinds.length);
      for (let j = 0; j < kinds.length; j++) row[j] = this.#value(kinds[j]);
    }
    return kinds[kinds.length - 1] === "bigint" ? ofBigints(rows) : rows;
  }

  /**
   * The same input as `rows` reads, as one array of `n` values for each column.
   *
   * @example
   * ```ts
   * import assert from "node:assert/strict";
   *
   * const input = new Reader("1 10\n2 20\n" + "1 10\n2 20\n");
   * assert.deepEqual(input.columns(2, 2), [[1, 2], [10, 20]]);
   * assert.deepEqual(input.columns(2, "index", "bigint"), [[0, 1], [10n, 20n]]);
   * ```
   */
  columns(n: number, k: number): number[][];
  columns<K extends Kind>(n: number, k: number, kind: K): ColumnKinds[K][][];
  columns<Kinds extends [Kind, ...Kind[]]>(n: number, ...kinds: Kinds): Columns<Kinds>;
  columns(n: number, ...shape: (number | Kind)[]): unknown[][] {
    count(n);
    const kinds = kindsOf(shape), columns = kinds.map(() => new Array(n));
    const isBulk = n > RUN && kinds.length > 0 && kinds.every((k) => k === "int" || k === "index");
    const done = isBulk ? this.#shortRows(columns, kinds.map((kind) => +(kind === "index"))) : 0;
    for (let i = done; i < n; i++) {
      for (let j = 0; j < kinds.length; j++) {
        // One store for numbers and others would make V8 box the numbers.
        if (kinds[j] === "bigint" || kinds[j] === "word") columns[j][i] = this.#value(kinds[j]);
        else columns[j][i] = this.#value(kinds[j]);
      }
    }
    return columns.map((column, j) => kinds[j] === "bigint" ? ofBigints(column) : column);
  }

  /**
   * The next `m` edges, `u v` or `u v weight` with an integer weight, as 0-based columns for
   * `Graph`. `base` is the number that the input gives to its first vertex. With
   * `weighted: "bigint"`, the weights are 64-bit integers.
   */
  edges(m: number, options: { base?: 0 | 1; weighted: "bigint" }): Ends & { weight: BigInt64Array };
  edges(m: number, options: { base?: 0 | 1; weighted: true }): Ends & { weight: Float64Array };
  edges(
    m: number,
    options?: { base?: 0 | 1; weighted?: boolean },
  ): Ends & { weight?: Float64Array };
  edges(
    m: number,
    options: { base?: 0 | 1; weighted?: boolean | "bigint" } = {},
  ): Ends & { weight?: Float64Array | BigInt64Array } {
    const { base, weighted } = { base: 1, ...options };
    const known = weighted === "bigint" || typeof weighted !== "string";
    if (typeof options !== "object" || base >>> 0 !== base || !known) {
      misuse("edges", 'the options are { base: 0 or 1, weighted: true or "bigint" }');
    }
    const from = new Int32Array(count(m)), to = new Int32Array(m);
    const wide = weighted === "bigint" ? new BigInt64Array(m) : undefined;
    const weight = weighted && !wide ? new Float64Array(m) : undefined;
    const done = m > RUN && !wide
      ? this.#shortRows(weight ? [from, to, weight] : [from, to], [base, base, 0])
      : 0;
    for (let i = done; i < m; i++) {
      from[i] = this.#int32() - base;
      to[i] = this.#int32() - base;
      if (weight) weight[i] = this.int();
      else if (wide) wide[i] = this.int64();
    }
    return { from, to, weight: weight ?? wide };
  }

  /** The next two integers, as the height and the width of a grid of 1 to `maxCells` cells. */
  gridSize(maxCells: number): [number, number] {
    const height = this.int(), width = this.int();
    if (!(height >= 1 && width >= 1 && height * width <= maxCells)) {
      this.reject(`the grid is ${height} by ${width}, but must have 1 to ${maxCells} cells`);
    }
    return [height, width];
  }

  /**
   * The next `height` tokens of `width` characters each, as flat bytes for `Grid`. A cell must be
   * in `alphabet` (by default, any ASCII), or be a key of `aliases`, which says what it stands for.
   */
  grid(
    height: number,
    width: number,
    alphabet = "",
    aliases: Record<string, string> = {},
  ): Uint8Array {
    const cells = new Uint8Array(count(height) * count(width));
    const known = (knownCells ??= new Uint8Array(256)).fill(0);
    if (!alphabet) known.fill(1, 33, 127);
    for (const cell of alphabet) known[cell.charCodeAt(0)] = 1;
    for (const cell in aliases) known[cell.charCodeAt(0)] = 0;
    for (let y = 0; y < height; y++) {
      if (this.eof()) this.#badRow(y, "the input ends before it");
      if (this.rowInto(cells, y * width, width, known)) continue;
      let x = 0;
      for (const cell of this.word()) {
        const code = cells[y * width + x++] = (aliases[cell] ?? cell).charCodeAt(0);
        if (!known[code]) this.#badRow(y, `unknown cell "${cell}" in column ${x}`);
      }
      if (x !== width) this.#badRow(y, `its length is ${x}, not ${width}`);
    }
    return cells;
  }

  #badRow(y: number, cause: string): never {
    throw new InputError(`Cannot read row ${y + 1} of the grid: ${cause}`, this);
  }

  // Fills the first rows of the columns, each with its integers less its base, and returns how many.
  // It is quicker than a call for each integer while most are short and have no sign, and stops if not.
  #shortRows(columns: Column[], bases: number[]): number {
    const values = waiting ??= new Int32Array(RUN), k = columns.length, n = columns[0].length;
    let i = 0;
    for (let j = 0, others = 0; i < n && (j > 0 || others < 2 * RUN + i);) {
      const length = this.smallInto(values, 0, (n - i) * k - j);
      for (let at = 0; at < Math.min(length, k); at++) {
        const to = (j + at) % k;
        deal(columns[to], i + +(to < j), values, at, length, k, bases[to]);
      }
      if (length === 0) {
        const column = columns[j];
        column[i] = (column instanceof Int32Array ? this.#int32() : this.int()) - bases[j];
        others++;
      }
      j += Math.max(length, 1);
      i += j / k | 0;
      j %= k;
    }
    return i;
  }

  #int32(): number {
    const value = this.int();
    if ((value | 0) !== value) this.reject(`${value} does not fit in 32 bits`);
    return value;
  }

  #value(kind: Kind): ColumnKinds[Kind] {
    if (kind === "int") return this.int();
    if (kind === "index") return this.index();
    if (kind === "bigint") return this.bigint();
    if (kind === "float") return this.float();
    if (kind === "word") return this.word();
    misuse(`a column of kind ${kind}`, 'give "int", "index", "bigint", "float" or "word"');
  }
}

// Copies every `step`-th of `values` from `at` to `end`, less `base`, to `column` from `i` on.
function deal(
  column: Column,
  i: number,
  values: Int32Array,
  at: number,
  end: number,
  step: number,
  base: number,
): void {
  for (; at < end; at += step) column[i++] = values[at] - base;
}

// The kind of each column, from a count, a count and one kind, or the kinds themselves.
function kindsOf(shape: (number | Kind)[]): Kind[] {
  if (typeof shape[0] === "string") return shape as Kind[];
  if (shape.length > 2) misuse("the columns", "give a count and one kind, or a kind for each");
  return list(count(shape[0]), () => (shape.length > 1 ? shape[1] : "int") as Kind);
}

// `given` is the number of arguments to a method that takes only the count. `map` gives three.
function count(n: number, given = 1): number {
  if (typeof n !== "number" || n >>> 0 !== n) misuse(`${n} values`, "that is not a count");
  if (given === 2) misuse(`${n} values`, "give one count; for a matrix, use rows(n, k)");
  return n;
}

function list<T>(n: number, next: () => T): T[] {
  const values = new Array<T>(n);
  for (let i = 0; i < n; i++) values[i] = next();
  return values;
}

// An empty list has no item to show its type, so it carries a hidden zero, by which its sum is 0n.
function ofBigints<T>(values: T[]): T[] {
  return values.length > 0 ? values : Object.defineProperty(values, "zero", { value: 0n });
}

function misuse(what: string, cause: string): never {
  throw new RangeError(`Cannot read ${what}: ${cause}`);
}
