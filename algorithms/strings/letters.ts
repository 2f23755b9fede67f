import { refuse } from "../internal/checks.ts";
import { type Integer, toBigint } from "../internal/integers.ts";
import { codesOf, type Symbols } from "./symbols.ts";

/** Names symbols by 32-bit integers, which are equal just where the symbols are. */
export class Letters {
  // A symbol in [0, 2^31) is its own name. Each other one is named by its place here, negated.
  #others: Map<bigint, number> | undefined;
  #symbols: Integer[] | undefined;

  /** The letters of `text`. It may be `text` itself. O(n). */
  ofText(text: Symbols): ArrayLike<number> {
    const codes = codesOf(text);
    if (typeof text === "string" || codes instanceof Uint8Array) return codes;
    const letters = [];
    for (let i = 0; i < codes.length; i++) letters.push(this.of(codes[i]));
    return letters;
  }

  /** The letter of an integer, or of a string of one code point. O(1). */
  of(symbol: string | Integer): number {
    if (typeof symbol === "string") return codePointOf(symbol);
    if (typeof symbol === "number" && (symbol & 0x7fffffff) === symbol) return symbol | 0;
    const key = toBigint(symbol), others = this.#others ??= new Map();
    if (key >= 0n && key <= 0x7fffffffn) return Number(key);
    if (!others.has(key)) others.set(key, -(this.#symbols ??= []).push(symbol));
    return others.get(key)!;
  }

  /** A new letter, which names no symbol. O(1). */
  unused(): number {
    return -(this.#symbols ??= []).push(NaN);
  }

  /** The symbol that `letter` names. O(1). */
  symbol(letter: number): Integer {
    return letter >= 0 ? letter : this.#symbols![~letter];
  }
}

function codePointOf(symbol: string): number {
  const code = symbol.codePointAt(0)!;
  if (symbol.length !== (code > 0xffff ? 2 : 1)) {
    refuse(`use "${symbol}" as a symbol`, "it is not one code point");
  }
  return code;
}
