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

const words = (random: kit.Random) => [word(random), random.string(2, "ab")];
const places = (s: string) => [...s].map((_, i) => i);
const startsOf = (s: string, p: string) => places(s).filter((i) => s.startsWith(p, i));
const substrings = (s: string) =>
  new Set(places(s).flatMap((r) => places(s.slice(0, r + 1)).map((l) => s.slice(l, r + 1))));

small("prefixFunction", word, (s, hold) => hold(kit.prefixFunction(s))[4], (s, hold) => {
  return hold(
    places(s).map((i) => places(s).findLast((k) => k <= i && s.endsWith(s.slice(0, k), i + 1))),
  )[4]!;
});

small(
  "findOccurrences",
  words,
  ([s, p], hold) => hold(kit.findOccurrences(s, p)).length,
  ([s, p], hold) => hold(startsOf(s, p)).length,
);

small(
  "wildcardOccurrences",
  words,
  ([s, p], hold) => hold(kit.wildcardOccurrences(s, p, "?")).length,
  ([s, p], hold) => {
    return hold(
      places(s).filter((l) =>
        l < 4 && [...p].every((c, i) => c === "?" || s[l + i] === "?" || s[l + i] === c)
      ),
    ).length;
  },
);

small(
  "AhoCorasick",
  words,
  ([s, p], hold) => hold(new kit.AhoCorasick([p, "a"])).count(s)[0],
  ([s, p], hold) => hold([p, "a"].map((q) => startsOf(s, q)))[0].length,
);

small(
  "SuffixAutomaton",
  word,
  (s, hold) => hold(new kit.SuffixAutomaton(s)).distinctSubstrings(),
  (s, hold) => hold(substrings(s)).size,
);

small(
  "longestCommonSubstring",
  words,
  ([s, p]) => kit.longestCommonSubstring(s, p).length,
  ([s, p]) => {
    return Math.max(0, ...[...substrings(p)].filter((t) => s.includes(t)).map((t) => t.length));
  },
);

small("palindromicTree", word, (s, hold) => hold(kit.palindromicTree(s)).size - 1, (s, hold) => {
  return hold([...substrings(s)].filter((t) => t === [...t].reverse().join(""))).length;
});

small(
  "lyndonFactorization",
  word,
  (s, hold) => hold(kit.lyndonFactorization(s)).length,
  (s, hold) => {
    const bounds = hold([s.length]);
    for (const start of suffixes(s)) if (start < bounds[0]) bounds.unshift(start);
    return bounds.length;
  },
);

small("leastRotation", word, (s) => kit.leastRotation(s), (s) => {
  return places(s).reduce((i, j) => (s + s).slice(j, j + 5) < (s + s).slice(i, i + 5) ? j : i);
});

small("periodicRuns", word, (s, hold) => hold(kit.periodicRuns(s)).length, (s, hold) => {
  const runs: number[][] = hold([]);
  for (let period = 1; period < s.length; period++) {
    for (let l = 0; l + period < s.length; l++) {
      const r = l + period + shared(s, l, l + period);
      if (r - l >= 2 * period && !runs.some((run) => run[1] === l && run[2] === r)) {
        runs.push([period, l, r]);
      }
      l = r - period;
    }
  }
  return runs.length;
});
