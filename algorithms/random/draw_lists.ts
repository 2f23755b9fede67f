import { checkOptions } from "../internal/arguments.ts";
import type { Integer } from "../internal/integers.ts";
import { DrawValues, integersIn } from "./draw_values.ts";

/** What is promised of a list. */
export interface DrawListOptions {
  /** No value comes twice. */
  readonly distinct?: boolean;
  readonly sorted?: "ascending" | "descending";
  /** Values that it may not have. */
  readonly except?: readonly unknown[];
}

/** The part of {@link Draw} that gives lists and words. Each method is linear, or sorts once. */
export class DrawLists extends DrawValues {
  /** `n` values, each made from its index and from those before it. */
  array<T>(
    n: number,
    make: (i: number, before: readonly unknown[]) => T,
    options: DrawListOptions = {},
  ): T[] {
    checkOptions(options, "distinct", "sorted", "except");
    this.attempt.spend(n);
    const values: T[] = [], seen = new Set(options.except);
    const isFree = (value: T): boolean => {
      const key = typeof value === "object" ? `${value}` : value;
      return options.distinct ? seen.size < seen.add(key).size : !seen.has(key);
    };
    this.attempt.asList(() => {
      for (let i = 0; i < n; i++) {
        values.push(
          options.distinct || options.except
            ? this.until(() => make(i, values), isFree)
            : make(i, values),
        );
      }
    });
    return inOrder(values, options.sorted);
  }

  /** `n` integers from `lo` to `hi`, as `between` gives them. */
  list(n: number, lo: number, hi: number, options?: DrawListOptions): number[];
  list(n: number, lo: Integer, hi: Integer, options?: DrawListOptions): bigint[];
  list(n: number, lo: Integer, hi: Integer, options: DrawListOptions = {}): Integer[] {
    checkOptions(options, "distinct", "sorted", "except");
    const { shape } = this.attempt,
      sorted = options.sorted ?? (shape === "sorted" ? "ascending" : undefined);
    if (n === 0) return [];
    const [first, last] = integersIn(lo, hi), room = Number(last - first) + 1;
    const except = new Set(options.except), needed = n + except.size;
    if (!options.distinct || room > 4 * needed && shape !== "greatest") {
      return this.array(n, () => this.between(lo, hi), { ...options, sorted });
    }
    // Drawing again after each repeat would take long here.
    this.attempt.spend(needed);
    const count = Math.min(needed, room);
    const values = this.random.distinct(count, 0, shape === "greatest" ? count : room)
      .map((step) => last - (typeof last === "bigint" ? BigInt(step) as never : step))
      .filter((value) => !except.has(value));
    this.require(n <= values.length);
    return inOrder(values.slice(0, n), sorted);
  }

  /** `width` columns of `n` values, whose rows come from `make` and are all different. */
  distinctRows<Row extends unknown[]>(
    n: number,
    width: Row["length"],
    make: (i: number) => [...Row],
  ): { [K in keyof Row]: Row[K][] } {
    const rows = this.array(n, make, { distinct: true });
    return columnsOf(rows, width) as never;
  }

  /** `length` characters of `alphabet`, over which those of `marks` are each put once. */
  word(length: number, alphabet: string, marks = ""): string {
    const { random, shape, refusals } = this.attempt, marked = [...marks];
    this.require(marked.length <= length);
    this.attempt.spend(length);
    let letters = [...alphabet];
    if (refusals === 0 && shape === "greatest") letters = letters.slice(-1);
    else if (refusals === 0 && shape === "equal") letters = letters.slice(0, 1);
    // Few letters, or one that is common, make the repeats that many faults need.
    else if (!shape && random.chance(0.6)) {
      const few = random.chance() ? letters.slice(0, 3) : letters;
      letters = random.array(random.int(1, 6), () => random.pick(few));
    }
    const word = random.array(length, () => letters[random.int(0, letters.length)]);
    if (shape === "sorted" && refusals === 0) word.sort();
    random.distinct(marked.length, 0, length).forEach((at, i) => word[at] = marked[i]);
    return word.join("");
  }

  /** A positive integer of up to `most` digits, where that is too many for `between`. */
  digits(most: number): bigint {
    const length = this.count(1, most);
    return BigInt(this.word(1, "123456789") + this.word(length - 1, "0123456789"));
  }

  /** Makes a square matrix symmetric, by copying its upper half over the lower. */
  mirror(matrix: unknown[][]): void {
    matrix.forEach((row, i) => {
      for (let j = 0; j < i; j++) row[j] = matrix[j][i];
    });
  }

  /** `height` words of `width` characters, with `marks` put once in them all. */
  grid(height: number, width: number, alphabet: string, marks = ""): string[] {
    const cells = [...this.word(height * width, alphabet, marks)];
    return this.random.array(height, (y) => cells.slice(y * width, (y + 1) * width).join(""));
  }
}

/** The first `width` columns of `rows`. */
export function columnsOf<T>(rows: readonly (readonly T[])[], width: number): T[][] {
  return Array.from({ length: width }, (_, j) => rows.map((row) => row[j]));
}

function inOrder<T>(values: T[], order: DrawListOptions["sorted"]): T[] {
  if (order) values.sort((a, b) => a < b ? -1 : Number(a > b));
  return order === "descending" ? values.reverse() : values;
}
