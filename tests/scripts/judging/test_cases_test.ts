import assert from "node:assert/strict";
import { splitsOf } from "../../../scripts/judging/test_cases.ts";
import { workspace } from "../../support/commands.ts";
import { assertRun, cases, jsSolver, judged, PATIENT } from "../../support/judging.ts";

Deno.test("the usual forms of a test case are among the guesses", () => {
  const forms = {
    "one line": ["1 2", "3 4", "5 6"],
    "a list": ["2\n1 2", "1\n7", "3\n4 5 6"],
    "an empty list": ["2\n1 2", "0\n", "3\n4 5 6"],
    "a tree": ["3\n1 2\n2 3", "1", "2\n1 2"],
    "a graph with values": ["3 1\n7 8 9\n1 2", "2 2\n5 5\n1 2\n2 1", "1 0\n4"],
    "a grid": ["2 3\n#..\n...", "1 1\n.", "3 1\n.\n#\n."],
    "a list, then queries": ["2\n8 9\n1\n1 2", "1\n9\n3\n1 1\n1 1\n1 1", "1\n7\n2\n1 1\n1 1"],
  };
  for (const [name, parts] of Object.entries(forms)) {
    const guesses = Array.from(splitsOf(`3\n${parts.join("\n")}\n`), ({ slice }) => slice(1, 2));
    assert.ok(guesses.includes(`1\n${parts[1]}\n`), name);
  }
  const [spaced] = splitsOf("2\n\n1 2\n\n3 4\n");
  assert.deepEqual([spaced.lineOf(1), spaced.slice(1, 2)], [5, "1\n3 4\n"]);
  for (const input of ["", "1\n5\n", "3\n1 2 3\n", "2 2\n1\n2\n", "999999999999\n1\n"]) {
    assert.deepEqual([...splitsOf(input)], [], input);
  }
});

/** A solver that prints, for each of `t` lists, what `body` makes of it as `a`. */
const each = (body: string, before = "") =>
  jsSolver(`${before}
  for (let t = input.int(); t--;) { const a = input.ints(input.int()); ${body} }`);
const RIGHT = "out.line(Math.max(...a));";
const ONE_BUG = "out.line(Math.max(...a.slice(0, 2)));";
const LEAK = ["out.line(best = Math.max(best, ...a));", "let best = 0;"] as const;

Deno.test("a WA names the first wrong test case, where the input has such", async () => {
  const input = "4\n1\n5\n2\n6 1\n3\n1 2 9\n1\n7\n", maxima = [input, "5\n6\n9\n7\n"];
  using folder = workspace({
    "solvers/bug.js": each(ONE_BUG),
    "solvers/leak.js": each(...LEAK),
    "solvers/rows.js": each("for (const x of a) out.line(x * (x !== 2));"),
    "solvers/sums.js": each("out.line(sum += a[0]);", "let sum = 0;"),
    ...cases({ one: maxima }, "samples/bug"),
    ...cases({ one: maxima }, "samples/leak"),
    ...cases({ one: [input, "5\n6\n1\n1\n2\n9\n7\n"] }, "samples/rows"),
    ...cases({ one: [input, "5\n11\n20\n27\n"] }, "samples/sums"),
  });
  const { stderr } = await judged(folder, ["--no-traps", ...PATIENT]);
  const [bug, leak, rows, sums] = stderr.split(/^(?=\w+ +WA)/m);
  assert.match(
    bug,
    /first wrong test case is 3 of 4, from line 6 of the input\n.*\n +1\n +3\n +1 2 9\n/,
  );
  assert.match(leak, /is 4 of 4, .*\n +Hint: it passes alone/);
  assert.match(rows, /is 3 of 4/);
  // Its lines depend on each other, and so are no test cases.
  assert.doesNotMatch(sums, /test case/);
});

Deno.test("stress cuts a failure down to its test case, and to those that it needs", async () => {
  using folder = workspace({
    "solvers/bug.js": each(ONE_BUG),
    "solvers/leak.js": each(...LEAK),
    "naive.js": each(RIGHT),
    "gen.ts": `export const generate = () => "5\\n1\\n2\\n1\\n5\\n2\\n4 1\\n3\\n1 2 9\\n1\\n9\\n";`,
  });
  const flags = ["--naive", "naive.js", "--gen", "gen.ts", "--no-traps", ...PATIENT];
  assertRun(await folder.run("stress", ["bug", ...flags]), 1, /Cut down to test case 4 of 5\n/);
  assert.equal(folder.read("samples/bug/stress-1.in"), "1\n3\n1 2 9\n");
  assert.equal(folder.read("samples/bug/stress-1.out"), "9\n");
  assertRun(await folder.run("stress", ["leak", ...flags]), 1, /test cases 2 to 3 of 5/);
  assert.equal(folder.read("samples/leak/stress-1.in"), "2\n1\n5\n2\n4 1\n");
});
