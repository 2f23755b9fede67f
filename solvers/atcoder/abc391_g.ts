// ABC391 G: counting strings by their LCS with S, in a DP whose state is a row of the LCS table.

import { max, Modular, popcount, type Reader, run, table, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m] = input.ints(2), s = input.word(), mod = new Modular(998244353);
  // A mask holds the steps of a row of the LCS table.
  const next = table([1 << n, 26], (mask, c) => {
    let result = 0;
    for (let i = 0; i < n; i++) {
      const match = s.charCodeAt(i) - 97 === c ? 1 : 0;
      const length = max(popcount(mask % (2 << i)), popcount(mask % (1 << i)) + match);
      if (length > popcount(result)) result |= 1 << i;
    }
    return result;
  });
  const dp = table([m + 1, 1 << n], 0), answers = table(n + 1, 0);
  dp[0][0] = 1;
  for (let i = 0; i < m; i++) {
    dp[i].forEach((ways, mask) => next[mask].forEach((to) => mod.addTo(dp[i + 1], to, ways)));
  }
  dp[m].forEach((ways, mask) => mod.addTo(answers, popcount(mask), ways));
  out.line(answers);
}

if (import.meta.main) run(solve);
