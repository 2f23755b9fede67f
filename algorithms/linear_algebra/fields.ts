// The two kinds of arithmetic that elimination runs on.

import { refuse } from "../internal/checks.ts";
import { type Modular, modularOf } from "../modular/modular.ts";
import { notPrime, primeFieldOf } from "./prime_field.ts";
import { Reals } from "./reals.ts";
import type { Matrix } from "./rows.ts";
import type { Field } from "./span.ts";

/** What a matrix's entries are: residues of a modulus below 2^31, or doubles. */
export type Scalars = Modular | number | "real";

/** The field of `scalars`, to eliminate these `vectors`, or `undefined` if a modulus is not prime. */
export function fieldOf(scalars: Scalars, vectors: Matrix): Field | undefined {
  if (scalars === "real") return new Reals(vectors);
  if (scalars === undefined) refuse("eliminate", 'give a modulus, or "real"');
  return primeFieldOf(modularOf(scalars));
}

/** As `fieldOf`, but it refuses the `action` for a modulus that is not prime. */
export function checkedField(scalars: Scalars, vectors: Matrix, action: string): Field {
  return fieldOf(scalars, vectors) ?? notPrime(modularOf(scalars as number), action);
}
