import assert from "node:assert/strict";
import { HANG } from "../../support/judging.ts";
import { generator, problem, saved, solver, stress } from "./support.ts";

const FAULTS = {
  RE: "throw new Error('boom')",
  TLE: "for (;;);",
  MLE: "for (const kept = [];;) kept.push(new Uint8Array(2 ** 24).fill(1))",
};
for (const [verdict, fault] of Object.entries(FAULTS)) {
  Deno.test(`a solver's ${verdict} is caught`, {
    ignore: verdict === "MLE" && Deno.build.os !== "linux",
  }, async () => {
    using folder = problem({ "solvers/sum.ts": solver(`if (a.length > 3) ${fault}`) });
    const limits = verdict === "TLE" ? "--time-limit 1" : "--time-limit 60 --memory-limit 256";
    const report = await stress(folder, 1, limits);
    assert.match(report, new RegExp(`${verdict}: the solver is at fault`));
    if (verdict === "RE") assert.match(report, /boom[^]*solvers\/sum.ts:5/);
    assert.match(folder.read("samples/sum/stress-1.in"), /^4\n/);
  });
}

Deno.test("a fault in the naive solver, the generator or the checker is named", async () => {
  const faults: [string, string, RegExp][] = [
    ["naive", solver("if (a.length > 3) throw 1"), /RE: the naive solver is at fault/],
    ["naive", solver(`if (a.length > 3) ${HANG}`), /TLE: the naive solver is[^]*--max-size/],
    ["naive", "export function solve( {", /Cannot compile .*naive.ts/],
    [
      "gen",
      generator("if (size > 3) random.int(1, 1)"),
      /generator is at fault.*size 4[^]*gen.ts:3/,
    ],
    ["gen", generator(`if (size > 3) ${HANG}`), /generator is at fault[^]*time limit/],
    ["gen", generator("return [1]"), /generator is at fault[^]*must return a string/],
    ["gen", "export const make = () => '1 1';", /must export generate/],
    ["checker", "export const check = () => { throw 1 };", /FAIL: the checker is at fault/],
  ];
  await Promise.all(faults.map(async ([name, source, blame]) => {
    using folder = problem({ [`samples/sum/${name}.ts`]: source });
    assert.match(await stress(folder, 2), blame);
    assert.deepEqual(saved(folder), []);
  }));
});

Deno.test("a naive solver that never prints is named, but one empty answer is an answer", async () => {
  const idle = solver().replace(/if \(import.*/, "");
  using folder = problem({ "samples/sum/naive.ts": idle });
  const named = /naive solver is at fault: samples.sum.naive\.ts prints nothing/;
  assert.match(await stress(folder, 2), named);
  folder.write({ "solvers/sum.ts": idle });
  assert.match(await stress(folder, 2, "--cases 2"), named);
  assert.deepEqual(saved(folder), []);
  folder.write({
    "solvers/sum.ts": solver(),
    "samples/sum/naive.ts": solver("if (a.length < 2) return"),
  });
  assert.match(await stress(folder, 1), /WA: the solver is at fault/);
});
