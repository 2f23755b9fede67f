import { checkAlone, type Optional } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { refuse } from "../internal/checks.ts";
import type { Numeric } from "../internal/wide.ts";
import { scaled, unscaled } from "./exact.ts";
import { checkLine, checkPoints, type Point, type RealPoint } from "./point.ts";

// The points with ax + by + c >= 0.
type Side = [a: bigint, b: bigint, c: bigint];

/**
 * The polygon, counterclockwise, that lies to the left of each line `[from, to]`. It is empty if that
 * has no area. It throws if it has no bound. Which lines form it is decided exactly. O(n log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const corners = halfPlaneIntersection([[[0, 0], [1, 0]], [[3, 0], [2, 1]], [[0, 1], [0, 0]]]);
 * assert.deepEqual(corners, [[0, 0], [3, 0], [0, 3]]);
 * ```
 */
export function halfPlaneIntersection(
  lines: Items<ArrayLike<Point>>,
  ...rest: Optional
): RealPoint[] {
  checkAlone(lines, rest);
  const list = arrayLike(lines), coordinates: Numeric[] = [];
  for (let i = 0; i < list.length; i++) {
    if (list[i]?.length !== 2) refuse(`use line ${i}`, "it is not two points [from, to]");
    const { 0: from, 1: to } = checkPoints(list[i]);
    checkLine(from, to);
    coordinates.push(from[0], from[1], to[0], to[1]);
  }
  const { integers, shift } = scaled(coordinates), sides: Side[] = [];
  for (let i = 0; i < integers.length; i += 4) {
    const x = integers[i], y = integers[i + 1], a = y - integers[i + 3], b = integers[i + 2] - x;
    sides.push([a, b, -a * x - b * y]);
  }
  // A box that holds every crossing of two lines.
  const far = 32n * integers.reduce((most, x) => size(x) > most ? size(x) : most, 1n) ** 3n;
  const box: Side[] = [[1n, 0n, far], [0n, 1n, far], [-1n, 0n, far], [0n, -1n, far]];
  const ring = ringOf(sides.concat(box).sort(byDirection));
  if (ring.some((side) => box.includes(side))) {
    refuse("intersect the half-planes", "the region has no bound; add the four sides of a box");
  }
  return ring.map((side, i) => {
    const [x, y, w] = crossing(side, ring[(i + 1) % ring.length]);
    return [unscaled((x << 128n) / w, shift + 128), unscaled((y << 128n) / w, shift + 128)];
  });
}

// Of sides in the order of their directions, those that give the polygon an edge.
function ringOf(sides: Side[]): Side[] {
  const ring: Side[] = [];
  let head = 0;
  const cuts = (side: Side, i: number): boolean => {
    const [x, y, w] = crossing(ring[i], ring[i + 1]);
    return side[0] * x + side[1] * y + side[2] * w <= 0n;
  };
  for (let i = 0; i < sides.length; i++) {
    // The box keeps opposite sides apart, so a parallel one just before is the same way, and tighter.
    if (i > 0 && turn(sides[i - 1], sides[i]) === 0n) continue;
    while (ring.length - head > 1 && cuts(sides[i], ring.length - 2)) ring.pop();
    while (ring.length - head > 1 && cuts(sides[i], head)) head++;
    if (i > 0 && turn(ring[ring.length - 1], sides[i]) <= 0n) return [];
    ring.push(sides[i]);
  }
  while (ring.length - head > 2 && cuts(ring[head], ring.length - 2)) ring.pop();
  while (ring.length - head > 2 && cuts(ring[ring.length - 1], head)) head++;
  return ring.length - head > 2 ? ring.slice(head) : [];
}

// Counterclockwise by the normal; of equal ones, the tightest first.
function byDirection(p: Side, q: Side): number {
  const half = (side: Side): number => side[1] > 0n || side[1] === 0n && side[0] > 0n ? 0 : 1;
  const length = (side: Side): bigint => size(side[0]) + size(side[1]);
  return half(p) - half(q) || Number(turn(q, p) || p[2] * length(q) - q[2] * length(p));
}

function turn(p: Side, q: Side): bigint {
  return p[0] * q[1] - p[1] * q[0];
}

// The point (x / w, y / w).
function crossing(p: Side, q: Side): [x: bigint, y: bigint, w: bigint] {
  return [p[1] * q[2] - q[1] * p[2], p[2] * q[0] - q[2] * p[0], turn(p, q)];
}

function size(value: bigint): bigint {
  return value < 0n ? -value : value;
}
