// Runs a generator's code before it is written, and holds its inputs against the model.

import { isPrime } from "../../../algorithms/numbers/mod.ts";
import { type Draw, generator, Random } from "../../../algorithms/random/mod.ts";
import { abs, max, min, sum } from "../../../algorithms/sequences/mod.ts";
import type { Code } from "../code/reading.ts";
import { holds } from "../constraints/check.ts";
import type { Fact } from "../constraints/facts.ts";
import { readInput, wordsOf } from "../layout/reading.ts";
import { partsOf, referencesIn, Unclear } from "../math/expr.ts";
import type { Model } from "../model.ts";

const KIT = { abs, isPrime, max, min, sum };
const SIZES = [1, 2, 3, 4, 6, 9, 9, 12];
/** The trial ends early after this many tokens. */
const MOST_TOKENS = 3000;

/** A fact that stands in the way of the generator, or that one of its inputs breaks. */
export function faultOf(
  { lines }: Code,
  { root }: Model,
  facts: readonly Fact[],
): Fact | undefined {
  // The code has only what `Syntax` writes: a statement's text is in it as string literals at most.
  const describe = new Function(...Object.keys(KIT), "draw", lines.join("\n"));
  const generate = generator((draw: Draw) => describe(...Object.values(KIT), draw));
  let room = MOST_TOKENS;
  for (const [seed, size] of SIZES.entries()) {
    let input;
    try {
      input = generate(new Random(seed), size);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return hardest(facts);
    }
    const reading = readInput(root, wordsOf(input));
    if ((room -= reading.size) < 0 && seed > 0) return;
    const broken = facts.find((fact) => !holds(fact, reading));
    if (broken) return broken;
  }
}

// Bounds are kept by construction, so the fault is likely with the most involved of the others.
function hardest(facts: readonly Fact[]): Fact {
  const weight = ({ expr }: Fact): number =>
    /^[≤<]$/.test(expr.op) ? referencesIn(expr).length - 1 : partsOf(expr).length;
  const [fact] = facts.filter((fact) => weight(fact) > 0).sort((a, b) => weight(b) - weight(a));
  if (!fact) throw new Unclear("its smallest inputs are too large");
  return fact;
}
