import assert from "node:assert/strict";
import { maxPlusConvolution, minPlusConvolution, Random } from "../../../mod.ts";

Deno.test("min-plus and max-plus find the best pair, whatever is convex or missing", () => {
  const random = new Random(1), none = () => random.array(random.int(0, 3), () => Infinity);
  const factor = () => {
    const n = random.int(0, 20), terms = random.ints(n, -9, 9);
    if (random.int(0, 2)) return terms.map((x) => random.int(0, 1 + n % 3) ? Infinity : x);
    let total = 0;
    return [...none(), ...terms.sort((x, y) => x - y).map((slope) => total += slope), ...none()];
  };
  const negated = (terms: number[]) => terms.map((x) => 0 - x);
  const wide = (terms: number[]) => terms.map((x) => isFinite(x) ? BigInt(x) << 64n : x);
  for (let run = 0; run < 600; run++) {
    const a = factor(), b = factor();
    const best = new Array<number>(a.length && b.length && a.length + b.length - 1).fill(Infinity);
    a.forEach((x, i) => b.forEach((y, j) => best[i + j] = Math.min(best[i + j], x + y)));
    assert.deepEqual([...minPlusConvolution(a, b.values())], best);
    assert.deepEqual([...maxPlusConvolution(negated(a), negated(b))], negated(best));
    assert.deepEqual([...minPlusConvolution(wide(a), wide(b))], wide(best));
  }
});

Deno.test("min-plus refuses what it would round, or take too long over", () => {
  assert.throws(() => minPlusConvolution([2 ** 52], [2 ** 52]), /bigint/);
  for (const term of [NaN, -Infinity, undefined!]) {
    assert.throws(() => minPlusConvolution([term], [1]));
  }
  const jagged = new Int32Array(100_001).fill(1, 1, 2);
  assert.throws(() => minPlusConvolution(jagged, jagged), /neither is convex/);
});
