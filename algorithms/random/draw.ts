import { checkOptions } from "../internal/arguments.ts";
import { columnsOf, DrawLists } from "./draw_lists.ts";
import { inputText, type InputToken } from "./input_text.ts";
import { randomGraph } from "./random_graph.ts";
import { randomTree } from "./random_tree.ts";

/** What kind of graph `Draw.graph` makes. By default it is undirected and simple. */
export interface DrawGraphOptions {
  /** The first vertex, 1 by default. */
  readonly base?: number;
  /** Whether `u v` and `v u` may both be edges. */
  readonly directed?: boolean;
  readonly connected?: boolean;
  /** Whether each edge has its smaller end first. */
  readonly ordered?: boolean;
  /** Whether an edge may come twice. There are still no loops. */
  readonly repeats?: boolean;
}

type Printable = InputToken | readonly InputToken[];

const TREES = ["uniform", "uniform", "path", "star", "binary", "caterpillar"] as const;

/**
 * Draws the values of one input within a statement's bounds, and prints it. {@link generator} makes
 * one. Both ends of a range are included, as statements write them, and may be fractions. A range
 * that is empty begins the input again.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { generator, Random } from "./mod.ts";
 *
 * const generate = generator((draw) => {
 *   const n = draw.count(2, 5);
 *   const [u, v] = draw.tree(n);
 *   draw.print(n);
 *   draw.printRows(u, v, draw.list(n - 1, 1, 9));
 * });
 * assert.match(generate(new Random(1), 1, "greatest"), /^5\n(\d \d 9\n){4}$/);
 * ```
 */
export class Draw extends DrawLists {
  readonly #lines: string[] = [];

  /** All that has been printed. */
  get text(): string {
    return this.#lines.join("");
  }

  /** The two columns of the `n - 1` edges of a tree, often a path or a star. O(n). */
  tree(n: number, options: Pick<DrawGraphOptions, "base" | "ordered"> = {}): number[][] {
    checkOptions(options, "base", "ordered");
    return this.graph(n, n - 1, { ...options, connected: true });
  }

  /** The two columns of `m` edges on `n` vertices. O(n + m), for `n` up to 9 × 10^7. */
  graph(n: number, m: number, options: DrawGraphOptions = {}): number[][] {
    checkOptions(options, "base", "directed", "connected", "ordered", "repeats");
    const { base = 1, directed = false, connected = false, ordered, repeats = false } = options;
    const { random, shape } = this.attempt, pairs = n * (n - 1) / (directed && !ordered ? 1 : 2);
    this.require(m >= (connected ? n - 1 : 0) && (m <= pairs || repeats && pairs > 0));
    this.attempt.spend(n + m);
    const form = shape === "path" || shape === "star"
      ? shape
      : shape
      ? "uniform"
      : random.pick(TREES);
    const edges = connected && m === n - 1
      ? randomTree(random, n, { base, shape: form })
      : randomGraph(random, n, m, {
        base,
        connected,
        directed: directed && !ordered,
        simple: !repeats,
        acyclic: repeats,
      });
    const turn = ([u, v]: number[]): boolean => ordered ? u > v : repeats && random.chance();
    return columnsOf(edges.map((edge) => turn(edge) ? edge.reverse() : edge), 2);
  }

  /** The kinds of `count` queries, each one of `kinds`. O(count). */
  kinds<const T>(count: number, kinds: readonly T[]): T[] {
    this.attempt.spend(count);
    return this.random.array(count, () => this.random.pick(kinds));
  }

  /** Adds a line of values and of lists of them. */
  print(...parts: Printable[]): void {
    this.attempt.spend(1);
    this.#lines.push(inputText(parts.flat()) || "\n");
  }

  /** Adds a line for each place in `columns`, with what each of them has there. */
  printRows(...columns: (readonly Printable[])[]): void {
    columns[0].forEach((_, i) => this.print(...columns.map((column) => column[i])));
  }
}
