import { constant, type Expr, keyOf, make, type Value, valueOf } from "./expr.ts";

/** A value that is no word. */
export type Amount = bigint | number;

/** Powers and products past this are infinite, so that no formula takes long. */
const HUGE = 1e305;

const EXACT: Record<string, (a: bigint, b: bigint) => Amount> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a % b === 0n ? a / b : Number(a) / Number(b),
  "%": (a, b) => a % b,
  "^": (a, b) => b < 0n ? Number(a) ** Number(b) : a ** b,
};
const ROUNDED: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a && b && a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "^": (a, b) => a ** b,
};

/** The result of an arithmetic operator, exact on integers; undefined for any other `op`. */
export function calculate(op: string, args: readonly Amount[]): Amount | undefined {
  const [a, b] = args;
  if (op === "abs") return a < 0 ? -a : a;
  if (op === "min") return args.reduce((x, y) => y < x ? y : x);
  if (op === "max") return args.reduce((x, y) => y > x ? y : x);
  if (!(op in ROUNDED)) return;
  const rounded = ROUNDED[op](Number(a), Number(b));
  if (!(Math.abs(rounded) < HUGE)) return rounded * Infinity;
  return typeof a === "bigint" && typeof b === "bigint" ? EXACT[op](a, b) : rounded;
}

/** `expr` with its constants worked out and its like terms gathered. */
export function simplify(expr: Expr): Expr {
  if (expr.args.length === 0) return expr;
  const args = expr.args.map(simplify), values = args.map(valueOf);
  if (values.every(isAmount)) {
    const value = calculate(expr.op, values);
    if (value !== undefined && Number.isFinite(Number(value))) return constant(value);
  }
  if (expr.op === "*" && values[0] === 1n) return args[1];
  if ((expr.op === "*" || expr.op === "/") && values[1] === 1n) return args[0];
  return expr.op === "+" || expr.op === "-" ? gathered({ ...expr, args }) : { ...expr, args };
}

/** `a + b`, simplified. */
export function plus(a: Expr, b: Expr | Amount): Expr {
  return simplify(make("+", a, b));
}

/** `a - b`, simplified. */
export function minus(a: Expr, b: Expr | Amount): Expr {
  return simplify(make("-", a, b));
}

/** By how much `a` is more than `b`, if that is the same for all inputs. */
export function excess(a: Expr, b: Expr): number | undefined {
  const value = valueOf(minus(a, b));
  return isAmount(value) ? Number(value) : undefined;
}

export function isAmount(value: Value | undefined): value is Amount {
  return value !== undefined && typeof value !== "string";
}

function gathered(sum: Expr): Expr {
  const terms = new Map<string, [Expr, number]>();
  let rest: Amount = 0n;
  const collect = (expr: Expr, sign: number): void => {
    const value = valueOf(expr);
    if (expr.op === "+" || expr.op === "-") {
      collect(expr.args[0], sign);
      collect(expr.args[1], expr.op === "+" ? sign : -sign);
    } else if (isAmount(value)) rest = calculate(sign > 0 ? "+" : "-", [rest, value])!;
    else terms.set(keyOf(expr), [expr, (terms.get(keyOf(expr))?.[1] ?? 0) + sign]);
  };
  collect(sum, 1);
  const signed = [...terms.values(), [
    constant(rest < 0 ? -rest : rest),
    Math.sign(Number(rest)),
  ]] as [Expr, number][];
  const total = signed.filter(([, times]) => times !== 0)
    .sort(([, a], [, b]) => Math.sign(b) - Math.sign(a))
    .reduce<Expr | undefined>((total, [expr, times]) => {
      const term = Math.abs(times) === 1 ? expr : make("*", Math.abs(times), expr);
      return times > 0 ? total ? make("+", total, term) : term : make("-", total ?? 0, term);
    }, undefined);
  return [...terms.values()].some(([, times]) => times !== 0) ? total! : constant(rest);
}
