import assert from "node:assert/strict";
import * as kit from "../../../mod.ts";
import { assertNear, cross, grid, nearGrid, repeated, sign, square } from "./support.ts";

const { pointDistance: distance, range } = kit;
const between = (a, b, t: number) => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];
const lineOf = (random: kit.Random) => {
  const [a, b] = grid(random, 2);
  return `${a}` === `${b}` ? lineOf(random) : [a, b];
};
const circleOf = (random: kit.Random) => ({ center: grid(random, 1)[0], radius: random.int(0, 6) });

function least(f: (t: number) => number) {
  let l = 0, r = 1;
  for (let i = 0; i < 40; i++) {
    f(l + (r - l) * 0.49) < f(l + (r - l) * 0.51) ? r = l + (r - l) * 0.51 : l += (r - l) * 0.49;
  }
  return f(l);
}

repeated("distances of segments agree with searching along them", 150, (random) => {
  const [a, b, c, d] = grid(random, 4, 2),
    toSegment = (p) => least((t) => distance(p, between(a, b, t)));
  const gap = least((t) => toSegment(between(c, d, t)));
  assertNear(kit.distanceToSegment(c, a, b), toSegment(c));
  assertNear(kit.segmentDistance(a, b, c, d), gap, 1e-7);
  assert.equal(kit.segmentsIntersect(a, b, c, d), gap < 1e-6);
  assert.equal(kit.onSegment(c, a, b), toSegment(c) < 1e-6);
});

repeated("crossings and projections lie on their lines", 200, (random) => {
  const [a, b] = lineOf(random), [c, d] = lineOf(random), p = kit.lineIntersection(a, b, c, d);
  assert.equal(p === undefined, cross(a, b, c) === cross(a, b, d));
  if (p) assertNear(kit.distanceToLine(p, a, b) + kit.distanceToLine(p, c, d), 0);
  const foot = kit.projectOnLine(c, a, b);
  assertNear(kit.distanceToLine(foot, a, b), 0);
  assertNear(distance(c, foot), Math.abs(Number(cross(a, b, c))) / distance(a, b));
});

repeated("the points in a polygon give its area by Pick's theorem", 80, (random) => {
  const spokes = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
  const polygon = spokes.map((p) => between([0, 0], p, random.int(random.pick([1, 3]), 4)));
  if (random.chance(0.5)) polygon.reverse();
  const places = range(81).map((i) => kit.locateInPolygon([i % 9 - 4, (i / 9 | 0) - 4], polygon));
  const area = kit.count(places, "inside") + kit.count(places, "boundary") / 2 - 1;
  assert.equal(kit.polygonArea(polygon), area);
  assertNear(kit.polygonArea(polygon.map((p) => p.map((x) => x / 10 + 1000))), area / 100);
  assert.equal(kit.isConvex(polygon), kit.polygonArea(kit.convexHull(polygon)) === area);
  assert.equal(kit.isConvex([[0, 3], [2, -3], [-3, 1], [3, 1], [-2, -3]]), false);
});

repeated("halfPlaneIntersection agrees with cutting a box", 600, (random) => {
  const lines = random.array(random.int(0, 7), () => lineOf(random));
  const box = [[-999, -999], [999, -999], [999, 999], [-999, 999]];
  if (random.chance(0.3)) {
    lines.push(
      ...range(4).map((i) => [box[i], box[(i + 1) % 4]].map((p) => p.map((x) => x / 333))),
    );
  }
  const part = lines.reduce((polygon, [a, b]) => kit.cutPolygon(polygon, a, b), box);
  const area = kit.polygonArea(part), open = part.flat().some((x) => Math.abs(x) > 998);
  if (area > 1e-7 && open) return assert.throws(() => kit.halfPlaneIntersection(lines), /no bound/);
  const corners = kit.halfPlaneIntersection(lines);
  assertNear(kit.signedDoubleArea(corners) / 2, area, 1e-7);
  assert.equal(corners.length > 0, area > 1e-7);
});

