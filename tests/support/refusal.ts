import assert from "node:assert/strict";
import { finish } from "./commands.ts";

/** Checks that a solver, run with no permission, refuses each input with one line that matches. */
export async function assertRefuses(solver: string, cases: Record<string, RegExp>) {
  const args = ["run", "--quiet", import.meta.resolve(`../../solvers/${solver}.ts`)];
  for (const [input, cause] of Object.entries(cases)) {
    const streams = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
    const child = new Deno.Command(Deno.execPath(), { args, ...streams }).spawn();
    const { code, stdout, stderr } = await finish(child, input);
    assert.deepEqual([code, stdout], [1, ""]);
    assert.match(stderr, /^Cannot .*\n$/);
    assert.match(stderr, cause);
  }
}
