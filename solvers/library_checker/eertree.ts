// The palindromes of a string, with their parents and suffix links.

import { palindromicTree, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const { size, parents, links, longestAt } = palindromicTree(input.bytes());
  out.line(size - 1);
  for (let v = 1; v < size; v++) out.line(parents[v], links[v]);
  out.line(longestAt);
}

if (import.meta.main) run(solve);
