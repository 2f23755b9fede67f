import assert from "node:assert/strict";
import * as kit from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { codes, commonPrefix, text } from "./support.ts";

const word = (most: number) =>
  fc.string({ unit: fc.constantFrom("a", "b", "c"), maxLength: most, size: "max" });
const startsOf = (s: string, p: string) =>
  kit.range(s.length + 1).filter((i) => s.startsWith(p, i));
const substrings = (a: number[]) =>
  a.flatMap((_, r) => kit.range(r + 1).map((l) => a.slice(l, r + 1)));

property("prefixFunction gives the longest borders", [text], (s) => {
  const a = codes(s);
  const border = (r: number) =>
    kit.range(r).findLast((k) => commonPrefix(a.slice(r - k, r), a) === k);
  assert.deepEqual([...kit.prefixFunction(s)], a.map((_, i) => border(i + 1)));
}, 60);

property("findOccurrences finds each start", [word(30), word(3)], (s, p) => {
  assert.deepEqual(kit.findOccurrences(s, p), startsOf(s, p));
});

property("AhoCorasick finds each pattern", [word(30), fc.array(word(4))], (s, patterns) => {
  const automaton = new kit.AhoCorasick(patterns), found = [];
  const matches = patterns.flatMap((p, k) => startsOf(s, p).map((l) => [l + p.length, l, k]));
  automaton.forEachMatch(s, (k, l, r) => found.push([r, l, k]));
  assert.deepEqual(found, kit.sort(matches));
  assert.deepEqual(automaton.count(s), patterns.map((p) => startsOf(s, p).length));
  const states = [
    ...new Set(["", ...patterns.flatMap((p) => [...p].map((_, i) => p.slice(0, i + 1)))]),
  ];
  const longest = (t: string) => states.includes(t) ? states.indexOf(t) : longest(t.slice(1));
  assert.equal(automaton.size, states.length);
  patterns.forEach((p, k) => assert.equal(states[automaton.stateOf(k)], p));
  for (const [v, t] of [...states.entries()].reverse()) {
    assert.equal(automaton.parent(v), v ? states.indexOf(t.slice(0, -1)) : -1);
    assert.equal(automaton.link(v), v ? longest(t.slice(1)) : -1);
    assert.equal(automaton.matchCount(v), patterns.filter((p) => t.endsWith(p)).length);
    for (const c of "abcda") assert.equal(automaton.next(v, c), longest(t + c));
  }
});

property("SuffixAutomaton holds just the substrings", [text], (s) => {
  const a = codes(s).slice(0, 20), automaton = new kit.SuffixAutomaton(a), spelled = [];
  const walk = (state: number, path: number[]) => {
    const ends = kit.range(path.length, a.length + 1)
      .filter((r) => commonPrefix(path, a.slice(r - path.length)) === path.length);
    assert.deepEqual([automaton.count(state), automaton.firstEnd(state)], [ends.length, ends[0]]);
    assert.equal(automaton.stateOf(path), state);
    if (state) spelled.push(path);
    for (const [symbol, next] of automaton.edges(state)) walk(next, [...path, symbol]);
  };
  walk(0, []);
  assert.deepEqual(spelled.map(String), [...new Set(kit.sort(substrings(a)).map(String))]);
  assert.equal(automaton.distinctSubstrings(), spelled.length);
  assert.equal(automaton.count(automaton.stateOf([...a, 7])), 0);
}, 60);

property("longestCommonSubstring is the first of the longest that all the texts have", [
  fc.array(word(20), { minLength: 2, maxLength: 5 }),
], (texts) => {
  const last = texts.at(-1)!, places = kit.range(last.length + 1);
  const [best] = places.flatMap((l) => places.slice(l).map((r) => last.slice(l, r)))
    .filter((part) => texts.every((text) => text.includes(part)))
    .sort((a, b) => b.length - a.length);
  const expected = { length: best.length, starts: texts.map((text) => text.indexOf(best)) };
  assert.deepEqual(kit.longestCommonSubstring(...texts), expected);
  const far = texts.map((text, t) =>
    codes(text).map((x) => t % 2 ? BigInt(x) << 40n : x * 2 ** 40)
  );
  assert.deepEqual(kit.longestCommonSubstring(...far), expected);
}, 400);

Deno.test("longestCommonSubstring refuses one list of texts, and a length for a text", () => {
  assert.throws(() => kit.longestCommonSubstring(["ab", "bc"]), /two or more texts/);
  assert.throws(() => kit.longestCommonSubstring("ab", "bc", 1), /no string or array/);
});

Deno.test("wildcardOccurrences agrees with comparing, for small and large alphabets", () => {
  const random = new kit.Random(1);
  for (
    const [n, m, alphabet] of [[0, 0, 2], [9, 3, 2], [3, 9, 2], [256, 70, 2], [300, 99, 5], [
      6000,
      2000,
      1e9,
    ]]
  ) {
    const whole = random.ints(n + m, 0, alphabet), rate = alphabet > 9 ? 0.2 : 0.8;
    const blur = (a: number[]) => a.map((x) => random.chance(rate) ? -1 : x);
    const a = blur(whole.slice(0, n)), b = blur(whole.slice(n >> 2, (n >> 2) + m));
    const expected = kit.range(n - m + 1).filter((l) =>
      b.every((x, i) => x < 0 || a[l + i] < 0 || a[l + i] === x)
    );
    assert.deepEqual(kit.wildcardOccurrences(a, b, -1), expected);
  }
});

Deno.test("a symbol is the same as a letter, a number or a bigint", () => {
  assert.deepEqual(kit.findOccurrences([97n, 2n ** 40n, 10n ** 18n], [97, 2 ** 40]), [0]);
  assert.deepEqual(new kit.AhoCorasick(["a", [-1n]]).count([97n, -1, -1]), [1, 2]);
  assert.throws(() => new kit.AhoCorasick("ab"), /give a list/);
  assert.throws(() => new kit.AhoCorasick(["ab"]).next(0, "ab"), /one code point/);
  assert.throws(() => new kit.SuffixAutomaton("ab").next(0, undefined), /Cannot/);
});
