import { fc } from "../../support/property.ts";

function over<T>(...alphabet: T[]) {
  return fc.array(fc.constantFrom(...alphabet), { maxLength: 70, size: "max" });
}

/** Texts of every form, over few symbols so that they repeat themselves. */
export const text = fc.oneof(
  over("a").map((letters) => letters.join("")),
  over("a", "b").map((letters) => letters.join("")),
  over("ab", "aab", "c").map((letters) => letters.join("")),
  over("あ", "ん", "ｱ", "𠮷", "😀", "\ud842", "\0").map((letters) => letters.join("")),
  over("é", "あ", "ん", "\uffff").map((letters) => letters.join("")),
  over(0, 1, 255).map((bytes) => Uint8Array.from(bytes)),
  over(-1, 0, 1),
  over(0, 2 ** 26, 2 ** 32, 2 ** 31 - 1, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER),
);

export function codes(text: string | Iterable<number>) {
  return typeof text === "string" ? [...text].map((letter) => letter.codePointAt(0)!) : [...text];
}

export function commonPrefix(a: number[], b: number[]) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** The suffix array, by comparing whole suffixes. */
export function sortedSuffixes(a: number[]) {
  return [...a.keys()].sort((i, j) => {
    const shared = commonPrefix(a.slice(i), a.slice(j));
    return (a[i + shared] ?? -Infinity) - (a[j + shared] ?? -Infinity);
  });
}
