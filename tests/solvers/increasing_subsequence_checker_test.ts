import assert from "node:assert/strict";
import { Reader } from "../../mod.ts";
import { check } from "../../samples/library_checker/longest_increasing_subsequence/checker.ts";

Deno.test("the checker takes any longest increasing subsequence, and nothing else", () => {
  for (const known of ["3 2 4 5", undefined]) {
    const judge = (output: string) =>
      check({
        input: new Reader("6 5 2 2 8 6 7"),
        output: new Reader(output),
        expected: known === undefined ? undefined : new Reader(known),
      }) ?? "accepted";
    assert.equal(judge("3 1 4 5"), "accepted");
    assert.match(judge("2 4 5"), /length is 2, not 3/);
    assert.match(judge("3 1 2 4"), /do not increase/);
    assert.match(judge("3 1 4 3"), /follows/);
    assert.match(judge("3 1 4 6"), /out of range/);
  }
});
