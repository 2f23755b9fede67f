import assert from "node:assert/strict";
import { Reader } from "../../mod.ts";
import { check } from "../../samples/library_checker/static_range_mode_query/checker.ts";

Deno.test("the checker takes any mode of a range, and nothing else", () => {
  for (const known of ["7 2", undefined]) {
    const judge = (output: string) =>
      check({
        input: new Reader("6 1  7 1 7 1 3 3  0 5"),
        output: new Reader(output),
        expected: known === undefined ? undefined : new Reader(known),
      }) ?? "accepted";
    assert.equal(judge("1 2"), "accepted");
    assert.match(judge("3 1"), /count is 1, not 2/);
    assert.match(judge("3 2"), /occurs 1 times/);
  }
});
