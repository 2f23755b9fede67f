// Library Checker's string problems at their limit.

import type { Random } from "../../../mod.ts";

const N = 500_000;

// The word that a substitution grows from "a", which repeats itself at every scale.
function grown(images: Record<string, string>): string {
  let word = "a";
  while (word.length < N) word = word.replace(/./g, (letter) => images[letter]);
  return `${word.slice(0, N)}\n`;
}

const texts: Record<string, (random: Random) => string> = {
  random: (random) => `${random.string(N)}\n`,
  binary: (random) => `${random.string(N, "ab")}\n`,
  all_equal: () => grown({ a: "aa" }),
  fibonacci: () => grown({ a: "ab", b: "a" }),
  thue_morse: () => grown({ a: "ab", b: "ba" }),
};

export const problems: Record<string, typeof texts> = {
  zalgorithm: texts,
  suffixarray: texts,
  number_of_substrings: texts,
  enumerate_palindromes: texts,
};
