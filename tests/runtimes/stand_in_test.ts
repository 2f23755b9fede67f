import { assertRun, JS_SUM, jsProblem, unwatched } from "../support/judging.ts";

const node12 = Deno.env.get("CPKIT_NODE12");

Deno.test("the node target is judged on Node 12 itself", { ignore: !node12 }, async () => {
  using folder = jsProblem(JS_SUM);
  assertRun(await unwatched(folder, ["a", "--target", "node", "--runtime", node12!]), 0, /"AC"/);
});
