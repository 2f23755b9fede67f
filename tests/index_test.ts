import assert from "node:assert/strict";
import * as kit from "../mod.ts";

Deno.test("the library's pages name every export", () => {
  const docs = new URL("../docs/", import.meta.url);
  const pages = Array.from(
    Deno.readDirSync(new URL("library", docs)),
    ({ name }) => `library/${name}`,
  );
  const text = ["library.md", "io.md", ...pages].map((page) =>
    Deno.readTextFileSync(new URL(page, docs))
  ).join("\n");
  const missing = Object.keys(kit).filter((name) => !new RegExp(`\`(new )?${name}\\b`).test(text));
  assert.deepEqual(missing, []);
});
