import { type Checker, TwoSat } from "../../../mod.ts";

export const check: Checker = ({ input, output, expected }) => {
  input.words(2);
  const n = input.int(), clauses = Array.from({ length: input.int() }, () => input.ints(3));
  const verdict = output.words(2).join(" ");
  if (verdict === "s UNSATISFIABLE") {
    const possible = expected ? expected.words(2)[1] === "SATISFIABLE" : satisfiable(n, clauses);
    return possible ? "the clauses can be satisfied" : undefined;
  }
  if (verdict !== "s SATISFIABLE" || output.word() !== "v") return "the heading is malformed";
  const literals = output.ints(n);
  if (literals.some((x, i) => Math.abs(x) !== i + 1) || output.int() !== 0) {
    return "the values are not one for each variable in order, and then 0";
  }
  const holds = (x: number): boolean => literals[Math.abs(x) - 1] === x;
  const broken = clauses.findIndex(([a, b]) => !holds(a) && !holds(b));
  if (broken !== -1) return `clause ${broken + 1} is false`;
};

function satisfiable(n: number, clauses: number[][]): boolean {
  const formula = new TwoSat(n);
  for (const [a, b] of clauses) formula.addClause(Math.abs(a) - 1, a > 0, Math.abs(b) - 1, b > 0);
  return formula.solve() !== undefined;
}
