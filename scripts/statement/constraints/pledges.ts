// Recognises the formulas that are really about a whole list, such as `A_i ≠ A_j`.

import { excess } from "../math/arithmetic.ts";
import {
  element,
  type Expr,
  indicesIn,
  keyOf,
  make,
  operandsOf,
  type Reference,
  Unclear,
  valueOf,
} from "../math/expr.ts";
import { EVERY } from "./formulas.ts";

const OF_LISTS = ["distinct", "distinctSets", "apart", "ascending", "descending"];

/** `claim` as a pledge about whole variables, if it is one. */
export function asPledge(claim: Expr): Expr | undefined {
  if (OF_LISTS.includes(claim.op)) return ofWholeLists(claim);
  if (claim.op === "some") return occurrence(claim);
  if (claim.op === "alphabet") {
    const word = everyCharacterOf(claim.args[0]);
    return word && make("alphabet", word, claim.args[1]);
  }
  if (claim.op === "≤" || claim.op === "<") return order(claim);
  const [a, b] = claim.args;
  if (
    claim.op === "=" && isList(a) && a.args.length === 2 &&
    keyOf(b) === keyOf({ ...a, args: a.args.toReversed() })
  ) {
    return make("symmetric", element(a.variable));
  }
  const cases = operandsOf("or", claim);
  if (cases.every(({ op }) => op === "=")) return alphabet(cases);
  if (cases.every(({ op }) => op === "≠")) return difference(cases);
}

function ofWholeLists(claim: Expr): Expr {
  const lists = claim.args.filter(({ op }) => op !== "const");
  if (!lists.every(isList)) throw new Unclear("it is about no list");
  // In `A_{i,1}, …, A_{i,K}`, only the last subscript runs.
  const indices = lists[0].args.map((arg) => indicesIn(arg).includes(EVERY));
  const inRow = claim.op === "distinct" && indices.length > 1 &&
    indices.indexOf(true) === indices.length - 1;
  const args = claim.args.map((arg) => arg.op === "var" ? element(arg.variable) : arg);
  return inRow ? make("distinctInRow", ...args) : { ...claim, args };
}

function isList(expr: Expr): expr is Reference {
  return expr.op === "var" && expr.args.length > 0 &&
    expr.args.every((arg) => indicesIn(arg).length > 0);
}

function everyCharacterOf({ op, args: [word, at] }: Expr): Expr | undefined {
  const runs = op === "char" && word.op === "var" &&
    indicesIn(at).some((name) => !indicesIn(word).includes(name));
  return runs && (word.args.length === 0 || isList(word)) ? word : undefined;
}

function occurrence({ args: [all, ...times] }: Expr): Expr {
  const [test, ...more] = operandsOf("and", all),
    word = test.op === "=" && everyCharacterOf(test.args[0]);
  if (word && more.length === 0 && test.args[1].op === "const") {
    return make("occurs", word, test.args[1], ...times);
  }
  if (indicesIn(all).length === 1 && `${times.map(valueOf)}` === "1") return make("some", all);
  throw new Unclear("it counts something");
}

function alphabet(cases: readonly Expr[]): Expr | undefined {
  const word = everyCharacterOf(cases[0].args[0]),
    letters = cases.map(({ args }) => `${valueOf(args[1])}`);
  const same = cases.every(({ args }) => keyOf(args[0]) === keyOf(cases[0].args[0]));
  return word && same && letters.every(({ length }) => length === 1)
    ? make("alphabet", word, letters.join(""))
    : undefined;
}

function order({ op, args: [a, b] }: Expr): Expr | undefined {
  if (!isList(a) || !isList(b) || a.variable !== b.variable) return;
  const steps = a.args.map((arg, i) => excess(b.args[i], arg)), step = steps.pop();
  if (Math.abs(step ?? 0) !== 1 || steps.some((step) => step !== 0)) return;
  return make(step === 1 ? "ascending" : "descending", element(a.variable), Number(op === "<"));
}

// Each case is `a ≠ b`. Together they say that a row of some columns differs from another row.
function difference(cases: readonly Expr[]): Expr | undefined {
  const sets = cases.length === 1 && cases[0].args.every(({ op }) => op === "set");
  const [left, right] = [0, 1].map((side) =>
    sets ? cases[0].args[side].args : cases.map(({ args }) => args[side])
  );
  if (!left.every(isList) || !right.every(isList) || left.length !== right.length) return;
  const place = (row: readonly Reference[]): string | undefined =>
    new Set(row.map(({ args }) => `${args.map(keyOf)}`)).size === 1 ? "one" : undefined;
  if (!place(left) || !place(right) || left[0].args.length !== right[0].args.length) return;
  const free = left[0].args.map((arg, i) =>
    keyOf(arg) === keyOf(right[0].args[i])
      ? "same"
      : indicesIn(arg).some((name) => indicesIn(right[0]).includes(name))
      ? "tied"
      : "free"
  );
  const columns = left.map(({ variable }) => element(variable));
  const matches = (row: readonly Reference[]): boolean =>
    row.every(({ variable }, i) => variable === left[i].variable);
  if (`${free}` === "same,free" && left.length === 1 && matches(right)) {
    return make("distinctInRow", ...columns);
  }
  if (!free.every((kind) => kind === "free")) return;
  if (matches(right)) return make(sets ? "distinctSets" : "distinct", ...columns);
  if (left.length === 2 && matches(right.toReversed())) return make("distinctSets", ...columns);
  if (left.length === 1) return make("apart", columns[0], element(right[0].variable));
}
