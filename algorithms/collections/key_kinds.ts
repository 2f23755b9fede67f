// The columns in which the keys of a sorted container lie, from the narrowest to the most general.

import { cells, int32s } from "../internal/slab.ts";
import { greatest, isCell, isInt32 } from "./columns.ts";

/** 32-bit integers, doubles, 64-bit bigints, or anything. The code calls them all numbers. */
export type KeyKind = "ints" | "doubles" | "wide" | "any";

/** The narrowest kind that takes `key`. */
export function kindOf(key: unknown): KeyKind {
  if (isInt32(key)) return "ints";
  return isCell(false, key) ? "doubles" : isCell(true, key) ? "wide" : "any";
}

/** The narrowest kind that takes the keys of `kind`, and `key` too. */
export function kindWith(kind: KeyKind, key: unknown): KeyKind {
  if (kind === "ints" && isInt32(key)) return kind;
  if (kind === "any" || !isCell(kind === "wide", key)) return "any";
  return kind === "ints" ? "doubles" : kind;
}

/** A column with room for `length` keys. */
export function keyColumn(kind: KeyKind, length: number): Float64Array {
  if (kind === "any") return new Array(length) as never;
  return kind === "ints" ? int32s(length) as never : cells(kind === "wide", length);
}

/** What an unused slot holds: in a typed array, the greatest value. */
export function blankKey(kind: KeyKind): number {
  return kind === "any" ? null as never : kind === "ints" ? 0x7fffffff : greatest(kind === "wide");
}
