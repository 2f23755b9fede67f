// A short round trip through n points, by simulated annealing. See docs/heuristics.md.
import { Annealing, Deadline, Random, range, type Reader, run, type Writer } from "../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), [x, y] = input.columns(n, 2);
  const tour = range(n), random = new Random(1);
  const leg = (i: number, j: number): number =>
    Math.abs(x[tour[i]] - x[tour[j % n]]) + Math.abs(y[tour[i]] - y[tour[j % n]]);

  const annealing = new Annealing({ hot: 100, cold: 2, deadline: new Deadline(0.2), random });
  while (annealing.next()) {
    // Walking the stretch (i, j] backwards changes only the legs at its two ends.
    let i = random.int(0, n - 1), j = random.int(i + 1, n);
    if (!annealing.accepts(leg(i, i + 1) + leg(j, j + 1) - leg(i, j) - leg(i + 1, j + 1))) continue;
    for (; ++i < j; j--) [tour[i], tour[j]] = [tour[j], tour[i]];
  }
  out.line(tour);
}

if (import.meta.main) run(solve);
