// Whether an input keeps a fact.

import { UnionFind } from "../../../algorithms/collections/mod.ts";
import { isPrime } from "../../../algorithms/numbers/mod.ts";
import { allTokens, type Reading, readingsIn, type Tokens, tokensAt } from "../layout/reading.ts";
import { calculate, isAmount } from "../math/arithmetic.ts";
import {
  type Expr,
  indicesIn,
  partsOf,
  type Reference,
  referencesIn,
  type Value,
} from "../math/expr.ts";
import type { Fact } from "./facts.ts";

/** A fact with several indices is tried on about this many of their values. */
const MOST_STEPS = 2500;

type Indices = Readonly<Record<string, bigint>>;

/** Whether `fact` holds all through the input that `root` is the reading of. */
export function holds({ scope, expr }: Fact, root: Reading): boolean {
  const readings = readingsIn(root).filter((reading) => reading.scope === scope);
  // A sum over all the test cases is the same from each of them.
  const isTotal = partsOf(expr).some(({ op, args }) =>
    op === "sum" && indicesIn(args[0]).length === 0
  );
  return readings.slice(0, isTotal ? 1 : undefined).every((reading) =>
    pledgeHolds(expr, reading) ??
      everyIndex(expr, reading).every((at) => evaluate(expr, reading, at) !== false)
  );
}

/** The value of a token of `variable`. */
export function valueOfToken(token: string, { type }: Reference["variable"]): Value {
  return type === "word" ? token : /^-?\d{1,300}$/.test(token) ? BigInt(token) : Number(token);
}

function everyIndex(expr: Expr, reading: Reading, most = MOST_STEPS): Indices[] {
  const names = indicesIn(expr);
  if (names.length === 0) return [{}];
  const widest = (tokens: Tokens = []): number =>
    typeof tokens === "string"
      ? Math.min(tokens.length, 50)
      : tokens.reduce((most, row) => Math.max(most, widest(row)), tokens.length);
  const extent = 2 +
    Math.max(...referencesIn(expr).map(({ variable }) => widest(tokensAt(reading, variable))));
  const length = names.length === 1 ? extent : Math.min(extent, most ** (1 / names.length));
  return names.reduce<Indices[]>(
    (all, name) =>
      all.flatMap((at) => Array.from({ length }, (_, i) => ({ ...at, [name]: BigInt(i) }))),
    [{}],
  );
}

/** The value of `expr`, or undefined where an index is outside its list. */
function evaluate(expr: Expr, reading: Reading, at: Indices): Value | boolean | undefined {
  if (expr.op === "const") return expr.value;
  if (expr.op === "name") return at[expr.name];
  if (expr.op === "sum") {
    const [term] = expr.args, overCases = indicesIn(term).length === 0;
    const values = overCases
      ? (reading.outer?.records ?? []).filter(({ scope }) => scope === reading.scope).map((each) =>
        evaluate(term, each, {})
      )
      : everyIndex(term, reading, 100 * MOST_STEPS).map((at) => evaluate(term, reading, at));
    return (values as Value[]).filter(isAmount).reduce((a, b) => calculate("+", [a, b])!, 0n);
  }
  const args = expr.args.map((arg) => evaluate(arg, reading, at));
  if (args.includes(undefined)) return;
  const [a, b] = args as Value[];
  switch (expr.op) {
    case "var": {
      const token = tokensAt(reading, expr.variable, args.map(Number));
      return typeof token === "string" ? valueOfToken(token, expr.variable) : undefined;
    }
    case "length":
      return BigInt(`${a}`.length);
    case "char":
      return `${a}`[Number(b)];
    case "≤":
      return a <= b;
    case "<":
      return a < b;
    case "=":
    case "≠":
      return (a <= b && a >= b) === (expr.op === "=");
    case "and":
      return args.every(Boolean);
    case "or":
      return args.some(Boolean);
    case "if":
      return !a || !!b;
    case "prime":
      return typeof a === "bigint" && a > 1 && a < 2n ** 64n && isPrime(a);
    case "alphabet":
      return [...`${a}`].every((character) => `${b}`.includes(character));
    case "decimals":
      return Math.abs(Number(a) - Number(Number(a).toFixed(Math.min(Number(b), 100)))) < 1e-12;
    default:
      return (args as Value[]).every(isAmount) && (calculate(expr.op, args as bigint[]) ?? false);
  }
}

function pledgeHolds(expr: Expr, reading: Reading): boolean | undefined {
  const [first, second, third, fourth] = expr.args, variable = referencesIn(expr)[0]?.variable;
  const column = (arg: Expr): string[] => allTokens(reading, (arg as Reference).variable);
  const rows = (): string[][] => {
    const tokens = tokensAt(reading, variable) ?? [];
    return (variable.loops.length > 1 ? tokens : [tokens]) as string[][];
  };
  const value = (arg?: Expr): Value | undefined => arg && evaluate(arg, reading, {}) as Value;
  const areDistinct = (keys: readonly string[]): boolean => new Set(keys).size === keys.length;
  switch (expr.op) {
    case "distinct":
    case "distinctSets": {
      const columns = expr.args.map(column),
        table = columns[0].map((_, i) => columns.map((tokens) => tokens[i]));
      return areDistinct(table.map((row) => `${expr.op === "distinct" ? row : row.sort()}`));
    }
    case "distinctInRow":
      return rows().every(areDistinct);
    case "symmetric":
      return rows().every((row, i, all) => row.every((token, j) => token === all[j]?.[i]));
    case "apart":
      return new Set(column(first)).isDisjointFrom(new Set(column(second)));
    case "ascending":
    case "descending":
      return rows().every((row) =>
        (expr.op === "ascending" ? row : row.toReversed()).map((token) =>
          valueOfToken(`${token}`, variable)
        )
          .every((x, i, all) => i === 0 || (value(second) ? all[i - 1] < x : all[i - 1] <= x))
      );
    case "occurs": {
      const tokens = first.op === "var" ? column(first) : [];
      const times =
        (variable?.type === "word" ? [...tokens.join("")] : tokens).filter((x) =>
          x === `${value(second)}`
        ).length;
      return Number(value(third)) <= times && times <= Number(value(fourth) ?? Infinity);
    }
    case "connected": {
      const n = Number(value(third)),
        to = column(second),
        ends = [...column(first), ...to].map(Number);
      if (
        !(n <= to.length + 1) || !ends.every((end) => Number.isInteger(end) && end >= 0 && end <= n)
      ) return false;
      const sets = new UnionFind(n + 1);
      to.forEach((_, i) => sets.merge(ends[i], ends[to.length + i]));
      return n === 1 || sets.size(ends[0]) === n;
    }
    case "some":
      return everyIndex(first, reading).some((at) => evaluate(first, reading, at) === true);
    case "asked":
      return reading.records.some(({ scope }) => expr.args.some((tag) => value(tag) === scope.tag));
  }
}
