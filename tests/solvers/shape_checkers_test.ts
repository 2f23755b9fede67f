import assert from "node:assert/strict";
import { type Checker, Reader } from "../../mod.ts";
import * as closest from "../../samples/library_checker/closest_pair/checker.ts";
import * as furthest from "../../samples/library_checker/furthest_pair/checker.ts";
import * as substring from "../../samples/library_checker/longest_common_substring/checker.ts";
import * as manhattan from "../../samples/library_checker/manhattanmst/checker.ts";
import * as classes from "../../samples/library_checker/rooted_tree_isomorphism_classification/checker.ts";
import * as angles from "../../samples/library_checker/sort_points_by_argument/checker.ts";
import * as hull from "../../samples/library_checker/static_convex_hull/checker.ts";

const square = "4 0 0 2 0 2 2 0 2";
const cases: [Checker, input: string, output: string, verdict: RegExp][] = [
  [closest.check, `1 ${square}`, "3 2", /accepted/],
  [closest.check, `1 ${square}`, "0 2", /nearer/],
  [closest.check, `1 ${square}`, "1 1", /not two/],
  [furthest.check, `1 ${square}`, "3 1", /accepted/],
  [furthest.check, `1 ${square}`, "0 1", /further/],
  [furthest.check, `1 ${square}`, "0 4", /not two/],
  [substring.check, "abxcd cdab", "0 2 2 4", /accepted/],
  [substring.check, "abxcd cdab", "0 2 0 2", /differ/],
  [substring.check, "abxcd cdab", "0 1 2 3", /length 2/],
  [substring.check, "abxcd cdab", "0 2 2 5", /outside/],
  [manhattan.check, square, "6 3 2 0 3 1 2", /accepted/],
  [manhattan.check, square, "6 3 2 2 3 1 2", /no edge/],
  [manhattan.check, square, "6 0 2 0 3 1 2", /weigh 8/],
  [manhattan.check, square, "8 0 2 0 3 1 2", /least weight/],
  [classes.check, "4 0 0 1", "3 0 1 2 2", /accepted/],
  [classes.check, "4 0 0 1", "4 0 1 2 3", /parted/],
  [classes.check, "4 0 0 1", "2 0 0 1 1", /unlike/],
  [classes.check, "4 0 0 1", "4 0 1 2 2", /3 shapes/],
  [angles.check, square, "2 0 0 0 2 2 0 2", /accepted/],
  [angles.check, square, "0 0 2 2 2 0 0 2", /smaller angle/],
  [angles.check, square, "0 0 0 0 2 2 0 2", /not the given/],
  [hull.check, `1 ${square}`, "4 2 2 0 2 0 0 2 0", /accepted/],
  [hull.check, `1 ${square}`, "4 0 0 0 2 2 2 2 0", /not the next/],
  [hull.check, `1 ${square}`, "3 0 0 2 0 2 2", /4 corners/],
];

Deno.test("the checkers of points, substrings and subtrees tell right from wrong", () => {
  for (const [check, input, output, verdict] of cases) {
    const attempt = { input: new Reader(input), output: new Reader(output), expected: undefined };
    assert.match(String(check(attempt) ?? "accepted"), verdict);
  }
});
