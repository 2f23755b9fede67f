// @ts-nocheck: the workloads have no annotations, and `deno bench` checks types.
import * as kit from "../../../mod.ts";
import { small } from "./small.ts";

// The plain ways trust doubles, which is sound only because these coordinates are small.
const points = (random: kit.Random) =>
  random.distinct(5, 0, 1e6).map((i) => [i % 1000, i / 1000 | 0]);
const cross = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
const square = (a, b) => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2;
const squares = (ps) => ps.flatMap((p, i) => ps.slice(0, i).map((q) => square(p, q)));
const edges = (ps) => ps.map((p, i) => [p, ps[(i + 1) % ps.length]]);
const circles = (ps) => ps.slice(0, 2).map((center) => ({ center, radius: 300 }));

function hull(ps: number[][]) {
  const sorted = ps.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [sorted, sorted.toReversed()].flatMap((row) => {
    const chain = [];
    for (const p of row) {
      while (chain.length > 1 && cross(chain.at(-2), chain.at(-1), p) <= 0) chain.pop();
      chain.push(p);
    }
    return chain.slice(1);
  });
}

function cut(polygon: number[][], [a, b]: number[][]) {
  return edges(polygon).flatMap(([p, q]) => {
    const s = cross(a, b, p), t = cross(a, b, q), kept = s >= 0 ? [p] : [];
    return s * t < 0 ? [...kept, p.map((x, i) => x + (q[i] - x) * s / (s - t))] : kept;
  });
}

small(
  "convexHull",
  points,
  (ps, hold) => hold(kit.convexHull(ps)).length,
  (ps, hold) => hold(hull(ps)).length,
);

for (const [find, best] of [[kit.closestPair, Math.min], [kit.furthestPair, Math.max]]) {
  small(
    find.name,
    points,
    (ps) => square(...find(ps).map((i) => ps[i])),
    (ps) => best(...squares(ps)),
  );
}

small(
  "sortByAngle",
  points,
  (ps, hold) => hold(kit.sortByAngle(ps.slice())).length,
  (ps, hold) => hold(ps.toSorted((a, b) => cross([0, 0], b, a))).length,
);

small(
  "segmentsIntersect",
  points,
  ([a, b, c, d]) => +kit.segmentsIntersect(a, b, c, d),
  ([a, b, c, d]) => +(cross(a, b, c) * cross(a, b, d) <= 0 && cross(c, d, a) * cross(c, d, b) <= 0),
);

small(
  "signedDoubleArea",
  points,
  (ps) => kit.signedDoubleArea(ps),
  (ps) => edges(ps).reduce((sum, [p, q]) => sum + cross(ps[0], p, q), 0),
);

small(
  "cutPolygon",
  points,
  (ps) => kit.cutPolygon(ps.slice(2), ps[0], ps[1]).length,
  (ps) => cut(ps.slice(2), ps).length,
);

small(
  "halfPlaneIntersection",
  (random) => edges(hull(points(random))),
  (lines) => +(kit.halfPlaneIntersection(lines).length > 0),
  (lines) => +(lines.reduce(cut, [[-1, -1], [1e4, -1], [-1, 1e4]]).length > 0),
);

small(
  "circleIntersections",
  points,
  (ps) => kit.circleIntersections(...circles(ps)).length,
  ([a, b]) => {
    const room = 300 ** 2 / square(a, b) - 0.25, x = b[0] - a[0], y = b[1] - a[1];
    return (room < 0 ? [] : [...new Set([-Math.sqrt(room), Math.sqrt(room)])]).map((
      t,
    ) => [a[0] + x / 2 - y * t, a[1] + y / 2 + x * t]).length;
  },
);

small("enclosingCircle", points, (ps) => Math.round(kit.enclosingCircle(ps).radius), (ps) => {
  let most = Math.max(...squares(ps)) / 4;
  for (const [a, b, c] of kit.combinations(ps, 3)) {
    const [x, y, z] = [square(a, b), square(b, c), square(c, a)];
    if (2 * Math.max(x, y, z) < x + y + z) {
      most = Math.max(most, x * y * z / 4 / cross(a, b, c) ** 2);
    }
  }
  return Math.round(Math.sqrt(most));
});

small("manhattanSpanningTree", points, (ps) => kit.manhattanSpanningTree(ps).weight, (ps) => {
  const rest = ps.slice(1), joined = [ps[0]];
  let weight = 0;
  while (rest.length > 0) {
    const gaps = rest.map((p) =>
      Math.min(...joined.map((q) => Math.abs(p[0] - q[0]) + Math.abs(p[1] - q[1])))
    );
    weight += Math.min(...gaps);
    joined.push(...rest.splice(gaps.indexOf(Math.min(...gaps)), 1));
  }
  return weight;
});

small(
  "TriangleCounter",
  points,
  (ps, hold) => hold(new kit.TriangleCounter(ps.slice(2), ps)).count(0, 1, 2),
  (ps, hold) => {
    const sides = hold(edges(ps.slice(2)));
    return ps.filter((p) =>
      Math.abs(sides.reduce((sum, [a, b]) => sum + Math.sign(cross(a, b, p)), 0)) === 3
    ).length;
  },
);
