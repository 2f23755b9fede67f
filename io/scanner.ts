import { eightDigits, shortDecimal } from "./digits.ts";
import { InputError } from "./input_error.ts";

/** Fills the front of `buffer`, waiting for at least one byte. Returns the count, or 0 at the end. */
export type Source = (buffer: Uint8Array) => number;

/**
 * The part of `Reader` that holds the buffer, and reads one token or line at a time from bytes as
 * they arrive.
 */
export class Scanner {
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
    if (!this.#scanWide()) return BigInt(this.#lastToken());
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

  /** Stores the next integer at `column[i]`, with no bigint made on the way. */
  protected int64Into(column: BigInt64Array, i: number): void {
    const halves = this.#halves;
    // Only -2^63 has the top bit of its size set.
    if (!this.#scanWide() || halves[1] < 0 && (this.#sign > 0 || halves[0] | halves[1] << 1)) {
      this.#fail("does not fit in 64 bits; use bigint()");
    }
    if (this.#sign < 0) column[i] = -this.#wide[0];
    else column[i] = this.#wide[0];
  }

  /**
   * Copies the next token to `cells` from `at` on, if it is `width` bytes that are all 1 in `known`.
   * If not, it returns false, and the token is still to be read.
   */
  protected rowInto(cells: Uint8Array, at: number, width: number, known: Uint8Array): boolean {
    const start = this.#skip(), end = start + width, bytes = this.#bytes;
    if (end > this.#whole || bytes[end] > 32) return false;
    let all = 1;
    for (let x = start; x < end; x = x + 1 | 0, at = at + 1 | 0) all &= known[cells[at] = bytes[x]];
    if (all) this.#at = end;
    return all === 1;
  }

  /** Throws the error for a fault on the current line. */
  protected reject(cause: string): never {
    throw new InputError(`Cannot read line ${this.#line}: ${cause}`, this);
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

  // Moves past the next integer, and leaves its size in #wide. Returns false if that is too large.
  #scanWide(): boolean {
    const low = this.#scan(), size = this.#size;
    // The double is within 2^20 of the integer, so with the exact low half it gives the high half.
    this.#halves[0] = low;
    this.#halves[1] = (size - (low >>> 0)) / 4294967296 + 0.5;
    return size <= 18446744073709e6;
  }

  #safeInteger(): number {
    const low = this.#scan();
    // One small integer in the form of a double would make V8 treat all the caller's indices as such.
    if (this.#size < 2147483648) return Math.imul(low, this.#sign);
    if (this.#size > 9007199254740991) this.#fail("is past 2^53 - 1; use bigint()");
    return this.#size * this.#sign;
  }

  #text(start: number, end: number): string {
    // One call of the decoder serves the whole buffer, if each byte is a character.
    const text = this.#decoded ??= decode(this.#bytes, 0, this.#whole);
    return text.length === this.#whole ? text.slice(start, end) : decode(this.#bytes, start, end);
  }

  #need(): void {
    if (!this.#refill()) this.reject("the input has ended");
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
    this.reject(`"${this.#lastToken().replace(/(?<=^.{40}).+/s, "...")}" ${cause}`);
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
