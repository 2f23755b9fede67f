// Finds the variable that each letter of a formula stands for.

import { minus, simplify } from "../math/arithmetic.ts";
import {
  constant,
  element,
  type Expr,
  keyOf,
  type Loop,
  make,
  rewrite,
  substitute,
  Unclear,
  type Variable,
} from "../math/expr.ts";
import { asPair } from "./pieces.ts";

type Name = Extract<Expr, { op: "name" }>;

/**
 * `expr` with uses of `variables` in place of their names, and 0-based indices. A letter that names
 * none is left as an index. A list without a subscript stands for each of its values.
 */
export function resolve(expr: Expr, variables: readonly Variable[], inSubscript = false): Expr {
  return simplify(rewrite(expr, (part) => {
    if (part.op !== "name") return;
    const namesakes = variables.filter(({ letter }) => letter === part.name);
    for (const variable of namesakes) {
      const use = useOf(variable, part, variables);
      if (use) return use;
    }
    if (part.args.length > 0) return characterOf(namesakes, part, variables);
    return namesakes.length === 1 && !inSubscript ? element(namesakes[0]) : part;
  }));
}

function useOf(variable: Variable, { args }: Name, all: readonly Variable[]): Expr | undefined {
  const { subscript, loops, spelling } = variable;
  const written = subscript.length === 2 ? asPair(args) : args;
  // A word that is spelled out can be named whole, without the place of a character.
  const parts = subscript.filter((part) =>
    written.length === subscript.length || part !== loops.length
  );
  const fits = (part: string | number, i: number): boolean =>
    typeof part === "number" || part === keyOf(written[i]);
  if (written.length !== parts.length || !parts.every(fits)) return;

  const indices: Expr[] = [];
  const fromZero = ({ first }: Loop, depth: number): Expr => {
    const start = indices.reduce((start, index, d) => substitute(start, `#${d}`, index), first);
    return minus(resolve(written[parts.indexOf(depth)], all, true), start);
  };
  loops.forEach((loop, depth) => indices.push(fromZero(loop, depth)));
  const use: Expr = { op: "var", variable, args: indices };
  return spelling && parts.includes(loops.length)
    ? make("char", use, fromZero(spelling, loops.length))
    : use;
}

// `S_i` is a character of the word `S`, counted from 1.
function characterOf(namesakes: readonly Variable[], name: Name, all: readonly Variable[]): Expr {
  for (const variable of namesakes.filter(({ type }) => type === "word")) {
    const written = variable.subscript.length === 1 ? asPair(name.args) : name.args;
    const word = useOf(variable, { ...name, args: written.slice(0, -1) }, all);
    if (word) return make("char", word, minus(resolve(written.at(-1)!, all, true), constant(1)));
  }
  throw new Unclear(`it mentions ${name.name} before the input gives it`);
}
