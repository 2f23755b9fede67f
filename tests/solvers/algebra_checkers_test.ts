import assert from "node:assert/strict";
import { Reader } from "../../mod.ts";

async function judgeOf(problem: string, input: string) {
  const { check } = await import(`../../samples/library_checker/${problem}/checker.ts`);
  return (output: string) =>
    check({ input: new Reader(input), output: new Reader(output) }) ?? "accepted";
}

Deno.test("the checker of linear equations takes any solution and basis, and no other", async () => {
  const judge = await judgeOf("system_of_linear_equations", "1 3  1 0 0  5");
  assert.equal(judge("2  5 7 7  0 1 1  0 2 1"), "accepted");
  assert.match(judge("-1"), /not 2/);
  assert.match(judge("2  4 7 7  0 1 1  0 2 1"), /does not solve/);
  assert.match(judge("2  5 7 7  1 1 1  0 2 1"), /not in the kernel/);
  assert.match(judge("2  5 7 7  0 1 1  0 2 2"), /dependent/);
  assert.match(judge("2  5 7 -7  0 1 1  0 2 1"), /no residue/);
  assert.equal((await judgeOf("system_of_linear_equations", "1 1  0  5"))("-1"), "accepted");
});

Deno.test("the checker of equations over bits takes any solution and basis, and no other", async () => {
  const judge = await judgeOf("system_of_linear_equations_mod_2", "1 3 100 1");
  assert.equal(judge("2 111 011 001"), "accepted");
  assert.match(judge("1 111 011"), /not 2/);
  assert.match(judge("2 011 011 001"), /does not solve/);
  assert.match(judge("2 111 111 001"), /not in the kernel/);
  assert.match(judge("2 111 011 011"), /dependent/);
  assert.match(judge("2 112 011 001"), /not 3 bits/);
  assert.equal((await judgeOf("system_of_linear_equations_mod_2", "1 1 0 1"))("-1"), "accepted");
});

Deno.test("the checker of intersections takes any basis, and nothing else", async () => {
  const judge = await judgeOf("intersection_of_f2_vector_spaces", "1  3 1 6 8  3 7 9 16");
  assert.equal(judge("2 14 9"), "accepted");
  assert.match(judge("1 7"), /not 2/);
  assert.match(judge("2 7 16"), /not in both/);
  assert.match(judge("2 7 7"), /dependent/);
});

Deno.test("the checker of primitive roots takes any, and nothing else", async () => {
  const judge = await judgeOf("primitive_root", "2 2 7");
  assert.equal(judge("1 5"), "accepted");
  assert.match(judge("1 2"), /no primitive root/);
  assert.match(judge("1 10"), /not in/);
});
