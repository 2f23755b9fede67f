// ABC389 E: the most units that a budget of up to 10^18 buys, when k of a product cost k² times its
// price.

import { binarySearchBigint, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), m = input.bigint(), prices = input.bigints(n);
  // Buys every unit that adds at most `limit` to the bill.
  function buy(limit: bigint) {
    let units = 0n, cost = 0n;
    for (const p of prices) {
      const k = (limit / p + 1n) / 2n;
      units += k;
      cost += k * k * p;
      if (cost > m) break;
    }
    return { units, cost };
  }
  const price = binarySearchBigint(0n, 10n ** 15n, (limit) => buy(limit).cost > m);
  const { units, cost } = buy(price - 1n);
  out.line(units + (m - cost) / price);
}

if (import.meta.main) run(solve);
