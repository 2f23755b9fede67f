// Values that satisfy clauses of two literals.

import { type Reader, run, TwoSat, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  input.words(2); // "p cnf"
  const n = input.int(), m = input.int(), formula = new TwoSat(n);
  for (let i = 0; i < m; i++) {
    const a = input.int(), b = input.int();
    input.int(); // The 0 that ends a clause.
    formula.addClause(Math.abs(a) - 1, a > 0, Math.abs(b) - 1, b > 0);
  }
  const values = formula.solve();
  out.line("s", values ? "SATISFIABLE" : "UNSATISFIABLE");
  if (values) out.line("v", values.map((value, i) => value ? i + 1 : -(i + 1)), 0);
}

if (import.meta.main) run(solve);
