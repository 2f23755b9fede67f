import { allDigits, fourDigits, highHalf, longDigits, shortDecimal, ZEROS } from "./digits.ts";
import { InputError } from "./input_error.ts";

/** Fills the front of `buffer`, waiting for at least one byte. Returns the count, or 0 at the end. */
export type Source = (buffer: Uint8Array) => number;

// The most cells that are filled at once, and the high half that marks an integer past 2^63.
const BATCH = 1024, LONG = -2147483648;

// The most bytes that are read at once.
const PIECE = 262144;

/**
 * The part of `Reader` that holds the buffer, and reads one token or line at a time from bytes as
 * they arrive.
 */
export class Scanner {
  #source: Source | undefined;
  // The unread input is [#at, #end). The byte before it tells whether a line has just ended, and
  // the byte at #end is not white space, so that skipping stops there.
  #bytes: Uint8Array;
  #view: DataView;
  #at = 1;
  #end = 1;
  // How far eof() has looked, so that it passes over each blank only once.
  #peeked = 0;
  #line = 1;
  #fresh = true;
  // Integers are scanned ahead, many at a time: with no parsing in it, the caller's loop compiles
  // soon, and its cache misses overlap. Each has four cells, of which the first two are its halves.
  // After a LONG come the halves of an unsigned one if the first cell is 0, and else the bounds of
  // its digits. Cells [#next, #filled) are unread, and are the last tokens before #at.
  // The integer at #filled is always past 32 bits, so that `int` needs only one test.
  readonly #wide: BigInt64Array;
  readonly #cells: Int32Array;
  #next = 0;
  #filled = 0;
  // It grows while none is scanned in vain. Short first batches also spare V8 a compile in mid-loop.
  #batch = 64;
  // The buffer as text, once a token has been asked for as text.
  #decoded: string | undefined;

  /** A `spent` reader, which must not be used again, saves the making of buffers for a tiny input. */
  constructor(input: string | Uint8Array | Source, spent?: Scanner) {
    this.#source = typeof input === "function" ? input : sourceOf(input);
    const bytes = this.#bytes = spent ? spent.#bytes : new Uint8Array(256);
    this.#view = spent ? spent.#view : new DataView(bytes.buffer);
    this.#wide = spent ? spent.#wide : new BigInt64Array(BATCH / 2 + 1);
    const cells = this.#cells = spent ? spent.#cells : new Int32Array(this.#wide.buffer);
    bytes[0] = 10, bytes[1] = 255;
    cells[0] = 0, cells[1] = 1;
  }

  /** The next integer, exact up to 2^53 - 1 in size. A larger one throws. */
  int(): number {
    const cells = this.#cells, i = this.#next, low = cells[i];
    if (cells[i | 1] !== low >> 31) return this.#otherInt();
    this.#next = i + 4 | 0;
    return low;
  }

