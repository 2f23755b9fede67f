import { type Checker, longestCommonSubstring } from "../../../mod.ts";

export const check: Checker = ({ input, output, expected }) => {
  const s = input.word(), t = input.word(), [a, b, c, d] = output.ints(4);
  if (a < 0 || a > b || b > s.length || c < 0 || c > d || d > t.length) return "a range is outside";
  if (s.slice(a, b) !== t.slice(c, d)) return "the two substrings differ";
  const [l, r] = expected?.ints(2) ?? [0, longestCommonSubstring(s, t).length];
  if (b - a !== r - l) return `the longest has length ${r - l}, not ${b - a}`;
};
