import assert from "node:assert/strict";
import * as geometry from "../../../algorithms/geometry/mod.ts";

const [a, b, c, d] = [[0, 0], [9, 0], [9, 8], [0, 7]], p = [5, 2], hull = [a, b, c, d];
const circle = { center: [1, 1], radius: 2 }, other = { center: [2, 3], radius: 2 };

// A good call of each function, by its arguments.
const CALLS = [
  [[b, c], "crossProduct dotProduct squaredDistance pointDistance compareAngles"],
  [[p, a, b], "orientation onSegment projectOnLine distanceToLine distanceToSegment circumcircle"],
  [[a, b, c, d], "compareDistances segmentsIntersect lineIntersection segmentDistance"],
  [[hull], "sortByAngle convexHull closestPair furthestPair minimumWidth oppositeCorners"],
  [[hull], "enclosingCircle manhattanSpanningTree polygonArea signedDoubleArea isConvex"],
  [[p, hull], "locateInPolygon locateInHull"],
  [[hull, p, c], "cutPolygon"],
  [[[[a, b], [b, c], [c, a]]], "halfPlaneIntersection"],
  [[p, circle], "locateInCircle"],
  [[circle, a, b], "circleLineIntersections"],
  [[circle, other], "circleIntersections commonTangents circleOverlap"],
].flatMap(([args, names]) => names.split(" ").map((name) => [name, args]));

// Copies of `value`, each with one of its points replaced by `bad`.
function spoiled(value, bad) {
  if (value.center) return [{ ...value, center: bad }, bad];
  if (typeof value[0] === "number") return [bad];
  return value.flatMap((item, i) => spoiled(item, bad).map((copy) => value.with(i, copy)));
}

Deno.test("every function refuses what is no point, in every place", () => {
  const untried = Object.keys(geometry).filter((name) => !CALLS.some(([each]) => each === name));
  assert.deepEqual(untried, ["TriangleCounter"]);
  const bads = [[1, 2, 3], [1], [1, NaN], [null, 1], ["1", 2], [1e18, 0], { x: 1, y: 2 }, "12", 5];
  for (const [name, args] of CALLS) {
    for (const given of [...bads, undefined].flatMap((bad) => spoiled(args, bad))) {
      assert.throws(() => geometry[name](...given), /Cannot/, `${name} ${JSON.stringify(given)}`);
    }
  }
});

Deno.test("every function refuses an extra or a missing argument, but serves map", () => {
  for (const [name, args] of CALLS) {
    const f = geometry[name], result = f(...structuredClone(args));
    assert.throws(() => f(...args, [5, 5]), /Cannot/, name);
    assert.throws(() => f(...args.slice(0, -1)), /Cannot/, name);
    if (args.length === 1) assert.deepEqual(structuredClone(args).map(f), [result]);
  }
  assert.throws(() => new geometry.TriangleCounter(hull, [p]).count(0, 1, 2, 3), /4 arguments/);
});
