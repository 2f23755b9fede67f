import assert from "node:assert/strict";

Deno.test("natural uses get the right types, without casts", async () => {
  const args = ["check", "--quiet", import.meta.resolve("./typed_uses.ts")];
  const { success, stderr } = await new Deno.Command(Deno.execPath(), { args }).output();
  assert.ok(success, new TextDecoder().decode(stderr));
});
