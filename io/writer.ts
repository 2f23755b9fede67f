import { fixedText, realText, refusePrint } from "./real_text.ts";
import { spell } from "./spelling.ts";

/** Takes all of `bytes`, which stay valid only during the call. */
export type Sink = (bytes: Uint8Array) => void;

/** What `Writer.line` prints: a number, a bigint, a string, or any array or iterable of them. */
export type Printable = number | bigint | string | ArrayLike<Printable> | Iterable<Printable>;

type Several<T> = (ArrayLike<T> | Iterable<T>) & object;

// The most integers that wait to be spelled, and the most bytes that each then takes, its end included.
const BATCH = 256, LONGEST = 21;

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
  // Past this the buffer is handed over, so there is always room for a batch or a short string.
  readonly #full: number;
  // #count integers wait here, as `spell` takes them. With no spelling in it, the caller's loop
  // compiles soon, and its cache misses overlap.
  readonly #values = new Float64Array(BATCH);
  readonly #wide = new BigInt64Array(this.#values.buffer);
  readonly #halves = new Int32Array(this.#values.buffer);
  readonly #ends = new Int32Array(BATCH);
  #count = 0;

  /** `sink` is called each time that about `capacity` bytes have gathered. */
  constructor(sink: Sink, capacity = 262144) {
    this.#sink = sink;
    this.#full = capacity;
    this.#bytes = new Uint8Array(capacity + LONGEST * BATCH + 8);
    this.#view = new DataView(this.#bytes.buffer);
  }

  /**
   * Prints the values, separated by spaces, and a line end. Reals have no exponent. It throws on
   * NaN, Infinity, `undefined` and an integer past 2^53 - 1, which has probably been rounded.
   */
  line(...values: Printable[]): void {
    if (values.length === 1 && typeof values[0] !== "object") return this.#put(values[0], 10);
    // Handing `values` on would make the engine build them as an array.
    let any = false;
    for (let i = 0; i < values.length; i++) any = this.#putSpaced(values[i]) || any;
    this.#endLine(any);
  }

  /** Prints each value on a line of its own. */
  lines(values: Several<Printable>): void {
    if (arguments.length > 1) refusePrint("the lines", "give them as one array");
    const list = listOf(values);
    for (let i = this.#putColumn(list, 10), n = list.length; i < n; i++) this.line(list[i]);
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
    this.#makeRoom();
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
    if (this.#count > 0) this.#spell();
    this.#handOver();
  }

  #handOver(): void {
    const length = this.#at;
    this.#at = 0;
    if (length) this.#sink(this.#bytes.subarray(0, length));
  }

  #makeRoom(): void {
    if (this.#count > 0) this.#spell();
    if (this.#at > this.#full) this.#handOver();
  }

  // Ends the line, in place of the space after its last value if it has `any`.
  #endLine(any: boolean): void {
    if (!any) this.write("\n");
    else if (this.#count > 0) this.#ends[this.#count - 1] += 10 - 32;
    else this.#bytes[this.#at - 1] = 10;
  }

  // Prints each value and a space, and returns whether there was any. The last space is kept in hand.
  #putSpaced(value: Printable): boolean {
    if (typeof value === "object") return this.#putAll(value);
    this.#put(value, 32);
    return true;
  }

  #putAll(values: Several<Printable>): boolean {
    const list = listOf(values);
    let i = this.#putColumn(list, 32), any = i > 0;
    for (const n = list.length; i < n; i++) any = this.#putSpaced(list[i]) || any;
    return any;
  }

  // Prints a long list for as long as it holds safe integers, each with `end`. Returns how many.
  #putColumn(list: ArrayLike<Printable>, end: number): number {
    if (list.length < 32 || typeof list[0] !== "number") return 0;
    let done = 0;
    for (let whole = true; whole && done < list.length; done += this.#count) {
      this.#spell();
      const count = this.#count = copyIntegers(list, done, this.#values);
      this.#ends.fill(end, 0, count);
      whole = count === BATCH;
    }
    return done;
  }

  // Prints a value that is no object, and the byte `end`.
  #put(value: Printable, end: number): void {
    const ends = this.#ends;
    if (this.#count === ends.length) this.#spell();
    const i = this.#count;
    if (typeof value === "number") {
      if (Math.floor(value) !== value || Math.abs(value) > 9007199254740991) {
        return this.#putText(realText(value), end);
      }
      this.#values[i] = value;
    } else if (typeof value === "bigint") {
      if (BigInt.asIntN(64, value) === value) end |= 256;
      else if (BigInt.asUintN(64, value) === value) end |= 512;
      else return this.#putLong(value, end);
      this.#wide[i] = value;
    } else return this.#putText(typeof value === "string" ? value : refuseValue(value), end);
    ends[i] = end;
    this.#count = i + 1 | 0;
  }

  // Up to about 38 digits, two 64-bit pieces take half the time of `String`.
  #putLong(value: bigint, end: number): void {
    const head = value / 10000000000000000000n;
    if (head === 0n || BigInt.asIntN(64, head) !== head) return this.#putText(String(value), end);
    if (this.#count + 2 > BATCH) this.#spell();
    const i = this.#count, sign = BigInt(1 - 2 * +(value < 0n));
    this.#wide[i] = head;
    this.#ends[i] = 256;
    this.#wide[i + 1] = BigInt.asIntN(64, (value - head * 10000000000000000000n) * sign);
    this.#ends[i + 1] = end | 1024;
    this.#count = i + 2;
  }

  #putText(text: string, end: number): void {
    this.write(text);
    this.#bytes[this.#at++] = end;
  }

  #spell(): void {
    if (this.#at > this.#full) this.#handOver();
    this.#at = spell(this.#values, this.#halves, this.#ends, this.#count, this.#view, this.#at);
    this.#count = 0;
  }
}

// Fills `values` with the safe integers that `list` has from `from` on, and returns how many.
function copyIntegers(list: ArrayLike<Printable>, from: number, values: Float64Array): number {
  const count = Math.min(BATCH, list.length - from);
  // The engine can copy these, since they need no check.
  if (list instanceof Int32Array) values.set(list.subarray(from, from + count));
  else {
    for (let i = 0; i < count; i++) {
      const value = list[from + i];
      if (!Number.isSafeInteger(value)) return i;
      values[i] = value as number;
    }
  }
  return count;
}

function listOf<T>(values: Several<T>): ArrayLike<T> {
  if (typeof values === "object" && values !== null) {
    if ((values as ArrayLike<T>).length !== undefined) return values as ArrayLike<T>;
    if (Symbol.iterator in values) return [...values];
  }
  refuseValue(values);
}

function refuseValue(value: unknown): never {
  refusePrint(
    value,
    typeof value === "boolean" ? "use yesNo()" : "give a number, bigint, string or array",
  );
}
