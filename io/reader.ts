import { eightDigits, shortDecimal } from "./digits.ts";
import { InputError } from "./input_error.ts";

/** Fills the front of `buffer`, waiting for at least one byte. Returns the count, or 0 at the end. */
export type Source = (buffer: Uint8Array) => number;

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
export class Reader {
  #source: Source | undefined;
  // The unread input is [#at, #end). The byte before it tells whether a line has just ended, and
  // the byte at #end is not white space, so that skipping stops there.
  #bytes = new Uint8Array(256);
  #view = new DataView(this.#bytes.buffer);
  #at = 1;
  #end = 1;
  // The last white space in the buffer: a token that starts before it has arrived whole.
  #whole = 0;
  // How far eof() has looked, so that it passes over each blank only once.
  #peeked = 0;
  #line = 1;
  #fresh = true;
  // The integer that was scanned last; its size is rounded if it is past 2^53. A field holds a
  // double in place, where returning it would allocate.
  #sign = 1;
  #size = 0.5;
  readonly #halves = new Int32Array(2);
  readonly #wide = new BigUint64Array(this.#halves.buffer);
  // The buffer as text, once a token has been asked for as text.
  #decoded: string | undefined;

  constructor(input: string | Uint8Array | Source) {
    if (typeof input === "string") input = new TextEncoder().encode(input);
    this.#source = typeof input === "function" ? input : sourceOf(input);
    this.#bytes.set([10, 255]);
  }

  /** The next integer, exact up to 2^53 - 1 in size. A larger one throws. */
  int(): number {
    // One blank and up to nine digits is the usual case, and small enough for V8 to inline.
    const bytes = this.#bytes, blank = bytes[this.#at], first = this.#at + 1 | 0;
    let at = first, value = 0, byte;
    for (; ((byte = bytes[at]) ^ 48) < 10; at = at + 1 | 0) {
      value = Math.imul(value, 10) + (byte ^ 48) | 0;
    }
    if (blank > 32 || byte > 32 || at - first - 1 >>> 0 > 8) return this.#safeInteger();
    if (blank === 10) this.#line++;
    this.#at = at;
    return value;
  }

