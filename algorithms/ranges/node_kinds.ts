// The arithmetic that the trees with linked nodes can be made with.

import type { Numeric } from "../internal/wide.ts";
import { fieldNodes } from "./field_nodes.ts";
import type {
  Affine,
  FieldMonoid,
  LazyFieldMonoid,
  LazyMonoid,
  Monoid,
  NumberFields,
} from "./monoid.ts";
import type { Allocate, LinkedNodes } from "./nodes.ts";
import { extremes, type SumKind, sums } from "./preset_nodes.ts";
import { ValueNodes } from "./value_nodes.ts";

/** How to make nodes. Two kinds with the same `name` and `argument` make the same ones. */
export interface NodeKind<T, Action> {
  allocate: Allocate<LinkedNodes<T, Action>>;
  /** Which actions they take: a preset's, those of the monoid, or none. */
  actions: "affine" | "own" | undefined;
  name: string;
  argument: unknown;
}

type PresetKind = NodeKind<Numeric, Affine<Numeric>>;

/** Sums under affine actions. */
export function sumKind(kind: SumKind): PresetKind {
  return { allocate: sums(true, kind), actions: "affine", name: "sum", argument: kind };
}

/** Minimums or maximums under affine actions. */
export function extremeKind(name: "min" | "max", kind?: "bigint"): PresetKind {
  const allocate = extremes(true, name === "min" ? 1 : -1, kind);
  return { allocate, actions: "affine", name, argument: kind };
}

/** A monoid over whole values, with or without actions. */
export function valueKind<T, Action>(
  monoid: Monoid<T> | LazyMonoid<T, Action>,
): NodeKind<T, Action> {
  const lazy = "compose" in monoid ? monoid : undefined;
  const allocate = (count: number, values: ArrayLike<unknown>) =>
    new ValueNodes(count, values, monoid, lazy);
  return { allocate, actions: lazy && "own", name: "values", argument: monoid };
}

/** A monoid with fields, with or without actions. */
export function fieldKind<T extends NumberFields<T>, Action extends NumberFields<Action>>(
  monoid: FieldMonoid<T> | LazyFieldMonoid<T, Action>,
): NodeKind<T, Action> {
  const lazy = "compose" in monoid ? monoid : undefined;
  const allocate = (count: number) => fieldNodes(count, monoid, lazy);
  return { allocate, actions: lazy && "own", name: "fields", argument: monoid };
}
