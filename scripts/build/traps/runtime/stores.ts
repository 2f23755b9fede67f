// What goes into typed arrays.

import { computed } from "./arithmetic.ts";
import { outside, usedUndefined } from "./missing.ts";
import { isList, type LiveSite, report, show, sites } from "./report.ts";
import { confirmNegative } from "./suspects.ts";

export const isTyped: (value: unknown) => boolean = ArrayBuffer.isView;

type Typed = Record<number, unknown> & { length: number; [Symbol.toStringTag]: string };

/** `array[index] = value` left something else there, or had a negative index. */
export function stored(id: number, array: unknown, index: number, value: unknown): void {
  const site = sites[id];
  if (site.done) return;
  if (
    !isList(array) || (index < 0 && site.linked && confirmNegative(index, "was used as an index"))
  ) return;
  if (!isTyped(array)) return;
  if (index in array) checkKept(site, array as Typed, array[index], value);
  else {report(
      site,
      `${outside(index, array.length)}, so the write was lost; check the index and the length`,
    );}
}

/** `array` has just been made of `values`. */
export function copied<T>(id: number, array: T, values: unknown): T {
  const made = array as Typed, site = sites[id];
  if (!isList(values) || !isList(array)) return array;
  for (let i = 0; i < made.length && !site.done; i++) {
    if (made[i] !== values[i]) checkKept(site, made, made[i], values[i]);
  }
  return array;
}

/** `map` is about to make an array of the type of `model`. Gives the function to call in its place. */
export function mapping(id: number, model: unknown, map: unknown): unknown {
  const site = sites[id], typed = isTyped(model) && isList(model);
  if (site.done || typeof map !== "function" || !(typed || (map === Number && isList(model)))) {
    return map;
  }
  const probe = typed ? probeOf(model) : undefined;
  return function (this: unknown, ...values: unknown[]): unknown {
    const result = map.apply(this, values);
    if (map === Number && !(Math.abs(result) < 2 ** 53)) computed(id, result, values[0]);
    if (probe) checkFits(site, probe, result);
    return result;
  };
}

/** Reports if `probe` would not keep `value`. */
export function checkFits(site: LiveSite, probe: Typed, value: unknown): void {
  // The store itself throws on the wrong one of the two.
  if (typeof value !== typeof probe[0]) return;
  probe[0] = value;
  if (probe[0] !== value) checkKept(site, probe, probe[0], value);
}

const probes = new Map<string, Typed>();

/** A one-element array of the type of `model`, which is a typed array. */
export function probeOf(model: unknown): Typed {
  const type = (model as Typed)[Symbol.toStringTag];
  const known = globalThis as unknown as Record<string, new (length: number) => Typed>;
  if (!probes.has(type)) probes.set(type, new known[type](1));
  return probes.get(type)!;
}

function checkKept(site: LiveSite, array: Typed, kept: unknown, value: unknown): void {
  if (value === undefined) {
    return void usedUndefined({ ...site, operator: "a typed array", linked: true });
  }
  if ((typeof value !== "number" && typeof value !== "bigint") || value !== value) return;
  const type = array[Symbol.toStringTag];
  if (type.startsWith("Float") && !Number.isSafeInteger(value)) return;
  if (site.wraps && /32|Uint64/.test(type)) return;
  if (site.patient && /Uint(32|64)/.test(type)) return;
  const cure = typeof value === "bigint"
    ? "use a plain array"
    : Number.isInteger(value) || !Number.isFinite(value)
    ? "use a Float64Array"
    : "use a Float64Array, or Math.floor if that is meant";
  report(
    site,
    `${show(value)} does not fit in ${type[0] === "I" ? "an" : "a"} ${type}, which kept ${
      show(kept)
    }; ${cure}`,
  );
}
