import assert from "node:assert/strict";
import { Random } from "../../../mod.ts";

/** Registers a seeded test that runs `check` many times. */
export function repeated(name: string, runs: number, check: (random: Random) => void) {
  Deno.test(name, () => {
    const random = new Random(1);
    for (let run = 0; run < runs; run++) check(random);
  });
}

/** Points on a small grid, so that many are equal or on a line. */
export function grid(random: Random, n: number, reach = 3) {
  return random.array(n, () => random.ints(2, -reach, reach + 1));
}

/** The same, stretched by `scale` and then nudged, so that doubles cannot tell them from that. */
export function nearGrid(random: Random, n: number, scale = random.pick([1, 3e8, 1e11, 1e15])) {
  return grid(random, n).map((p) => p.map((x) => x * scale + random.int(0, 2)));
}

const way = (a, b) => [BigInt(b[0]) - BigInt(a[0]), BigInt(b[1]) - BigInt(a[1])];

export const cross = (a, b, c) => way(a, b)[0] * way(a, c)[1] - way(a, b)[1] * way(a, c)[0];
export const square = (a, b) => way(a, b)[0] ** 2n + way(a, b)[1] ** 2n;
export const sign = (x: bigint) => Math.sign(Number(x));

export function assertNear(actual: number, expected: number, error = 1e-9) {
  assert.ok(Math.abs(actual - expected) <= error, `${actual} is not ${expected}`);
}
