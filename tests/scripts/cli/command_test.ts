import assert from "node:assert/strict";
import { paintFor } from "../../../scripts/cli/colour.ts";
import { runCommand, startCommand } from "../../support/commands.ts";
import { assertRun } from "../../support/judging.ts";

Deno.test("a bad flag or operand is one line, and status 2", async () => {
  const faults: [string, string[], RegExp][] = [
    ["test_samples", ["--frobnicate"], /frobnicate/],
    ["test_samples", ["--jobs", "0"], /--jobs "0": it is not an integer from 1 up/],
    ["test_samples", ["--time-limit", "2s"], /not a number of seconds/],
    ["test_samples", ["--tolerance="], /not a number/],
    ["test_samples", ["--target", "topcoder"], /one of atcoder, /],
    ["test_samples", ["maze", "--samples", "nowhere"], /no such folder/],
    ["explain", [], /too few operands/],
    ["run", ["a", "b"], /too many operands/],
  ];
  for (const [script, args, cause] of faults) {
    assertRun(await runCommand(script, args), 2, cause, /^Cannot .*\n$/);
  }
});

Deno.test("--help lists the flags", async () => {
  assertRun(await runCommand("bundle", ["--help"]), 0, /-o, --output FILE/, /--no-verify/);
});

Deno.test("a closed pipe ends a command quietly", async () => {
  for (const args of [["--help"], ["doc", "sort"]]) {
    const child = startCommand("cpkit", args);
    await Promise.all([child.stdin.close(), child.stdout.cancel()]);
    assert.equal(await new Response(child.stderr).text(), "");
    // On Deno 2.9 `console.log` ignores a closed pipe, so the command runs to its end.
    assert.match(`${(await child.status).code}`, /^(141|0)$/);
  }
});

Deno.test("colour is for terminals alone", () => {
  assert.equal(paintFor({ isTerminal: () => false })("red", "x"), "x");
  assert.equal(
    paintFor({ isTerminal: () => true })("red", "x"),
    Deno.noColor ? "x" : "\x1b[31mx\x1b[0m",
  );
});
