// ABC385 D: the houses on a walk of straight lines. They are kept sorted by row and by column.

import { direction, type Reader, run, SortedSet, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m] = input.ints(2);
  let [x, y] = input.ints(2);
  const houses = input.rows(n, 2);
  const columns = new SortedSet(houses), rows = new SortedSet(houses.map(([x, y]) => [y, x]));
  for (const [d, c] of input.rows(m, "word", "int")) {
    const [down, dx] = direction(d), u = x + dx * c, v = y - down * c;
    const [own, other, line, from, to] = dx ? [rows, columns, y, x, u] : [columns, rows, x, y, v];
    while (true) {
      const house = own.ceiling([line, Math.min(from, to)]);
      if (!house || house[0] !== line || house[1] > Math.max(from, to)) break;
      own.delete(house);
      other.delete([house[1], line]);
    }
    [x, y] = [u, v];
  }
  out.line(x, y, n - rows.size);
}

if (import.meta.main) run(solve);
