export { compareAngles, sortByAngle } from "./angles.ts";
export {
  type Circle,
  circleIntersections,
  circleLineIntersections,
  circleOverlap,
  circumcircle,
  commonTangents,
  locateInCircle,
  type RealCircle,
} from "./circles.ts";
export { closestPair } from "./closest_pair.ts";
export {
  convexHull,
  furthestPair,
  locateInHull,
  minimumWidth,
  oppositeCorners,
} from "./convex_hull.ts";
export { enclosingCircle } from "./enclosing_circle.ts";
export { halfPlaneIntersection } from "./half_planes.ts";
export {
  distanceToLine,
  distanceToSegment,
  lineIntersection,
  onSegment,
  projectOnLine,
  segmentDistance,
  segmentsIntersect,
} from "./lines.ts";
export { manhattanSpanningTree } from "./manhattan_tree.ts";
export type { Point, RealPoint } from "./point.ts";
export {
  cutPolygon,
  isConvex,
  locateInPolygon,
  type Placement,
  polygonArea,
  signedDoubleArea,
} from "./polygons.ts";
export { TriangleCounter } from "./triangle_counter.ts";
export {
  compareDistances,
  crossProduct,
  dotProduct,
  orientation,
  pointDistance,
  squaredDistance,
} from "./vectors.ts";
