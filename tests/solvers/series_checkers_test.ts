import assert from "node:assert/strict";
import { type Checker, Reader } from "../../mod.ts";
import * as recurrence from "../../samples/library_checker/find_linear_recurrence/checker.ts";
import * as residue from "../../samples/library_checker/sqrt_mod/checker.ts";
import * as series from "../../samples/library_checker/sqrt_of_formal_power_series/checker.ts";

const cases: [Checker, input: string, output: string, verdict: RegExp][] = [
  [residue.check, "3 2 7 2 7 3 7", "3 4 -1", /accepted/],
  [residue.check, "1 2 7", "2", /no root/],
  [residue.check, "1 2 7", "10", /no root/],
  [residue.check, "1 2 7", "-1", /has a root/],
  [residue.check, "1 0 7", "-1", /has a root/],
  [series.check, "4 0 0 4 4", "0 2 1 77", /accepted/],
  [series.check, "2 0 4", "-1", /accepted/],
  [series.check, "2 3 4", "-1", /accepted/],
  [series.check, "4 0 0 4 4", "-1", /there is a root/],
  [series.check, "4 0 0 4 4", "0 2 2 0", /term 3/],
  [series.check, "1 4", "-2", /no residue/],
  [recurrence.check, "3 0 1 2", "2 2 77", /accepted/],
  [recurrence.check, "3 0 1 2", "3 0 0 0", /is 2, not 3/],
  [recurrence.check, "3 0 1 2", "2 1 1", /term 2/],
  [recurrence.check, "3 0 1 2", "2 2 -1", /no residue/],
];

Deno.test("the checkers of roots and recurrences tell right from wrong", () => {
  for (const [check, input, output, verdict] of cases) {
    const attempt = { input: new Reader(input), output: new Reader(output), expected: undefined };
    assert.match(String(check(attempt) ?? "accepted"), verdict);
  }
});
