// The trie of some words, with its suffix links.

import { AhoCorasick, range, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const words = input.words(input.int()), automaton = new AhoCorasick(words);
  out.line(automaton.size);
  for (let v = 1; v < automaton.size; v++) out.line(automaton.parent(v), automaton.link(v));
  out.line(range(words.length).map((i) => automaton.stateOf(i)));
}

if (import.meta.main) run(solve);
