// The formulas of a statement: its terms, its conditions, and its promises about whole lists.

/** Integers are bigints, so that they are exact. */
export type Value = bigint | number | string;

/** One level of repetition in the input. Its formulas may use the indices of the levels above. */
export interface Loop {
  /** What the statement numbers the first item. */
  readonly first: Expr;
  readonly count: Expr;
}

/** A value of the input, or one for each step of its loops. */
export interface Variable {
  /** What the statement calls it, without the subscript. */
  readonly letter: string;
  /** Each part is a fixed label, as in `S_x`, or the depth of the loop that it counts. */
  readonly subscript: readonly (string | number)[];
  readonly loops: readonly Loop[];
  /** For a word that the statement spells out as characters, the loop over those. */
  readonly spelling?: Loop;
  /** The method of `Reader` that reads it. */
  type: "int" | "bigint" | "float" | "word";
}

/** What makes a term. `char` takes a word and a 0-based position. */
export type Operator =
  | ("+" | "-" | "*" | "/" | "%" | "^" | "min" | "max" | "abs")
  | ("length" | "char" | "sum" | "tuple" | "set" | "dots");

/** What is true or false of single values. `if` takes the premise first. */
export type Test = "≤" | "<" | "=" | "≠" | "and" | "or" | "if" | "prime";

/** What holds of all the values of the variables that come first among its arguments. */
export type Pledge =
  | "distinct" // No two rows of these columns are equal.
  | "distinctSets" // Nor are they when each row is sorted.
  | "distinctInRow" // No row of this matrix has a value twice.
  | "apart" // The two lists have no value in common.
  | "ascending" // Each row is sorted. A second argument of 1 means strictly.
  | "descending"
  | "symmetric" // The matrix is its own transpose.
  | "alphabet" // The word has only the characters of the second argument.
  | "decimals" // It has as many digits after the point as the second argument says.
  | "occurs" // The second argument is among its values or characters, from third to fourth times.
  | "some" // The first argument is true for some value of its one index.
  | "connected" // Edges between the two columns join as many vertices as the third argument says.
  | "asked"; // Some query is of one of the kinds that the arguments name.

/** A formula. A `name` is a letter not yet looked up, or an index. A `var` has 0-based indices. */
export type Expr =
  & { readonly args: readonly Expr[] }
  & (
    | { readonly op: "const"; readonly value: Value }
    | { readonly op: "name"; readonly name: string }
    | { readonly op: "var"; readonly variable: Variable }
    | { readonly op: Operator | Test | Pledge }
  );

/** A use of a variable. */
export type Reference = Extract<Expr, { op: "var" }>;

/** Thrown where a statement says something that is not understood. The message says what. */
export class Unclear extends Error {}

/** What `read` gives, or undefined if it finds the statement unclear. */
export function ifClear<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Unclear)) throw error;
  }
}

export function constant(value: Value): Expr {
  return { op: "const", value: Number.isInteger(value) ? BigInt(value) : value, args: [] };
}

export function named(name: string, args: readonly Expr[] = []): Expr {
  return { op: "name", name, args };
}

export function make(op: Operator | Test | Pledge, ...args: (Expr | Value)[]): Expr {
  return { op, args: args.map((arg) => typeof arg === "object" ? arg : constant(arg)) };
}

/** The 0-based index of the loop at `depth`. No statement can spell its name. */
export function loopIndex(depth: number): Expr {
  return named(`#${depth}`);
}

/** `variable` at the current step of each of its loops. */
export function element(variable: Variable): Reference {
  return { op: "var", variable, args: variable.loops.map((_, depth) => loopIndex(depth)) };
}

/** The value of `expr`, if it is a constant. */
export function valueOf(expr: Expr | undefined): Value | undefined {
  return expr?.op === "const" ? expr.value : undefined;
}

/** A text that is equal for equal formulas. */
export function keyOf(expr: Expr): string {
  if (expr.op === "const") {
    return typeof expr.value === "string" ? `"${expr.value}"` : `${expr.value}`;
  }
  const head = expr.op === "var"
    ? `${expr.variable.letter}[${expr.variable.subscript}]`
    : expr.op === "name"
    ? expr.name
    : expr.op;
  return expr.args.length > 0 ? `${head}(${expr.args.map(keyOf)})` : head;
}

/** `expr` and everything in it, outermost first. */
export function partsOf(expr: Expr): Expr[] {
  return [expr, ...expr.args.flatMap(partsOf)];
}

/** The uses of variables in `expr`. */
export function referencesIn(expr: Expr): Reference[] {
  return partsOf(expr).filter((part) => part.op === "var");
}

/** The indices that `expr` depends on, each once. Those under a sum are the sum's own. */
export function indicesIn(expr: Expr): string[] {
  if (expr.op === "sum") return [];
  return [...new Set([...expr.op === "name" ? [expr.name] : [], ...expr.args.flatMap(indicesIn)])];
}

/** `expr` with each outermost part for which `change` gives a formula replaced by that. */
export function rewrite(expr: Expr, change: (part: Expr) => Expr | undefined): Expr {
  return change(expr) ?? { ...expr, args: expr.args.map((arg) => rewrite(arg, change)) };
}

/** `expr` with `value` in place of the index `name`. */
export function substitute(expr: Expr, name: string, value: Expr): Expr {
  return rewrite(
    expr,
    (part) => part.op === "name" && part.name === name && !part.args.length ? value : undefined,
  );
}

/** The conditions that must all hold for `expr` to hold, or for `or`, of which one must. */
export function operandsOf(op: "and" | "or", expr: Expr): Expr[] {
  return expr.op === op ? expr.args.flatMap((arg) => operandsOf(op, arg)) : [expr];
}

/** `expr` with one `and` at most, and none around a single condition. */
export function conjunction(expr: Expr): Expr {
  const parts = operandsOf("and", expr);
  return parts.length === 1 ? parts[0] : make("and", ...parts);
}
