import { digitTriples } from "./digits.ts";
import { fixedText, realText, refusePrint } from "./real_text.ts";

/** Takes all of `bytes`, which stay valid only during the call. */
export type Sink = (bytes: Uint8Array) => void;

/** What `Writer.line` prints: a number, a bigint, a string, or any array or iterable of them. */
export type Printable = number | bigint | string | ArrayLike<Printable> | Iterable<Printable>;

type Several<T> = (ArrayLike<T> | Iterable<T>) & object;

/**
 * Buffered output. Every method takes time in proportion to the bytes that it writes.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * let text = "";
 * const out = new Writer((bytes) => text += new TextDecoder().decode(bytes));
 * out.line("Yes", [1, 2], 3n);
 * out.fixed(Math.PI, 2);
 * out.flush();
 * assert.equal(text, "Yes 1 2 3\n3.14\n");
 * ```
 */
export class Writer {
  readonly #sink: Sink;
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  #at = 0;
  // Past this the buffer is flushed, so there is always room for a number or a short string.
  readonly #full: number;
  readonly #triples = digitTriples();
  readonly #halves = new Int32Array(2);
  readonly #wide = new BigUint64Array(this.#halves.buffer);

  /** `sink` is called each time that about `capacity` bytes have gathered. */
  constructor(sink: Sink, capacity = 65536) {
    this.#sink = sink;
    this.#full = capacity;
    this.#bytes = new Uint8Array(capacity + 160);
    this.#view = new DataView(this.#bytes.buffer);
  }

  /**
   * Prints the values, separated by spaces, and a line end. Reals have no exponent. It throws on
   * NaN, Infinity, `undefined` and an integer past 2^53 - 1, which has probably been rounded.
   */
  line(...values: Printable[]): void {
    if (values.length === 1 ? this.#put(values[0]) : this.#putAll(values)) this.#at--;
    else if (this.#at > this.#full) this.flush();
    this.#bytes[this.#at++] = 10;
  }

  /** Prints each value on a line of its own. */
  lines(values: Several<Printable>): void {
    if (arguments.length > 1) refusePrint("the lines", "give them as one array");
    const list = listOf(values);
    for (let i = 0, n = list.length; i < n; i++) this.line(list[i]);
  }

  /** Prints a line of `Yes` if `ok` is true or a number other than 0, else of `No`; or of two other words. */
  yesNo(ok: boolean | number | bigint, ...words: [] | [yes: string, no: string]): void {
    if (typeof ok !== "boolean" && typeof ok !== "bigint" && !Number.isFinite(ok)) {
      refusePrint(`Yes or No for ${ok}`, "give a boolean");
    }
    if (words.length === 0) this.line(ok ? "Yes" : "No");
    else if (words.length === 2) this.line(words[ok ? 0 : 1]);
    else refusePrint(`Yes or No as ${words}`, "give two words, or none");
  }

  /** Prints a line of any finite real, or of several, with `digits` digits after the point. */
  fixed(x: number | bigint | Several<number | bigint>, digits: number): void {
    if (arguments.length > 2) refusePrint("the reals", "give them as one array, then the digits");
    if (typeof x !== "object") this.line(fixedText(x, digits));
    else this.line(Array.from(listOf(x), (real) => fixedText(real, digits)));
  }

  /** Prints `text` as it is, with no line end. */
  write(text: string): void {
    if (typeof text !== "string" || arguments.length > 1) {
      refusePrint(text, "write() takes one string");
    }
    if (this.#at > this.#full) this.flush();
    const bytes = this.#bytes;
    let at = this.#at, i = 0;
    // The encoder costs more per call than a short ASCII string does by hand.
    if (text.length <= 128) {
      for (let code; i < text.length && (code = text.charCodeAt(i)) < 128; i++) bytes[at++] = code;
    }
    this.#at = at;
    if (i === text.length) return;
    const rest = new TextEncoder().encode(text.slice(i));
    if (at + rest.length < bytes.length) {
      bytes.set(rest, at);
      this.#at += rest.length;
    } else {
      this.flush();
      this.#sink(rest);
    }
  }

  /** Hands over what is buffered. `run` does so before each read and at the end. */
  flush(): void {
    const length = this.#at;
    this.#at = 0;
    if (length) this.#sink(this.#bytes.subarray(0, length));
  }

  // Prints a value and a space, which stays in the buffer. Returns false for an empty array, and
  // then does not flush: `line` may yet turn the space before it into the line end.
  #put(value: Printable): boolean {
    if (typeof value === "object") return this.#putAll(value);
    if (this.#at > this.#full) this.flush();
    if (typeof value === "number") {
      if ((value | 0) === value && value >>> 0 < 1e9) this.#short(value, 0);
      else this.#otherNumber(value);
    } else if (typeof value === "bigint") this.#bigint(value);
    else if (typeof value === "string") this.write(value);
    else return this.#putAll(value);
    this.#bytes[this.#at++] = 32;
    return true;
  }

  #putAll(values: Several<Printable>): boolean {
    const list = listOf(values);
    let any = false;
    for (let i = 0, n = list.length; i < n; i++) any = this.#put(list[i]) || any;
    return any;
  }

  #otherNumber(value: number): void {
    if (!Number.isSafeInteger(value)) return this.write(realText(value));
    if (value < 0) this.#bytes[this.#at++] = 45;
    const size = Math.abs(value);
    this.#digits(size / 4294967296 | 0, size | 0);
  }

  #bigint(value: bigint): void {
    if (value < 0n) {
      this.#bytes[this.#at++] = 45;
      value = -value;
    }
    if (BigInt.asUintN(64, value) !== value) return this.write(String(value));
    this.#wide[0] = value;
    this.#digits(this.#halves[1], this.#halves[0]);
  }