repeated("circles meet lines and circles where they should", 400, (random) => {
  const first = circleOf(random), second = circleOf(random), [a, b] = lineOf(random);
  const { center: p, radius: r } = first, { center: q, radius: s } = second;
  const onLine = kit.circleLineIntersections(first, a, b), d = Number(square(p, q));
  assert.equal(onLine.length, 1 + sign(BigInt(r * r) * square(a, b) - cross(a, b, p) ** 2n));
  for (const x of onLine) assertNear(Math.abs(distance(x, p) - r) + kit.distanceToLine(x, a, b), 0);
  assert.equal(
    kit.locateInCircle(q, first),
    ["inside", "boundary", "outside"][1 + Math.sign(d - r * r)],
  );
  if (d === 0 && r === s) {
    return assert.throws(() => kit.circleIntersections(first, second), /one circle/);
  }
  const outer = Math.sign(d - (r + s) ** 2), inner = Math.sign(d - (r - s) ** 2);
  const shared = kit.circleIntersections(first, second),
    tangents = kit.commonTangents(first, second);
  assert.equal(shared.length, 1 - outer * inner);
  assert.equal(tangents.length, r && s ? 2 + outer + inner : r || s ? 1 + inner : 1);
  for (const [x, y] of [...shared.map((x) => [x, x]), ...tangents]) {
    assertNear(Math.abs(distance(x, p) - r) + Math.abs(distance(y, q) - s), 0);
    if (distance(x, y) < 1e-6) continue;
    assertNear(kit.distanceToLine(p, x, y), r);
    assertNear(kit.distanceToLine(q, x, y), s);
  }
});

repeated("circleOverlap agrees with adding strips", 60, (random) => {
  const circles = [circleOf(random), circleOf(random)];
  let area = 0;
  for (let x = -8 + 1 / 128; x < 8; x += 1 / 64) {
    const ends = (way: number) =>
      circles.map(({ center, radius }) =>
        center[1] + way * Math.sqrt(radius ** 2 - (x - center[0]) ** 2)
      );
    area += Math.max(Math.min(...ends(1)) - Math.max(...ends(-1)), 0) / 64 || 0;
  }
  assertNear(kit.circleOverlap(...circles), area, 0.01);
});

repeated("enclosingCircle agrees with trying each pair and triple", 100, (random) => {
  const points = grid(random, random.int(1, 8)),
    { center, radius, boundary } = kit.enclosingCircle(points);
  const centers = points.flatMap((a) =>
    points.flatMap((b) =>
      points.map((c) => kit.circumcircle(a, b, c)?.center ?? between(a, b, 0.5))
    )
  );
  assertNear(
    radius,
    Math.min(...centers.map((c) => Math.max(...points.map((p) => distance(c, p))))),
  );
  assert.deepEqual(
    boundary,
    range(points.length).filter((i) => distance(center, points[i]) > radius - 1e-9),
  );
});

repeated("the boundary of an enclosing circle is exact at any scale", 16, (random) => {
  const points = nearGrid(random, random.pick([9, 200])),
    { boundary } = kit.enclosingCircle(points);
  for (
    const form of [
      (x) => BigInt(x) * 10n ** 9n + 1n,
      (x) => BigInt(x) + 10n ** 17n,
      (x) => BigInt(x) << 600n,
      (x) => x / 2 ** 540,
    ]
  ) assert.deepEqual(kit.enclosingCircle(points.map((p) => p.map(form))).boundary, boundary);
});

repeated("the enclosing circle of many points is that of their hull", 6, (random) => {
  const points = grid(random, random.pick([151, 9000]), random.pick([9, 1e6]));
  const circle = kit.enclosingCircle(points), hull = kit.convexHull(points);
  const expected = kit.enclosingCircle(hull).boundary.map((i) => `${hull[i]}`);
  assert.deepEqual(new Set(circle.boundary.map((i) => `${points[i]}`)), new Set(expected));
});

Deno.test("a point near the origin keeps its digits on a line through far points", () => {
  const far = 10n ** 18n, upright = [[3, 1], [3, 2]];
  assert.deepEqual(kit.lineIntersection([-far, -far], [far, far + 2n], ...upright), [3, 4]);
  assert.deepEqual(kit.lineIntersection([-1e15, 0.5], [1e15 + 1, 0.5], ...upright), [3, 0.5]);
  assert.deepEqual(kit.projectOnLine([0.25, 2], [-1e15, 0], [1e15 + 1, 0]), [0.25, 0]);
  assert.deepEqual(kit.projectOnLine([1, 4], [-far, -far], [far, far]), [2.5, 2.5]);
  const chord = kit.circleLineIntersections({ center: [0, 0], radius: 1 }, [-1e9, 0.5], [1e9, 0.5]);
  chord.forEach(([x], i) => assertNear(x, (2 * i - 1) * Math.sqrt(0.75), 1e-14));
  assert.equal(chord.length, 2);
  const box = [[-1e15, -1e15], [1e15, -1e15], [1e15, 1e15], [-1e15, 1e15]];
  assert.deepEqual(kit.cutPolygon(box, [0, 0.3], [1, 0.3])[0], [1e15, 0.3]);
});

Deno.test("a distance survives squares that overflow or underflow", () => {
  const far = 10n ** 200n;
  assertNear(distance([0, 0], [3n * far, 4n * far]) / 1e200, 5);
  assertNear(distance([0, 0], [3e-200, 4e-200]) * 1e200, 5);
  assert.equal(distance([far, 1], [far, 1]), 0);
});
