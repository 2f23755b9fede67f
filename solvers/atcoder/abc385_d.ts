// ABC385 D: the houses on a walk of straight lines, by the intervals of each row and column.

import {
  count,
  DefaultMap,
  direction,
  IntervalSet,
  type Reader,
  run,
  type Writer,
} from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m] = input.ints(2);
  let [x, y] = input.ints(2);
  const houses = input.rows(n, 2), lines = () => new DefaultMap(() => new IntervalSet());
  const rows = lines(), columns = lines();
  for (const [d, c] of input.rows(m, "word", "int")) {
    const [down, dx] = direction(d), u = x + dx * c, v = y - down * c;
    if (dx) rows.get(y).add(Math.min(x, u), Math.max(x, u) + 1);
    else columns.get(x).add(Math.min(y, v), Math.max(y, v) + 1);
    [x, y] = [u, v];
  }
  const passed = ([x, y]: number[]) =>
    rows.has(y) && rows.get(y).has(x) || columns.has(x) && columns.get(x).has(y);
  out.line(x, y, count(houses, passed));
}

if (import.meta.main) run(solve);
