// ABC377 C: the squares of a huge board that no knight holds or attacks.

import { HashSet, type Reader, run, type Writer } from "../../mod.ts";

const MOVES = [[0, 0], [1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];

export function solve(input: Reader, out: Writer): void {
  const [n, m] = input.ints(2), taken = new HashSet<[number, number]>();
  for (const [a, b] of input.rows(m, 2, "index")) {
    for (const [dy, dx] of MOVES) {
      const y = a + dy, x = b + dx;
      if (y >= 0 && y < n && x >= 0 && x < n) taken.add([y, x]);
    }
  }
  out.line(BigInt(n) ** 2n - BigInt(taken.size));
}

if (import.meta.main) run(solve);
