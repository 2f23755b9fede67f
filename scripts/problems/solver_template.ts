import { type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  // <input> cpkit new puts the code that reads the input in place of these lines
  const n = input.int();
  out.line(n);
  // </input>
}

if (import.meta.main) run(solve);