  // Prints the integer below 2^64 that has these two halves.
  #digits(high: number, low: number): void {
    const value = (high >>> 0) * 4294967296 + (low >>> 0);
    if (value < 1e9) return this.#short(low, 0);
    // The double gives the quotient or one less, and the low bits then give the exact remainder.
    let head = Math.floor(value * 1e-9 - 0.01), tail = low - Math.imul(head, 1e9) | 0;
    if (tail >= 1e9) {
      head++;
      tail -= 1e9;
    }
    // The digits past the eighteenth take no room if there are none, which spares a branch.
    const top = head / 1e9 | 0,
      any = 0 - top >>> 31,
      digits = this.#triples[top],
      zeros = digits >> 24;
    this.#view.setInt32(this.#at, digits >> 8 * zeros, true);
    this.#at = this.#at + 2 + any - zeros | 0;
    this.#short(head - top * 1e9 | 0, any);
    this.#short(tail, 1);
  }

  // Prints an integer below 10^9, as nine digits if `padded` is 1, and with no leading zeros if 0.
  #short(value: number, padded: number): void {
    value |= 0;
    const view = this.#view, triples = this.#triples;
    const thousands = value / 1000 | 0, millions = value / 1e6 | 0;
    const first = triples[millions | padded ? millions : thousands || value];
    const zeros = first >> 24 & padded - 1;
    let at = this.#at;
    view.setInt32(at, first >> 8 * zeros, true);
    at = at + 3 - zeros | 0;
    if (millions | padded) {
      view.setInt32(at, triples[thousands - 1000 * millions | 0], true);
      at = at + 3 | 0;
    }
    if (thousands | padded) {
      view.setInt32(at, triples[value - 1000 * thousands | 0], true);
      at = at + 3 | 0;
    }
    this.#at = at;
  }
}

function listOf<T>(values: Several<T>): ArrayLike<T> {
  if (typeof values === "object" && values !== null) {
    if ((values as ArrayLike<T>).length !== undefined) return values as ArrayLike<T>;
    if (Symbol.iterator in values) return [...values];
  }
  refusePrint(
    values,
    typeof values === "boolean" ? "use yesNo()" : "give a number, bigint, string or array",
  );
}
