// Where a pattern matches a text, when an asterisk in either matches any letter.

import { type Reader, run, wildcardOccurrences, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const text = input.bytes(), pattern = input.bytes();
  const marks = new Uint8Array(text.length - pattern.length + 1);
  for (const start of wildcardOccurrences(text, pattern, "*")) marks[start] = 1;
  out.line(marks.join(""));
}

if (import.meta.main) run(solve);
