// Formulas and variables as TypeScript. Only letters, digits and quoted strings get through.

import { type Scope, scopesIn } from "../layout/layout.ts";
import { isAmount } from "../math/arithmetic.ts";
import { rangeOf, type Ranges } from "../math/bounds.ts";
import { ofElement } from "../math/elements.ts";
import {
  type Expr,
  keyOf,
  partsOf,
  referencesIn,
  Unclear,
  valueOf,
  type Variable,
} from "../math/expr.ts";
import { literal } from "./snippets.ts";

const RESERVED = (
  "input out mod type kind kinds edges draw min max abs sum isPrime Grid Math Array Set Number BigInt " +
  "do if in for let new try var case else enum eval null this true void with await break catch class const " +
  "false super throw while yield delete export import public return static switch typeof default extends " +
  "finally package private continue debugger function arguments interface protected implements instanceof"
).split(" ");

/** How tightly each operator binds, and how it is written. */
const INFIX: Record<string, readonly [number, string] | undefined> = {
  "or": [1, "||"],
  "and": [2, "&&"],
  "=": [3, "==="],
  "≠": [3, "!=="],
  "≤": [4, "<="],
  "<": [4, "<"],
  "+": [5, "+"],
  "-": [5, "-"],
  "*": [6, "*"],
  "/": [6, "/"],
  "%": [6, "%"],
  "^": [7, "**"],
};

/** Names the variables of one input, and writes formulas over them. */
export class Syntax {
  /** The names from the kit that the code written so far uses. */
  readonly imports = new Set<string>();
  /** Code that stands for a formula, by its key, while a row or a value has a name of its own. */
  readonly locals = new Map<string, string>();
  readonly #names = new Map<Variable, string>();
  readonly #taken = new Set(RESERVED);
  readonly #indices: string[] = [];
  readonly #ranges: Ranges;

  constructor(root: Scope, ranges: Ranges) {
    this.#ranges = ranges;
    for (const [{ variables }, seen] of scopesIn(root)) {
      for (const variable of variables) {
        // A query's `x_i` is just `x`.
        const isOnly = variables !== root.variables &&
          !seen.some((v) => v !== variable && v.letter === variable.letter);
        const labels = isOnly ? [] : variable.subscript.filter((part) => typeof part === "string");
        const own = (variable.letter + labels.join("")).replace(/\W/g, ""),
          lower = own.toLowerCase();
        // Where both `N` and `n` occur, each keeps its case.
        const hasTwin = seen.some(({ letter }) =>
          letter !== variable.letter && letter === variable.letter.toLowerCase()
        );
        const isFree = (name: string): boolean =>
          !RESERVED.includes(name) && !seen.some((v) => this.#names.get(v) === name);
        const name = firstFree([
          hasTwin ? own : lower,
          variable.loops.length > 0 ? `${lower}s` : own,
        ], isFree);
        this.#names.set(variable, name);
        this.#taken.add(name);
      }
    }
  }

  name(variable: Variable): string {
    return this.#names.get(variable)!;
  }

  /** A name that no variable and no index has: one of `wishes` if possible. */
  spare(...wishes: string[]): string {
    return firstFree(wishes, (name) => !this.#taken.has(name));
  }

  /** The index of the loop at `depth`. */
  index(depth: number): string {
    while (this.#indices.length <= depth) {
      this.#indices.push(this.spare("i", "j", "k", "ii", "jj", "kk"));
      this.#taken.add(this.#indices.at(-1)!);
    }
    return this.#indices[depth];
  }

  /** The head of a loop of `count` steps, with the index called `index`. */
  loop(index: string, count: Expr): string {
    return `for (let ${index} = 0; ${index} < ${this.code(count)}; ${index}++) {`;
  }

  /** `name`, noted as one to import. */
  use(name: string): string {
    this.imports.add(name);
    return name;
  }

  /** Whether `expr` needs bigints to be exact. */
  isWide(expr: Expr): boolean {
    return partsOf(expr).some((part) =>
      part.op === "var" && part.variable.type === "bigint" ||
      /^(const|[*^]|sum)$/.test(part.op) && typeof valueOf(part) !== "string" &&
        rangeOf(part, this.#ranges).some((end) =>
          Math.abs(Number(end)) >= 2 ** 53 && (part.op === "const" || Number.isFinite(Number(end)))
        )
    );
  }

  /** A term as a number or, if `wide`, as a bigint; or a condition. `outer` binds around it. */
  code(expr: Expr, wide = false, outer = 0): string {
    const [a, b] = expr.args, [power, symbol] = INFIX[expr.op] ?? [9];
    const as = (code: string, isBigint = false): string =>
      wide === isBigint ? code : `${wide ? "BigInt" : "Number"}(${code})`;
    const wrap = (code: string, power: number): string => power < outer ? `(${code})` : code;
    const all = (): string => expr.args.map((arg) => this.code(arg, wide)).join(", ");
    switch (expr.op) {
      case "const": {
        const code = literal(expr.value, wide);
        return isAmount(expr.value)
          ? wrap(code, / [-+] /.test(code) ? 5 : /[-*]/.test(code) ? 6 : 9)
          : code;
      }
      case "name":
        return as(this.locals.get(expr.name) ?? this.index(Number(expr.name.slice(1))));
      case "var": {
        const { type } = expr.variable;
        const code = this.locals.get(keyOf(expr)) ??
          this.name(expr.variable) + expr.args.map((arg) => `[${this.code(arg)}]`).join("");
        return type === "word" ? code : as(code, type === "bigint");
      }
      case "length":
        return as(`${this.code(a)}.length`);
      case "char":
        return `${this.code(a)}[${this.code(b)}]`;
      case "min":
      case "max":
      case "abs":
        return `${wide ? this.use(expr.op) : `Math.${expr.op}`}(${all()})`;
      case "sum":
        return `${this.use("sum")}(${this.#terms(a, wide)}${wide ? ", 0n" : ""})`;
      case "prime":
        return `${this.use("isPrime")}(${this.code(a, this.isWide(a))})`;
      case "if":
        return wrap(`!${this.code(a, false, 8)} || ${this.code(b, false, 1)}`, 1);
    }
    if (!symbol) throw new Unclear(`"${expr.op}" has no code`);
    if (expr.op === "-" && valueOf(a) === 0n) return wrap(`-${this.code(b, wide, 8)}`, 6);
    if (expr.op === "^" && valueOf(b) === 0.5) return as(`Math.floor(Math.sqrt(${this.code(a)}))`);
    const isWide = power === 3 || power === 4 ? this.isWide(expr) : wide;
    const sides = expr.args.map((arg, i) =>
      this.code(arg, isWide, power + Number(i > 0 && power > 2 || power === 7))
    );
    return wrap(sides.join(` ${symbol} `), power);
  }

  // The list of all that `term` stands for.
  #terms(term: Expr, wide: boolean): string {
    const list = referencesIn(term).find(({ args }) => args.length === 1)?.variable;
    const each = list && ofElement(term, list);
    if (!each) throw new Unclear("its sum is not over one list");
    const code = this.code(each, wide), name = this.name(list), i = this.index(0);
    return code === `${name}[${i}]` ? name : `${name}.map((_, ${i}) => ${code})`;
  }
}

function firstFree(wishes: readonly string[], isFree: (name: string) => boolean): string {
  for (let n = 2, name = wishes.find(isFree);; n++) {
    if (name && isFree(name)) return name;
    name = `${wishes[0]}${n}`;
  }
}
