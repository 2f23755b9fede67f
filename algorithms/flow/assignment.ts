import { exact, refuse } from "../internal/checks.ts";
import { indices } from "../internal/indices.ts";

/**
 * Gives each row a column of its own, at the least total cost. For the greatest, negate the costs.
 * There may be more columns than rows. Costs are at most 2^50 in size, and a total past 2^53 - 1
 * throws. O(rows² · columns).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(assignment([[4, 1, 9], [3, 1, 9]]), { cost: 4, columns: [1, 0] });
 * ```
 */
export function assignment(
  costs: readonly ArrayLike<number>[],
): { cost: number; columns: number[] } {
  const width = costs[0]?.length ?? 0;
  if (costs.length > width) {
    refuse(`assign ${costs.length} rows`, `there are only ${width} columns`);
  }
  const rows = costs.map((row, i) => checkedRow(row, i, width)), market = new Market(rows, width);
  for (let row = 0; row < rows.length; row++) market.admit(row);
  const columns = Array.from(market.columnOf);
  return { cost: columns.reduce((sum, column, i) => exact(sum + rows[i][column]), 0), columns };
}

function checkedRow(row: ArrayLike<number>, i: number, width: number): Float64Array {
  if (row.length !== width) refuse(`use row ${i}`, `it has ${row.length} costs, not ${width}`);
  for (let j = 0; j < width; j++) {
    if (!(Math.abs(row[j]) <= 2 ** 50)) {
      refuse(`use cost ${row[j]} in row ${i}`, "it is not a number of at most 2^50 in size");
    }
  }
  return new Float64Array(row);
}

// The Hungarian method, as shortest paths. Each admitted row holds a column where its cost plus the
// column's price is least. A free column's price is 0, so no price passes the spread of the costs.
class Market {
  readonly columnOf: Int32Array;
  readonly #rowOf: Int32Array;
  readonly #costs: Float64Array[];
  readonly #prices: Float64Array;
  // For one search: by column, the least cost of reaching it, and the row that would then take it.
  readonly #distances: Float64Array;
  readonly #takers: Int32Array;
  // The columns, with those that the search has settled at the end.
  readonly #columns: Int32Array;

  constructor(costs: Float64Array[], width: number) {
    this.columnOf = new Int32Array(costs.length).fill(-1);
    this.#rowOf = new Int32Array(width).fill(-1);
    this.#costs = costs;
    this.#prices = new Float64Array(width);
    this.#distances = new Float64Array(width);
    this.#takers = new Int32Array(width);
    this.#columns = indices(width);
  }

  /** Gives `newcomer` a column, moving other rows along the cheapest chain to a free one. */
  admit(newcomer: number): void {
    const columns = this.#columns, prices = this.#prices, rowOf = this.#rowOf;
    const distances = this.#distances.fill(Infinity);
    let open = columns.length, column = this.#settle(newcomer, 0, open--);
    while (rowOf[column] !== -1) {
      const row = rowOf[column], paid = this.#costs[row][column] + prices[column];
      column = this.#settle(row, distances[column] - paid, open--);
    }
    for (let i = open; i < columns.length; i++) {
      prices[columns[i]] += distances[column] - distances[columns[i]];
    }
    while (column !== -1) {
      const row = rowOf[column] = this.#takers[column], released = this.columnOf[row];
      this.columnOf[row] = column;
      column = released;
    }
  }

  // Offers `row` the first `open` columns, then moves the nearest to their end and returns it. Of
  // equals it takes a free one, which ends the search.
  #settle(row: number, start: number, open: number): number {
    const columns = this.#columns, distances = this.#distances, takers = this.#takers;
    const costs = this.#costs[row], prices = this.#prices, rowOf = this.#rowOf;
    let nearest = 0, least = Infinity;
    for (let i = 0; i < open; i++) {
      const column = columns[i], offer = start + costs[column] + prices[column];
      if (offer < distances[column]) {
        distances[column] = offer;
        takers[column] = row;
      }
      if (distances[column] < least || distances[column] === least && rowOf[column] === -1) {
        least = distances[column];
        nearest = i;
      }
    }
    const column = columns[nearest];
    columns[nearest] = columns[open - 1];
    return columns[open - 1] = column;
  }
}
