// The order in which a generator draws the variables, and what it must keep to for each.

import type { Fact } from "../constraints/facts.ts";
import { recordsIn, type Scope, scopesIn, variablesIn } from "../layout/layout.ts";
import { plus, simplify } from "../math/arithmetic.ts";
import {
  type Bound,
  boundsOn,
  neverAbove,
  quantityOf,
  rangeOf,
  type Ranges,
} from "../math/bounds.ts";
import { ofElement } from "../math/elements.ts";
import {
  type Expr,
  indicesIn,
  keyOf,
  make,
  partsOf,
  referencesIn,
  type Variable,
} from "../math/expr.ts";
import { tightest } from "./tightest.ts";

/** A condition to keep. One without a `source` only follows from others, and may be ignored. */
export interface Duty {
  readonly expr: Expr;
  readonly source?: Fact;
}

/** What falls to the variable that is drawn last of those in a condition. */
export interface Duties {
  /** Conditions on each of its values, in the indices of its own loops. */
  readonly each: Duty[];
  /** Conditions on all of it. */
  readonly whole: Duty[];
}

/** Each variable with its duties, in the order of drawing. */
export interface Plan {
  readonly duties: ReadonlyMap<Variable, Duties>;
  /** The counts that share out a total, and how few parts can use it up. */
  readonly shares: ReadonlyMap<Variable, number>;
}

const OF_WHOLE = /^(distinct.*|apart|ascending|descending|occurs|some|symmetric|connected)$/;

/** The plan for keeping `facts`. */
export function planOf(root: Scope, facts: readonly Fact[], ranges: Ranges): Plan {
  const order = scopesIn(root).flatMap(([scope]) => drawingOrder(scope, facts, root));
  const duties = new Map(
    order.map((variable): [Variable, Duties] => [variable, { each: [], whole: [] }]),
  );
  const shares = new Map<Variable, number>();

  const assign = ({ expr, source }: Duty): void => {
    const owner = order.findLast((variable) =>
      referencesIn(expr).some((use) => use.variable === variable)
    );
    if (!owner) return;
    const share = evenShare(expr, owner, root, ranges);
    if (share) {
      if (share.count.op === "var") shares.set(share.count.variable, share.few);
      return assign({ expr: share.expr, source });
    }
    const each = OF_WHOLE.test(expr.op) ? undefined : ofElement(expr, owner),
      own = duties.get(owner)!;
    const list = each ? own.each : source ? own.whole : [];
    if (!list.some((duty) => keyOf(duty.expr) === keyOf(each ?? expr))) {
      list.push({ expr: each ?? expr, source });
    }
  };
  for (const source of facts) assign({ expr: source.expr, source });

  // Last to first: the earlier variables must leave room between the bounds of each later one.
  for (const variable of order.toReversed()) {
    const { each, whole } = duties.get(variable)!, quantity = quantityOf(variable);
    const bounds = each.flatMap(({ expr }) => boundsOn(quantity, expr, ranges) ?? []);
    const [lows, highs] = tightest(bounds, variable, ranges), count = variable.loops.at(-1)?.count;
    const needsRoom = variable.type !== "word" && whole.some(({ expr }) => isDistinct(expr));
    for (const low of lows) {
      for (const high of highs) {
        const least = needsRoom ? plus(low, plus(count!, -1)) : low;
        if (!neverAbove(least, high, ranges)) assign({ expr: make("≤", least, high) });
      }
    }
    for (const { expr } of whole) {
      if (expr.op === "connected") assign({ expr: make("≤", plus(expr.args[2], -1), count!) });
    }
  }
  return { duties, shares };
}

function isDistinct({ op, args }: Expr): boolean {
  return op.startsWith("distinct")
    ? args.length === 1
    : op.endsWith("scending") && keyOf(args[1]) === "1";
}

/** Single values come first, since lists depend on them; but one that a sum bounds waits for that. */
function drawingOrder(scope: Scope, facts: readonly Fact[], root: Scope): Variable[] {
  const counts = countsIn(root);
  const waits = (variable: Variable): boolean =>
    !counts.has(variable) && facts.some(({ expr }) => {
      const uses = referencesIn(expr), lists = uses.filter(({ args }) => args.length > 0);
      const isBounded = /^[≤<=]$/.test(expr.op) && indicesIn(expr).length === 0 && lists.length > 0;
      return isBounded && uses.some((use) => use.variable === variable) &&
        !lists.some((use) => referencesIn(use).some((inner) => inner.variable === variable));
    });
  const rank = (variable: Variable): number =>
    variable.loops.length > 0 ? 1 : waits(variable) ? 2 : 0;
  return scope.variables.toSorted((a, b) => rank(a) - rank(b));
}

/** The variables that say how many of something the input has. */
export function countsIn(root: Scope): Set<Variable> {
  const counts = [
    ...variablesIn(root).flatMap((
      { loops, spelling },
    ) => [...loops, ...spelling ? [spelling] : []]),
    ...scopesIn(root).flatMap(([scope]) => recordsIn(scope) ?? []),
  ];
  return new Set(
    counts.flatMap(({ count }) => referencesIn(count)).map(({ variable }) => variable),
  );
}

/** A limit on a sum over `owner`, as a limit on each term: its even share. */
function evenShare(
  test: Expr,
  owner: Variable,
  root: Scope,
  ranges: Ranges,
): { expr: Expr; count: Expr; few: number } | undefined {
  const sum = partsOf(test).find((part) =>
    part.op === "sum" && referencesIn(part).some((use) => use.variable === owner)
  );
  const [bound, ...more]: Bound[] = sum && boundsOn(sum, test, ranges) || [];
  if (!sum || !bound || bound.low || more.length > 0) return;
  const records = scopesIn(root).map(([scope]) => recordsIn(scope))
    .find((records) => records?.scopes.some(({ variables }) => variables.includes(owner)));
  const counts = indicesIn(sum.args[0]).length > 0
    ? owner.loops.map(({ count }) => count)
    : records
    ? [records.count]
    : [];
  if (counts.length === 0 || counts.some((count) => indicesIn(count).length > 0)) return;
  const count = counts.reduce((a, b) => make("*", a, b)), [term] = sum.args;
  const few =
    Math.floor(Number(rangeOf(bound.expr, ranges)[1]) / Number(rangeOf(term, ranges)[1])) || 1;
  return { expr: make("≤", term, simplify(make("/", bound.expr, count))), count, few };
}
