import assert from "node:assert/strict";
import { identify } from "../../../scripts/problems/names.ts";
import { isInteractive, takesAnyAnswer, toleranceIn } from "../../../scripts/statement/wording.ts";

Deno.test("the tolerance is the number in the sentence that allows an error", () => {
  const tolerances: [string, number | undefined][] = [
    ["N は 10^{-3} 以上。想定解との絶対誤差が 10^{-9} 以下であれば正解とする。", 1e-9],
    ["誤差は０．００１まで許容される", 0.001],
    ["Print it. It is correct when its absolute or relative error is at most 10^{- 4}.", 1e-4],
    ["The relative error must be at most 2 \\times 10^{-5}", 2e-5],
    ["An error of at most 1.0e-7 is accepted", 1e-7],
    ["The absolute difference of two points is at least 10^{-3}.", undefined],
    ["Print `error` if there is no correct answer below 10^9.", undefined],
  ];
  for (const [prose, tolerance] of tolerances) assert.equal(toleranceIn(prose), tolerance, prose);
});

Deno.test("interactive tasks, and tasks with many answers, are recognised", () => {
  assert.ok(isInteractive("この問題はインタラクティブな問題です。"));
  assert.ok(isInteractive("This is an interactive task, where"));
  assert.ok(!isInteractive("Takahashi runs an interactive museum."));
  assert.ok(takesAnyAnswer("If there are multiple solutions, you may print any of them."));
  assert.ok(isInteractive("After each line, you have to flush Standard Output."));
  assert.ok(!isInteractive("Five cards of one suit are a flush."));
  for (
    const prose of [
      "If several fit, any of them may be printed.",
      "Where two are best, you can output any.",
      "Print any way to seat them.",
      "The pairs may be printed in any order.",
      "7 would also be accepted.",
    ]
  ) assert.ok(takesAnyAnswer(prose), prose);
  assert.ok(!takesAnyAnswer("An absolute error of 10^{-6} is allowed. 0.50 is also accepted."));
  assert.ok(!takesAnyAnswer("Do the steps in any order, and do not print anything else."));
  assert.ok(!takesAnyAnswer("If any of them is even, print No."));
});

Deno.test("a URL gives a short name and a target", () => {
  const names = {
    "https://atcoder.jp/contests/abc234/tasks/abc234_h?lang=en": "abc234_h atcoder",
    "https://codeforces.com/contest/1700/problem/F2": "cf1700_f2 codeforces",
    "https://m1.codeforces.com/problemset/problem/1700/F2?locale=en": "cf1700_f2 codeforces",
    "https://codeforces.com/group/x/contest/5/problem/A": "cf5_a codeforces",
    "https://codeforces.com/gym/101991/problem/E": "gym101991_e codeforces",
    "https://judge.yosupo.jp/problem/aplusb": "yosupo_aplusb library-checker",
    "https://open.kattis.com/problems/backspace": "kattis_backspace node",
    "https://cses.fi/problemset/task/1068/": "cses_1068 node",
    "https://www.luogu.com.cn/problem/P1001": "luogu_p1001 node",
    "https://acm.timus.ru/problem.aspx?space=1&num=1000": "timus_1000 node",
    "https://vjudge.net/contest/123#problem/A": "vjudge_123_a node",
  };
  for (const [url, expected] of Object.entries(names)) {
    const { name, target } = identify(new URL(url));
    assert.equal(`${name} ${target}`, expected);
  }
});
