import * as kit from "../../../mod.ts";
import { small } from "./small.ts";

const word = (random: kit.Random) => random.string(5, "ab");
const suffixes = (s: string) =>
  [...s].map((_, i) => i).sort((i, j) => s.slice(i) < s.slice(j) ? -1 : 1);

function shared(s: string, i: number, j: number) {
  let length = 0;
  while (Math.max(i, j) + length < s.length && s[i + length] === s[j + length]) length++;
  return length;
}

small(
  "suffixArray",
  word,
  (s, hold) => hold(kit.suffixArray(s))[2],
  (s, hold) => hold(suffixes(s))[2],
);

small(
  "lcpArray",
  (random) => {
    const s = word(random);
    return { s, order: suffixes(s) };
  },
  ({ s, order }, hold) => hold(kit.lcpArray(s, order))[2],
  ({ s, order }, hold) => hold(order.slice(1).map((j, k) => shared(s, order[k], j)))[2],
);

small(
  "zAlgorithm",
  word,
  (s, hold) => hold(kit.zAlgorithm(s))[2],
  (s, hold) => hold([...s].map((_, i) => shared(s, 0, i)))[2],
);

small("manacher", word, (s, hold) => hold(kit.manacher(s))[4], (s, hold) => {
  return hold(
    new Array(2 * s.length - 1).fill(0).map((_, centre) => {
      let l = centre >> 1, r = centre + 1 >> 1;
      while (l >= 0 && s[l] === s[r]) l--, r++;
      return r - l - 1;
    }),
  )[4];
});

small(
  "RollingHash",
  word,
  (s, hold) => +hold(new kit.RollingHash(s)).equal(0, 2, 3, 5),
  (s, hold) => {
    const m = 2n ** 61n - 1n, base = 1000003n, prefixes = hold([0n]);
    for (let i = 0; i < s.length; i++) {
      prefixes.push(
        (prefixes[i] * base + BigInt(s.charCodeAt(i))) % m,
      );
    }
    return +((prefixes[2] - prefixes[5] + prefixes[3] * base * base) % m === 0n);
  },
);
