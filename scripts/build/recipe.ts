import type { TargetName } from "../workspace/problem.ts";

/** What to build. Paths are absolute. */
export interface Recipe {
  readonly entry: string;
  /** A module of the kit whose `drive` is called with the exports of `entry`. */
  readonly driver?: string;
  /** Shows bad input as one line, as a submission does, and not with the trace of the read. */
  readonly terse?: boolean;
  /** Makes the file to hand in, in place of the one that runs at home. */
  readonly submission?: {
    readonly name: string;
    readonly target: TargetName;
    readonly kitUrl?: string;
  };
  /** Keeps in a submission what is for the eye at home: `debug()`, and the trace of bad input. */
  readonly debug?: boolean;
  /** The packages that are left for the judge to supply. */
  readonly external?: readonly string[];
}