  /** The next integer, of any size. It is fastest up to 64 bits. */
  bigint(): bigint {
    const i = this.#take();
    return this.#cells[i | 1] === LONG ? this.#long(i) : this.#wide[i >> 1];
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
    this.#unscan();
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
    if (this.#next < this.#filled) return false;
    do {
      let at = Math.max(this.#at, this.#peeked);
      while (this.#bytes[at] <= 32) at++;
      this.#peeked = at;
      if (at < this.#end) return false;
    } while (this.#refill());
    return true;
  }

  /** The next integer. One outside `[-2^63, 2^63)` throws. */
  protected int64(): bigint {
    const value = this.bigint();
    if (BigInt.asIntN(64, value) !== value) this.#fail("does not fit in 64 bits; use bigint()");
    return value;
  }

  /** Stores some small integers that come next, if any, in `values` from `i` to `stop`. Returns the new `i`. */
  protected smallInto(values: Int32Array, i: number, stop: number): number {
    return this.#next < this.#filled ? i : this.#scanShort(values, i, stop, 1);
  }

  /**
   * Copies the next token to `cells` from `at` on, if it is `width` bytes that are all 1 in `known`.
   * If not, it returns false, and the token is still to be read.
   */
  protected rowInto(cells: Uint8Array, at: number, width: number, known: Uint8Array): boolean {
    if (this.#skip() + width >= this.#end) this.#at = this.#token();
    const start = this.#at, end = start + width, bytes = this.#bytes;
    if (end >= this.#end || bytes[end] > 32) return false;
    let all = 1;
    for (let x = start; x < end; x = x + 1 | 0, at = at + 1 | 0) all &= known[cells[at] = bytes[x]];
    if (all) this.#at = end;
    return all === 1;
  }

  /** Throws the error for a fault on the current line. */
  protected reject(cause: string): never {
    this.#unscan();
    throw new InputError(`Cannot read line ${this.#line}: ${cause}`, this);
  }

  // Moves to the next token, and returns where it starts.
  #skip(): number {
    if (this.#next < this.#filled) this.#unscan();
    for (;; this.#need()) {
      const bytes = this.#bytes;
      let at = this.#at;
      for (let byte; (byte = bytes[at]) <= 32; at++) this.#line += +(byte === 10);
      this.#at = at;
      if (at < this.#end) return at;
    }
  }

  // Moves past the next token, waiting until all of it has arrived, and returns where it starts.
  #token(): number {
    let start = this.#skip(), at = start;
    while ((at = tokenEnd(this.#bytes, at, this.#end)) === this.#end) {
      this.#need();
      at += this.#at - start;
      start = this.#at;
    }
    this.#at = at;
    return start;
  }

  #otherInt(): number {
    const i = this.#take(), low = this.#cells[i], high = this.#cells[i | 1];
    // One small integer in the form of a double would make V8 treat all the caller's indices as such.
    if (high === low >> 31) return low;
    const value = high * 4294967296 + (low >>> 0);
    if (Math.abs(value) > 9007199254740991) this.#fail("is past 2^53 - 1; use bigint()");
    return value;
  }

  #long(i: number): bigint {
    const cells = this.#cells, start = cells[i | 2], end = cells[i | 3];
    if (cells[i] === 0) return BigInt.asUintN(64, this.#wide[i + 2 >> 1]);
    const size = end - start > 38
      ? BigInt(decode(this.#bytes, start, end))
      : longDigits(this.#view, start, end);
    return this.#bytes[start - 1] === 45 ? -size : size;
  }

  // Moves past the next integer, and returns its first cell.
  #take(): number {
    if (this.#next === this.#filled) this.#scanMore();
    return (this.#next += 4) - 4;
  }

  #scanMore(): void {
    if (this.#scan(this.#batch)) this.#batch = Math.min(this.#batch + 8, BATCH);
    else {
      this.#at = this.#token();
      if (!this.#scan(4)) this.#fail("is not an integer");
    }
  }

  // Fills up to `stop` cells with the integers that come next and have arrived whole, if any.
  #scan(stop: number): boolean {
    this.#next = 0;
    this.#filled = this.#scanShort(this.#cells, 0, stop, 4);
    if (this.#filled < stop) this.#scanAny(stop);
    this.#cells[this.#filled | 1] = 1;
    return this.#filled > 0;
  }

  // One blank and up to nine digits is the usual case, and is a third quicker on its own. Stores such
  // integers in `cells` from `i` to `stop`, a `step` of 1 or 4 apart, and returns how far it came.
  #scanShort(cells: Int32Array, i: number, stop: number, step: number): number {
    const view = this.#view, high = step >> 2;
    let end = this.#at | 0, line = this.#line | 0, blank = view.getUint8(end);
    stop = blank > 32 ? 0 : Math.min(stop, cells.length) | 0;
    for (i |= 0, step |= 0; i < stop; i = i + step | 0) {
      let at = end + 1 | 0, value = 0, byte;
      const word = view.getInt32(at, true) ^ ZEROS;
      if (allDigits(word)) value = fourDigits(word), at = at + 4 | 0;
      for (; ((byte = view.getUint8(at)) ^ 48) < 10; at = at + 1 | 0) {
        value = Math.imul(value, 10) + (byte ^ 48) | 0;
      }
      // The token must have ended, after one to nine digits.
      if (byte > 32 || at - end - 2 >>> 0 > 8) break;
      cells[i | high] = 0;
      cells[i] = value;
      line = line + +(blank === 10) | 0;
      blank = byte;
      end = at;
    }
    this.#at = end;
    this.#line = line;
    return i;
  }

  #scanAny(stop: number): void {
    const view = this.#view, cells = this.#cells;
    stop = Math.min(stop, cells.length) | 0;
    let end = this.#at | 0, line = this.#line | 0, i = this.#filled | 0;
    for (let byte = view.getUint8(end); i < stop; i = i + 4 | 0) {
      let at = end, lines = 0;
      for (; byte <= 32; byte = view.getUint8(at = at + 1 | 0)) lines = lines + +(byte === 10) | 0;
      const minus = +(byte === 45), start = at + (minus | +(byte === 43)) | 0;
      // `size` leaves out up to three last digits. It starts as a double, which it will become.
      let low = 0, size = -0, word;
      for (at = start; allDigits(word = view.getInt32(at, true) ^ ZEROS); at = at + 4 | 0) {
        const digits = fourDigits(word);
        low = Math.imul(low, 1e4) + digits | 0;
        size = size * 1e4 + digits;
      }
      let scale = 1 - 2 * minus;
      for (; (word & 255) < 10; word >>= 8, at = at + 1 | 0) {
        low = Math.imul(low, 10) + (word & 255) | 0;
        scale = Math.imul(scale, 10);
      }
      byte = word & 255 ^ 48;
      if (at === start || byte > 32) break;
      const value = size * scale;
      cells[i] = low = (low ^ 0 - minus) + minus | 0;
      // `value` is only near the integer, so these bounds stop a little short of 2^63 and 2^64.
      if (Math.abs(value) < 9.22e18) cells[i | 1] = highHalf(value, low);
      else {
        const unsigned = value > 0 && value < 1.8446e19;
        cells[i] = +!unsigned;
        cells[i | 1] = LONG;
        cells[i | 2] = unsigned ? low : start;
        cells[i | 3] = unsigned ? highHalf(value, low) : at;
      }
      end = at;
      line = line + lines | 0;
    }
    this.#at = end;
    this.#line = line;
    this.#filled = i;
  }

  // Steps back over the integers that were scanned but not read.
  #unscan(): void {
    const bytes = this.#bytes;
    for (; this.#filled > this.#next; this.#filled -= 4) {
      while (bytes[this.#at - 1] > 32) this.#at--;
      while (bytes[this.#at - 1] <= 32) this.#line -= +(bytes[--this.#at] === 10);
      this.#batch = 4;
    }
    this.#cells[this.#filled | 1] = 1;
  }

  #text(start: number, end: number): string {
    // One call of the decoder serves the whole buffer, if each byte is a character.
    const text = this.#decoded ??= decode(this.#bytes, 0, this.#end);
    return text.length === this.#end ? text.slice(start, end) : decode(this.#bytes, start, end);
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
    // Past that size only a long token needs room, and the part that it leaves takes no memory.
    if (bytes.length < Math.max(PIECE, kept + PIECE / 2)) {
      bytes = new Uint8Array((bytes.length < PIECE ? 2 : 4) * bytes.length);
      bytes.set(this.#bytes.subarray(0, kept));
      this.#bytes = bytes;
      this.#view = new DataView(bytes.buffer);
    }
    // The last bytes are left for a line end and the stop, from which a word of four may be read.
    let end = kept + this.#source(bytes.subarray(kept, Math.min(kept + PIECE, bytes.length - 8)));
    if (end === kept) {
      this.#source = undefined;
      if (bytes[end - 1] !== 10) bytes[end++] = 10;
    }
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
    this.#unscan();
    while (this.#bytes[this.#at - 1] > 32) this.#at--;
    return this.word();
  }

  #fail(cause: string): never {
    this.reject(`"${this.#lastToken().replace(/(?<=^.{40}).+/s, "...")}" ${cause}`);
  }
}

function tokenEnd(bytes: Uint8Array, at: number, end: number): number {
  while (at < end && bytes[at] > 32) at++;
  return at;
}

let encoder: InstanceType<typeof TextEncoder> | undefined;
let decoder: InstanceType<typeof TextDecoder> | undefined;

function decode(bytes: Uint8Array, start: number, end: number): string {
  return (decoder ??= new TextDecoder()).decode(bytes.subarray(start, end));
}

function sourceOf(input: string | Uint8Array): Source {
  let at = 0;
  return (buffer) => {
    if (at >= input.length) return 0;
    if (typeof input === "string") {
      const text = input.slice(at, at + buffer.length);
      const { read, written } = (encoder ??= new TextEncoder()).encodeInto(text, buffer);
      at += read;
      return written;
    }
    const chunk = input.subarray(at, at += buffer.length);
    buffer.set(chunk);
    return chunk.length;
  };
}
