import { constant, type Expr, make, named, Unclear } from "./expr.ts";

/** Terms with relations between them, as in `1 ≤ a, b < c`. */
export interface Chain {
  /** The terms between one relation and the next, which commas separate. */
  readonly lists: readonly (readonly Expr[])[];
  readonly relations: readonly string[];
}

const TOKEN = /"(?:[^"]*)"|\d+(?:\.\d+)?|[A-Za-z][A-Za-z\d]*'*|\S/g;
const RELATION = /^[≤<≥>=≠∈∉]$/;
const CLOSERS: Record<string, string> = { "(": ")", "{": "}", "⟨": "⟩" };

/**
 * Reads a formula as `plainMath` spells it. Letters that stand together are a product, unless they
 * are one of `names`. Text between double quotes is a word.
 */
export function parseChain(text: string, names: ReadonlySet<string>): Chain {
  const tokens = (text.match(TOKEN) ?? []).flatMap((token) => split(token, names));
  let at = 0, inBars = false;

  const fail = (): never => {
    throw new Unclear(`"${text}" is no formula`);
  };
  const take = (token: string): boolean => tokens[at] === token && ++at > 0;

  function list(): Expr[] {
    const terms = [sum()];
    while (take(",")) terms.push(sum());
    return terms;
  }

  function sum(): Expr {
    let left = take("-") ? make("-", 0, product()) : product();
    for (let op; (op = tokens[at]) === "+" || op === "-";) {
      at++;
      left = make(op, left, product());
    }
    return left;
  }

  function product(): Expr {
    for (let left = power();;) {
      if (take("/")) left = make("/", left, power());
      else if (take("*") || startsFactor(tokens[at])) left = make("*", left, power());
      else return left;
    }
  }

  function startsFactor(token = ""): boolean {
    return /^[\w({÷…]/.test(token) && token !== "_" || token === "|" && !inBars;
  }

  function power(): Expr {
    const base = atom();
    return take("^") ? make("^", base, script()[0]) : base;
  }

  // A subscript or an exponent: a group, or one token, which takes no subscript of its own.
  function script(): Expr[] {
    if (tokens[at] === "{") return group();
    return /^[A-Za-z]/.test(tokens[at] ?? "") ? [named(tokens[at++])] : [atom()];
  }

  function group(): Expr[] {
    const closer = CLOSERS[tokens[at++]] ?? fail(), outer = inBars;
    inBars = false;
    const terms = list();
    inBars = outer;
    return take(closer) ? terms : fail();
  }

  function atom(): Expr {
    const token = tokens[at] ?? fail();
    if (token in CLOSERS) {
      const terms = group();
      if (token === "⟨") return make("set", ...terms);
      return terms.length > 1 ? make("tuple", ...terms) : terms[0];
    }
    at++;
    if (/^\d/.test(token)) return constant(token.includes(".") ? Number(token) : BigInt(token));
    if (/^".*"$/.test(token)) return constant(token.slice(1, -1));
    if (token === "…") return make("dots");
    if (token === "÷") return make("/", script()[0], script()[0]);
    if (token === "min" || token === "max") return make(token, ...group());
    if (token === "∑") return summation();
    if (token === "|") {
      inBars = true;
      const inside = sum();
      inBars = false;
      return take("|") ? make("abs", inside) : fail();
    }
    return /^[A-Za-z]/.test(token) ? named(token, take("_") ? script() : []) : fail();
  }

  // The limits are skipped: a sum is taken to run over all that its term can stand for.
  function summation(): Expr {
    while (take("_") || take("^")) {
      let depth = 0;
      do depth += Number(tokens[at] === "{") - Number((tokens[at] ?? fail()) === "}"); while (
        ++at && depth > 0
      );
    }
    return make("sum", product());
  }

  const lists = [list()], relations: string[] = [];
  while (RELATION.test(tokens[at] ?? "")) {
    relations.push(tokens[at++]);
    lists.push(list());
  }
  return at === tokens.length ? { lists, relations } : fail();
}

/** The terms that commas separate in `text`. */
export function parseTerms(text: string, names: ReadonlySet<string>): readonly Expr[] {
  const { lists: [terms], relations } = parseChain(text, names);
  if (relations.length > 0) throw new Unclear(`"${text}" is no term`);
  return terms;
}

function split(token: string, names: ReadonlySet<string>): string[] {
  if (!/^[A-Za-z]/.test(token) || names.has(token)) return [token];
  return token.match(/min|max|\d+|[A-Za-z]'*/g)!;
}
