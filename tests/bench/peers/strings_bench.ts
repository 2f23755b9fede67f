import { lcp_array, suffix_array, z_algorithm } from "ac-library-js";
import { prefixMatches, sampled, sharedPrefixes, suffixes } from "../strings_bench.ts";

suffixes.beside("ac-library-js", (s) => sampled(suffix_array(s)));

sharedPrefixes.beside("ac-library-js", ({ s, order }) => sampled(lcp_array(s, order)));

prefixMatches.beside("ac-library-js", (s) => sampled(z_algorithm(s)));

function codesOf(s: string) {
  const codes = new Int32Array(s.length);
  for (let i = 0; i < s.length; i++) codes[i] = s.charCodeAt(i);
  return codes;
}

// It sorts the rotations of the text and an end mark, and stops once they all differ.
suffixes.beside("prefix doubling", (s) => {
  const n = s.length + 1, order = new Int32Array(n).map((_, i) => i), shifted = new Int32Array(n);
  let ranks = codesOf(`${s}\0`), next = new Int32Array(n);
  for (let k = 0, kinds = 128; k === 0 || kinds < n; k = Math.max(1, 2 * k)) {
    const ends = new Int32Array(kinds);
    for (let i = 0; i < n; i++) shifted[i] = (order[i] + n - k) % n, ends[ranks[i]]++;
    for (let i = 1; i < kinds; i++) ends[i] += ends[i - 1];
    for (let i = n - 1; i >= 0; i--) order[--ends[ranks[shifted[i]]]] = shifted[i];
    next[order[0]] = 0, kinds = 1;
    for (let i = 1; i < n; i++) {
      const a = order[i - 1], b = order[i];
      if (ranks[a] !== ranks[b] || ranks[(a + k) % n] !== ranks[(b + k) % n]) kinds++;
      next[b] = kinds - 1;
    }
    [ranks, next] = [next, ranks];
  }
  return sampled(order.subarray(1));
});

sharedPrefixes.beside("loop", ({ s, order }) => {
  const n = s.length, ranks = new Int32Array(n), lengths = new Int32Array(n - 1);
  for (let i = 0; i < n; i++) ranks[order[i]] = i;
  for (let i = 0, k = 0; i < n; i++) {
    if (k > 0) k--;
    if (ranks[i] === 0) continue;
    const j = order[ranks[i] - 1];
    while (i + k < n && j + k < n && s.charCodeAt(i + k) === s.charCodeAt(j + k)) k++;
    lengths[ranks[i] - 1] = k;
  }
  return sampled(lengths);
});

prefixMatches.beside("loop", (s) => {
  const n = s.length, codes = codesOf(s), z = new Int32Array(n);
  for (let i = 1, l = 0, r = 0; i < n; i++) {
    let k = i < r ? Math.min(r - i, z[i - l]) : 0;
    while (i + k < n && codes[k] === codes[i + k]) k++;
    z[i] = k;
    if (i + k > r) l = i, r = i + k;
  }
  z[0] = n;
  return sampled(z);
});
