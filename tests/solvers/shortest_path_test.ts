import assert from "node:assert/strict";
import { Reader } from "../../mod.ts";
import { check } from "../../samples/library_checker/shortest_path/checker.ts";

Deno.test("the shortest_path checker takes any shortest path, and nothing else", () => {
  const verdict = (output: string) =>
    check({
      input: new Reader("4 6 0 3  0 1 1  1 3 1  0 2 1  2 3 1  0 3 5  1 0 0"),
      output: new Reader(output),
      expected: new Reader("2"),
    });
  assert.equal(verdict("2 2  0 1  1 3"), undefined);
  assert.equal(verdict("2 2  0 2  2 3"), undefined);
  for (
    const wrong of ["-1", "2 1  0 3", "2 1  0 1", "2 2  0 1  2 3", "2 2  0 1  1 2", "2 2  0 1  1 0"]
  ) {
    assert.equal(typeof verdict(wrong), "string", wrong);
  }
});
