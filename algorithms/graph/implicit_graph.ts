import { checkSize, refuse } from "../internal/checks.ts";
import { type Numeric, toCell } from "../internal/wide.ts";

/** Takes one edge out of a vertex. Its weight is 1 unless one is given. */
export type Visit<W = number> = (to: number, weight?: W | number) => void;

/**
 * What every graph algorithm takes: a `Graph`, or a directed graph that is given by a rule. Its
 * vertices are the integers in `[0, size)`.
 */
export interface ImplicitGraph<W = number> {
  readonly size: number;
  /** The length of an empty path. Give `0n` for weights and distances that are bigints. */
  readonly zero?: W;
  /** A promise that every weight is an integer up to this, which lets Dijkstra use buckets. */
  readonly maxWeight?: number;
  /** Calls `visit` for each edge out of `v`. */
  edgesFrom(v: number, visit: Visit<NoInfer<W>>): void;
  /** Whether `v` is shut, as a wall is: no search starts from it. */
  isBlocked?(v: number): boolean;
}

/** Throws unless `graph` has a size and a rule for its edges. */
export function checkGraph(graph: ImplicitGraph<unknown>): void {
  if (typeof graph?.edgesFrom !== "function") {
    refuse("use the graph", "give a Graph, or an object { size, edgesFrom(v, visit) }");
  }
  checkRule(graph.edgesFrom, "v");
  checkSize(graph.size);
}

/** Throws on a rule that takes no `visit`. It would return its neighbours, and seem to have none. */
export function checkRule(rule: (...args: never[]) => void, first: string): void {
  if (typeof rule !== "function" || rule.length === 1) {
    refuse("follow the edges", `their rule must be (${first}, visit) => { … visit(next) … }`);
  }
}

/** Whether `zero` asks for bigints. */
export function wantsBigints({ zero = 0 }: { readonly zero?: unknown }): boolean {
  if (zero !== 0 && zero !== 0n) refuse(`use ${zero} as zero`, "it is neither 0 nor 0n");
  return zero === 0n;
}

/**
 * The weight that a call of `visit` with `count` arguments meant, in the type of the distances.
 * `list` is its third argument: `neighbors.forEach(visit)` passes an index, which is no weight.
 */
export function visitWeight(wide: boolean, count: number, weight: unknown, list: unknown): number {
  if (count < 2 || count > 2 && isList(list)) weight = 1;
  if (typeof weight === "bigint" ? !wide : typeof weight !== "number" || weight !== weight) {
    badWeight(weight);
  }
  return wide ? toCell(true, weight as Numeric) : weight as number;
}

/** Whether `visit` was called by the `forEach` of `list`. Throws if that is a Map's. */
export function isList(list: unknown): boolean {
  if (list instanceof Map) refuse("use visit in a Map's forEach", "it passes the value first");
  return Array.isArray(list) || ArrayBuffer.isView(list) || list instanceof Set;
}

function badWeight(weight: unknown): never {
  refuse(
    "follow an edge",
    typeof weight === "bigint"
      ? `its weight ${weight} is a bigint; add \`zero: 0n\` to the graph or the search`
      : `its weight ${weight} is not a number`,
  );
}
