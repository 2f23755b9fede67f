import { greatest } from "../collections/columns.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { exact, refuse } from "../internal/checks.ts";
import { cells, int32s } from "../internal/slab.ts";
import { isWide, type Numeric, small, toCell } from "../internal/wide.ts";

/** The least total cost, and the column that each row then takes. */
export interface Assignment<W = number> {
  cost: W;
  columns: number[];
}

/**
 * Gives each row a column of its own, at the least total cost. For the greatest, negate the costs.
 * There may be more columns than rows. Costs are at most 2^50 in size, and a total past 2^53 - 1
 * throws. If any is a bigint they go up to 2^60, and the total is a bigint. O(rows² · columns).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(assignment([[4, 1, 9], [3, 1, 9]]), { cost: 4, columns: [1, 0] });
 * ```
 */
export function assignment(costs: Items<Items<number>>): Assignment;
export function assignment(costs: Items<Items<Numeric>>): Assignment<bigint>;
export function assignment(costs: Items<Items<Numeric>>): Assignment<Numeric> {
  const given = arrayLike(costs), lists = [];
  for (let i = 0; i < given.length; i++) lists.push(arrayLike(given[i]));
  const width = lists[0]?.length ?? 0, wide = lists.some(isWide);
  if (lists.length > width) {
    refuse(`assign ${lists.length} rows`, `there are only ${width} columns`);
  }
  const rows = lists.map((row, i) => checkedRow(row, i, width, wide));
  const market = new Market(rows, width, wide), columns = [];
  for (let row = 0; row < rows.length; row++) market.admit(row);
  let cost = small(wide, 0);
  for (let row = 0; row < rows.length; row++) {
    cost += rows[row][columns[row] = market.columnOf[row]];
    if (!wide) exact(cost);
  }
  return { cost, columns };
}

function checkedRow(
  row: ArrayLike<Numeric>,
  i: number,
  width: number,
  wide: boolean,
): Float64Array {
  if (row.length !== width) refuse(`use row ${i}`, `it has ${row.length} costs, not ${width}`);
  const costs = cells(wide, width);
  const most = small(wide, wide ? 2 ** 60 : 2 ** 50), least = -most;
  for (let j = 0; j < width; j++) {
    const given = row[j] as number,
      cost = wide && typeof given === "number" ? toCell(true, given) : given;
    if (typeof cost !== "number" && typeof cost !== "bigint" || !(least <= cost && cost <= most)) {
      refuse(
        `use cost ${cost} in row ${i}`,
        "it is not a number of at most 2^50 in size, or a bigint of at most 2^60",
      );
    }
    costs[j] = cost;
  }
  return costs;
}

function lowerTo(least: Float64Array, costs: Float64Array): void {
  for (let j = 0; j < least.length; j++) if (costs[j] < least[j]) least[j] = costs[j];
}

// The Hungarian method, as shortest paths. Each admitted row holds a column where its cost plus the
// column's price is least. A free column keeps its first price, so no price rises by more than the spread
// of the costs, and no sum passes eight times the greatest cost.
class Market {
  readonly columnOf: Int32Array;
  readonly #rowOf: Int32Array;
  readonly #costs: Float64Array[];
  readonly #prices: Float64Array;
  // For one search: the least cost of reaching each of `#columns`; by column, the row that would take it.
  readonly #distances: Float64Array;
  readonly #takers: Int32Array;
  // The columns, with those that the search has settled at the end.
  readonly #columns: Int32Array;
  readonly #wide: boolean;
  // The distance of the row that is to be settled: in a cell, where V8 does not box it.
  readonly #start: Float64Array;

  constructor(costs: Float64Array[], width: number, wide: boolean) {
    this.columnOf = int32s(costs.length).fill(-1);
    this.#rowOf = int32s(width).fill(-1);
    this.#costs = costs;
    this.#prices = cells(wide, width);
    this.#distances = cells(wide, width);
    this.#takers = int32s(width);
    this.#columns = int32s(width);
    for (let i = 0; i < width; i++) this.#columns[i] = i;
    this.#wide = wide;
    this.#start = cells(wide, 1);
    if (costs.length === width) this.#discount();
  }

  // Where every column will be taken, any prices will do to begin with. These make its best cost 0.
  #discount(): void {
    const prices = this.#prices.fill(greatest(this.#wide)), zero = small(this.#wide, 0);
    for (const costs of this.#costs) lowerTo(prices, costs);
    for (let j = 0; j < prices.length; j++) prices[j] = zero - prices[j];
  }

  /** Gives `newcomer` a column, moving other rows along the cheapest chain to a free one. */
  admit(newcomer: number): void {
    const columns = this.#columns, prices = this.#prices, rowOf = this.#rowOf;
    const distances = this.#distances.fill(greatest(this.#wide));
    this.#start[0] = small(this.#wide, 0);
    let open = columns.length, column = this.#settle(newcomer, open--);
    while (rowOf[column] !== -1) {
      const row = rowOf[column];
      this.#start[0] = distances[open] - (this.#costs[row][column] + prices[column]);
      column = this.#settle(row, open--);
    }
    for (let i = open; i < columns.length; i++) {
      prices[columns[i]] += distances[open] - distances[i];
    }
    while (column !== -1) {
      const row = rowOf[column] = this.#takers[column], released = this.columnOf[row];
      this.columnOf[row] = column;
      column = released;
    }
  }

  // Offers `row` the first `open` columns, then moves the nearest to their end and returns it. Of
  // equals it takes a free one, which ends the search.
  #settle(row: number, open: number): number {
    const columns = this.#columns, distances = this.#distances, takers = this.#takers;
    const costs = this.#costs[row], prices = this.#prices, rowOf = this.#rowOf;
    const start = this.#start[0];
    let nearest = 0;
    for (let i = 0; i < open; i++) {
      const column = columns[i], offer = start + costs[column] + prices[column];
      if (offer < distances[i]) {
        distances[i] = offer;
        takers[column] = row;
      }
      const distance = distances[i], least = distances[nearest];
      if (distance <= least && (distance < least || rowOf[column] === -1)) nearest = i;
    }
    const column = columns[nearest], least = distances[nearest];
    columns[nearest] = columns[open - 1];
    distances[nearest] = distances[open - 1];
    distances[open - 1] = least;
    return columns[open - 1] = column;
  }
}
