import assert from "node:assert/strict";
import * as kit from "../../../mod.ts";
import { assertNear, cross, grid, nearGrid, repeated, sign, square } from "./support.ts";

const ORIGIN = [0, 0];

repeated("predicates are exact for integers, reals and bigints", 1500, (random) => {
  const points = nearGrid(random, 4), [a, b, c, d] = points;
  for (const form of [Number, (x) => x / 2 ** 70, (x) => BigInt(x) * 10n ** 9n]) {
    const [p, q, r, s] = points.map((point) => point.map(form));
    assert.equal(kit.orientation(p, q, r), sign(cross(a, b, c)));
    assert.equal(kit.compareDistances(p, q, r, s), sign(square(a, b) - square(c, d)));
  }
});

repeated("products are exact or throw", 600, (random) => {
  const [a, b, c] = nearGrid(random, 3, random.pick([5, 30_000_001, 1e9 + 7]));
  const dot = (square(ORIGIN, a) + square(ORIGIN, b) - square(a, b)) / 2n;
  const area = (p, q) => kit.signedDoubleArea([p, q, c]);
  for (
    const [f, expected] of [[kit.crossProduct, cross(ORIGIN, a, b)], [kit.dotProduct, dot], [
      kit.squaredDistance,
      square(a, b),
    ], [area, cross(a, b, c)]]
  ) {
    assert.equal(f(a.map(BigInt), b), expected);
    if (Number.isSafeInteger(Number(expected))) assert.equal(f(a, b), Number(expected));
    else assert.throws(() => f(a, b), /as bigints/);
  }
});

repeated("sortByAngle agrees with atan2, and is exact beyond it", 40, (random) => {
  const angles = (points) => points.map(([x, y]) => Math.atan2(y, x).toFixed(9)).map(Number);
  const points = grid(random, 20), far = grid(random, 80).map((p) => p.map((x) => x + 1e9));
  assert.deepEqual(angles(kit.sortByAngle(new Set(points))), kit.sort(angles(points)));
  kit.sortByAngle(far);
  for (let i = 1; i < far.length; i++) assert.ok(cross(ORIGIN, far[i - 1], far[i]) >= 0n);
});

repeated("sortByAngle agrees with compareAngles, in clusters and at any scale", 60, (random) => {
  const form = random.pick([Number, (x) => x / 2 ** 1000, BigInt, (x) => BigInt(x) << 1100n]);
  const points = nearGrid(random, random.pick([5, 17, 600]), random.pick([1, 3e8, 1e15]));
  const given = points.map((p) => p.map(form)), places = new Map(given.map((p, i) => [p, i]));
  const sorted = kit.sortByAngle(given).map((p) => points[places.get(p)]);
  assert.equal(new Set(sorted).size, points.length);
  for (let i = 1; i < sorted.length; i++) assert(kit.compareAngles(sorted[i - 1], sorted[i]) <= 0);
});

repeated("the closest and furthest pairs agree with trying all", 200, (random) => {
  const points = nearGrid(random, random.int(2, 16));
  const all = kit.sort(points.flatMap((p, i) => points.slice(0, i).map((q) => square(p, q))));
  for (const [find, best] of [[kit.closestPair, all[0]], [kit.furthestPair, all.at(-1)]]) {
    const [i, j] = find(points);
    assert.deepEqual([i < j, square(points[i], points[j])], [true, best]);
    assert.equal(find([ORIGIN]), undefined);
  }
});

repeated("a hull turns left and holds every point", 200, (random) => {
  const points = nearGrid(random, random.int(1, 14)),
    hull = kit.convexHull(points),
    n = hull.length;
  assert.deepEqual(hull[0], kit.min(points));
  hull.forEach((a, i) => {
    assert.ok(n < 3 || cross(a, hull[(i + 1) % n], hull[(i + 2) % n]) > 0n);
    for (const p of points) assert.ok(cross(a, hull[(i + 1) % n], p) >= 0n);
  });
  const rim = points.filter((p) => kit.locateInPolygon(p, hull) === "boundary");
  const full = kit.convexHull(points, { collinear: true });
  assert.deepEqual(full.map(String).sort(), [...new Set(rim.map(String))].sort());
  assert.equal(kit.isConvex(full), n > 2);
  assert.deepEqual(kit.convexHull(points.map((p) => p.map(BigInt))).map(String), hull.map(String));
});

repeated("calipers and searches in a hull agree with trying each edge", 150, (random) => {
  const points = grid(random, random.int(1, 12)), hull = kit.convexHull(points);
  const widths = hull.map((a, i) => {
    const b = hull[(i + 1) % hull.length];
    return Math.max(...points.map((p) => Number(cross(a, b, p)))) / (kit.pointDistance(a, b) || 1);
  });
  assertNear(kit.minimumWidth(points), Math.min(...widths));
  for (const p of grid(random, 20, 4)) {
    assert.equal(kit.locateInHull(p, hull), kit.locateInPolygon(p, hull));
  }
});

repeated("manhattanSpanningTree agrees with the complete graph", 150, (random) => {
  const n = random.int(0, 50), points = grid(random, n, random.pick([2, 50]));
  const weigh = (
    [i, j],
  ) => [i, j, Math.abs(points[i][0] - points[j][0]) + Math.abs(points[i][1] - points[j][1])];
  const { weight, edges } = kit.manhattanSpanningTree(points);
  const pairs = points.flatMap((_, j) => kit.range(j).map((i) => weigh([i, j])));
  assert.equal(weight, kit.minimumSpanningTree(n, pairs).weight);
  assert.equal(weight, kit.minimumSpanningTree(n, edges.map(weigh)).weight);
  const lengths = edges.map((edge) => weigh(edge)[2]);
  assert.deepEqual(lengths, lengths.toSorted((a, b) => a - b));
  assert.deepEqual([edges.length, edges.every(([i, j]) => i < j)], [Math.max(n - 1, 0), true]);
  assert.throws(() => kit.manhattanSpanningTree([...points, [5e15, -5e15]]), /exact/);
});

repeated("TriangleCounter agrees with testing each point", 120, (random) => {
  const corners = grid(random, 7), points = grid(random, random.pick([5, 30]));
  const counter = new kit.TriangleCounter(corners, points);
  for (const indices of random.array(20, () => random.ints(3, 0, 7))) {
    const [a, b, c] = indices.map((i) => corners[i]);
    const inside = (p) =>
      Math.abs(sign(cross(a, b, p)) + sign(cross(b, c, p)) + sign(cross(c, a, p))) === 3;
    assert.equal(counter.count(...indices), points.filter(inside).length);
  }
});

Deno.test("what is no line or hull is refused", () => {
  assert.throws(() => kit.projectOnLine([1, 1], ORIGIN, ORIGIN), /two points are one/);
  assert.throws(() => kit.locateInHull(ORIGIN, [ORIGIN, [0, 1], [1, 0]]), /turn left/);
});
