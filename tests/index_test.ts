import assert from "node:assert/strict";
import * as kit from "../mod.ts";

Deno.test("the library's index names every export", () => {
  const index = Deno.readTextFileSync(new URL("../docs/library.md", import.meta.url));
  const missing = Object.keys(kit).filter((name) => !new RegExp(`\`(new )?${name}\\b`).test(index));
  assert.deepEqual(missing, []);
});