  /** The next integer, of any size. It is fastest up to 64 bits. */
  bigint(): bigint {
    const low = this.#scan(), size = this.#size;
    if (size > 18446744073709e6) return BigInt(this.#lastToken());
    // The double is within 2^20 of the integer, so with the exact low half it gives the high half.
    this.#halves[0] = low;
    this.#halves[1] = (size - (low >>> 0)) / 4294967296 + 0.5;
    return this.#sign < 0 ? -this.#wide[0] : this.#wide[0];
  }

  /** The next real: the same double that `Number(token)` gives, but never NaN. */
  float(): number {
    const start = this.#token(), plain = shortDecimal(this.#bytes, start, this.#at);
    const value = plain ?? Number(this.#text(start, this.#at));
    if (value !== value) this.#fail("is not a number");
    return value;
  }

  /** The next integer less one: a 1-based position in the input, as a 0-based index. */
  index(): number {
    return this.int() - 1;
  }

  /** The next token, as UTF-8. */
  word(): string {
    return this.#text(this.#token(), this.#at);
  }

  /** The next token, as bytes of its own. */
  bytes(): Uint8Array {
    const start = this.#token();
    return this.#bytes.slice(start, this.#at);
  }

  /** The next `n` integers. */
  ints(n: number): number[] {
    return list(n, () => this.int());
  }

  /** The next `n` integers, of any size. */
  bigints(n: number): bigint[] {
    return list(n, () => this.bigint());
  }

  /** The next `n` reals. */
  floats(n: number): number[] {
    return list(n, () => this.float());
  }

  /** The next `n` 1-based positions, as 0-based indices. */
  indices(n: number): number[] {
    return list(n, () => this.index());
  }

  /** The next `n` tokens. */
  words(n: number): string[] {
    return list(n, () => this.word());
  }

  /** The next `n` integers. One that does not fit in 32 bits throws. */
  int32s(n: number): Int32Array {
    const values = new Int32Array(count(n));
    for (let i = 0; i < n; i++) values[i] = this.#int32();
    return values;
  }

  /** The next `n` integers, exact up to 2^53 - 1 in size. */
  float64s(n: number): Float64Array {
    const values = new Float64Array(count(n));
    for (let i = 0; i < n; i++) values[i] = this.int();
    return values;
  }

  /**
   * The next `m` edges, `u v` or `u v weight` with an integer weight, as 0-based columns for
   * `Graph`. `base` is the number that the input gives to its first vertex.
   */
  edges(
    m: number,
    { base = 1, weighted = false }: { base?: 0 | 1; weighted?: boolean } = {},
  ): { from: Int32Array; to: Int32Array; weight?: Float64Array } {
    const from = new Int32Array(count(m)), to = new Int32Array(m);
    const weight = weighted ? new Float64Array(m) : undefined;
    for (let i = 0; i < m; i++) {
      from[i] = this.#int32() - base;
      to[i] = this.#int32() - base;
      if (weight) weight[i] = this.int();
    }
    return { from, to, weight };
  }

  /** The next two integers, as the height and the width of a grid of 1 to `maxCells` cells. */
  gridSize(maxCells: number): [number, number] {
    const height = this.int(), width = this.int();
    if (height < 1 || width < 1 || height * width > maxCells) {
      this.#stop(`the grid is ${height} by ${width}, but must have 1 to ${maxCells} cells`);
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
    const cells = new Uint8Array(count(height) * count(width)), known = new Uint8Array(256);
    if (!alphabet) known.fill(1, 33, 127);
    for (const cell of alphabet) known[cell.charCodeAt(0)] = 1;
    for (const cell in aliases) known[cell.charCodeAt(0)] = 0;
    for (let y = 0; y < height; y++) {
      const fail = (cause: string): never => {
        throw new InputError(`Cannot read row ${y + 1} of the grid: ${cause}`, this);
      };
      if (this.eof()) fail("the input ends before it");
      const start = this.#skip(), end = start + width, row = this.#bytes.subarray(start, end);
      if (end <= this.#whole && this.#bytes[end] <= 32 && allKnown(row, known)) {
        cells.set(row, y * width);
        this.#at = end;
        continue;
      }
      let x = 0;
      for (const cell of this.word()) {
        const code = cells[y * width + x++] = (aliases[cell] ?? cell).charCodeAt(0);
        if (!known[code]) fail(`unknown cell "${cell}" in column ${x}`);
      }
      if (x !== width) fail(`its length is ${x}, not ${width}`);
    }
    return cells;
  }

  /**
   * At the start of a line, that line without its end, even if it is empty. After a token, the rest
   * of its line without the leading spaces, or the next line if nothing is left.
   */
  line(): string {
    const afterToken = this.#bytes[this.#at - 1] !== 10;
    let length = 0;
    for (;; length++) {
      while (this.#at + length === this.#end) this.#need();
      if (this.#bytes[this.#at + length] === 10) break;
    }
    let start = this.#at, end = start + length;
    this.#at = end + 1;
    this.#line++;
    while (end > start && this.#bytes[end - 1] === 13) end--;
    while (afterToken && start < end && this.#bytes[start] <= 32) start++;
    return afterToken && start === end ? this.line() : this.#text(start, end);
  }

  /** Whether only white space is left. It does not change what `line()` gives. */
  eof(): boolean {
    do {
      let at = Math.max(this.#at, this.#peeked);
      while (this.#bytes[at] <= 32) at++;
      this.#peeked = at;
      if (at < this.#end) return false;
    } while (this.#refill());
    return true;
  }

  // Moves to the next token, waits until all of it has arrived, and returns where it starts.
  #skip(): number {
    for (;; this.#need()) {
      const view = this.#view;
      let at = this.#at;
      for (let byte; (byte = view.getUint8(at)) <= 32; at = at + 1 | 0) {
        if (byte === 10) this.#line++;
      }
      if (at < this.#whole) return at;
      this.#at = at;
    }
  }

  // Moves past the next token, and returns where it starts.
  #token(): number {
    const start = this.#skip(), bytes = this.#bytes;
    let at = start;
    while (bytes[at] > 32) at++;
    this.#at = at;
    return start;
  }

  // Moves past the next integer, and returns the low 32 bits of its size.
  #scan(): number {
    const start = this.#skip(), view = this.#view, sign = view.getUint8(start);
    const minus = +(sign === 45), first = start + (minus | +(sign === 43)) | 0;
    let at = first, size = 0, low = 0, digit;
    for (; (digit = eightDigits(view, at)) >= 0; at = at + 8 | 0) {
      size = size * 1e8 + digit;
      low = Math.imul(low, 1e8) + digit | 0;
    }
    for (; (digit = view.getUint8(at) ^ 48) < 10; at = at + 1 | 0) {
      size = size * 10 + digit;
      low = Math.imul(low, 10) + digit | 0;
    }
    this.#at = at;
    this.#sign = 1 - 2 * minus;
    this.#size = size;
    if (at === first || (digit ^ 48) > 32) this.#fail("is not an integer");
    return low;
  }

  #safeInteger(): number {
    const low = this.#scan();
    // One small integer in the form of a double would make V8 treat all the caller's indices as such.
    if (this.#size < 2147483648) return Math.imul(low, this.#sign);
    if (this.#size > 9007199254740991) this.#fail("is past 2^53 - 1; use bigint()");
    return this.#size * this.#sign;
  }

  #int32(): number {
    const value = this.int();
    if ((value | 0) !== value) this.#stop(`${value} does not fit in 32 bits`);
    return value;
  }

  #text(start: number, end: number): string {
    // One call of the decoder serves the whole buffer, if each byte is a character.
    const text = this.#decoded ??= decode(this.#bytes, 0, this.#whole);
    return text.length === this.#whole ? text.slice(start, end) : decode(this.#bytes, start, end);
  }

  #need(): void {
    if (!this.#refill()) this.#stop("the input has ended");
  }

  // Reads once more, keeping what is unread. Returns false if the input had already ended.
  #refill(): boolean {
    if (!this.#source) return false;
    const dropped = this.#at - 1, kept = this.#end - dropped;
    let bytes = this.#bytes;
    if (dropped) bytes.copyWithin(0, dropped, this.#end);
    // Starting small also lets V8 see a refill before it optimises, so that it need not start over.
    if (bytes.length < Math.max(65536, 2 * kept + 24)) {
      bytes = new Uint8Array(2 * bytes.length);
      bytes.set(this.#bytes);
      this.#bytes = bytes;
      this.#view = new DataView(bytes.buffer);
    }
    let end = kept + this.#source(bytes.subarray(kept, -8));
    if (end === kept) {
      this.#source = undefined;
      if (bytes[end - 1] !== 10) bytes[end++] = 10;
    }
    let blank = end - 1;
    while (blank >= kept && bytes[blank] > 32) blank--;
    this.#whole = blank < kept ? Math.max(0, this.#whole - dropped) : blank;
    this.#peeked = Math.max(0, this.#peeked - dropped);
    this.#decoded = undefined;
    this.#at = 1;
    this.#end = end;
    bytes[end] = 255;
    if (this.#fresh) {
      if (bytes[1] === 0xef && end < 4 && this.#source) return this.#refill();
      // A byte-order mark counts as the end of a line before the first.
      if (this.#view.getInt32(0) === 0x0aefbbbf) bytes.fill(10, 0, this.#at = 4);
      this.#fresh = false;
    }
    return true;
  }

  // The token that the reader is in, or has just left.
  #lastToken(): string {
    while (this.#bytes[this.#at - 1] > 32) this.#at--;
    return this.word();
  }

  #fail(cause: string): never {
    this.#stop(`"${this.#lastToken().replace(/(?<=^.{40}).+/s, "...")}" ${cause}`);
  }

  #stop(cause: string): never {
    throw new InputError(`Cannot read line ${this.#line}: ${cause}`, this);
  }
}

let decoder: InstanceType<typeof TextDecoder> | undefined;

function decode(bytes: Uint8Array, start: number, end: number): string {
  return (decoder ??= new TextDecoder()).decode(bytes.subarray(start, end));
}

function sourceOf(bytes: Uint8Array): Source {
  let at = 0;
  return (buffer) => {
    const chunk = bytes.subarray(at, at += buffer.length);
    buffer.set(chunk);
    return chunk.length;
  };
}

function count(n: number): number {
  if (n >>> 0 !== n) throw new RangeError(`Cannot read ${n} values: that is not a count`);
  return n;
}

function list<T>(n: number, next: () => T): T[] {
  const values = new Array<T>(count(n));
  for (let i = 0; i < n; i++) values[i] = next();
  return values;
}

function allKnown(row: Uint8Array, known: Uint8Array): boolean {
  let all = 1;
  for (let x = 0; x < row.length; x++) all &= known[row[x]];
  return all === 1;
}
