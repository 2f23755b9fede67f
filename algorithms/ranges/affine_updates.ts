import { refuse } from "../internal/checks.ts";
import type { Affine } from "./monoid.ts";

type Updatable<Given> = AffineUpdates<Given> & {
  apply: (l: number, r: number, action: Affine<Given | number>) => void;
};

/** The updates of a tree made by `sum`, `min` or `max`. They can be mixed freely. */
export abstract class AffineUpdates<Given> {
  protected readonly preset: boolean;

  protected constructor(preset: boolean) {
    this.preset = preset;
  }

  /** In a preset, adds `delta` to each element of `[l, r)`. O(log n). */
  add(this: Updatable<Given>, l: number, r: number, delta: Given): void {
    this.affine(l, r, 1, delta);
  }

  /** In a preset, makes each element of `[l, r)` equal to `value`. O(log n). */
  assign(this: Updatable<Given>, l: number, r: number, value: Given): void {
    this.affine(l, r, 0, value);
  }

  /** In a preset, turns each element `x` of `[l, r)` into `mul * x + add`. O(log n). */
  affine(this: Updatable<Given>, l: number, r: number, mul: Given | number, add: Given): void {
    if (!this.preset) refuse("add or assign", "the monoid is your own, so call apply");
    this.apply(l, r, { mul, add });
  }
}
