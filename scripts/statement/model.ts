// All that a statement tells of its input, checked against its samples.

import { holds } from "./constraints/check.ts";
import { claimIn } from "./constraints/claims.ts";
import { type Fact, factsOf } from "./constraints/facts.ts";
import { type Edges, edgesAmong, graphFacts, graphHints, pairsIn } from "./constraints/graphs.ts";
import { guaranteesIn, hintsIn } from "./constraints/hints.ts";
import { rangesOf } from "./constraints/ranges.ts";
import { type Sentence, sentencesIn } from "./constraints/sentences.ts";
import { settleKind, settleWidth, tokensOf } from "./constraints/types.ts";
import { fittingLayout } from "./layout/fit.ts";
import { type Scope, scopesIn, variablesIn } from "./layout/layout.ts";
import type { Reading } from "./layout/reading.ts";
import type { Ranges } from "./math/bounds.ts";
import { element, ifClear, make } from "./math/expr.ts";
import { type Sample, type Section, sectionsAbout } from "./text.ts";

/** A sentence that restricts the input. */
export interface Constraint {
  readonly quote: string;
  /** Undefined if it was not understood, or if the samples contradict what was understood. */
  readonly facts?: readonly Fact[];
}

/** A task's input: its layout and variables, which read every sample, and its constraints. */
export interface Model {
  readonly root: Scope;
  readonly samples: readonly Reading[];
  readonly constraints: readonly Constraint[];
  /** What the rest of the statement suggests and all samples keep, such as that a graph is simple. */
  readonly hints: readonly Fact[];
  readonly ranges: Ranges;
  /** The pairs of columns that could be edges, and those that the task says are. */
  readonly pairs: readonly Edges[];
  readonly edges: readonly Edges[];
  /** Whether the task speaks of a grid, so that words of one length are its rows. */
  readonly hasGrid: boolean;
}

/** Real statements have under 20 constraints, of under 100 facts. */
const MOST_SENTENCES = 60;
const MOST_FACTS = 120;
/** How much of the samples the constraints are tried on, in tokens. */
const MOST_CHECKED = 2000;

/** The model of a statement in any of its `languages`. It throws `Unclear` if there is none. */
export function modelOf(
  languages: readonly (readonly Section[])[],
  inputs: readonly Sample[],
): Model {
  const { root, samples } = fittingLayout(languages, inputs), variables = variablesIn(root);
  const sections = languages.find((sections) => sectionsAbout("task", sections).length > 0) ?? [];
  const task = sentencesIn(sectionsAbout("task", sections)),
    format = sentencesIn(sectionsAbout("input", sections));
  const listed = sentencesIn(sectionsAbout("constraints", sections));
  const sentences = [...listed, ...guaranteesIn([...task, ...format])];
  const tokens = variables.map((variable) => tokensOf(variable, samples));
  variables.forEach((variable, i) => settleKind(variable, tokens[i], [...listed, ...task]));

  let room = MOST_CHECKED;
  const checked = samples.filter(({ size }) => (room -= size) >= 0);
  const isKept = (fact: Fact): boolean => checked.every((sample) => holds(fact, sample));
  const names = new Set(variables.map(({ letter }) => letter));
  let factsLeft = MOST_FACTS;
  const read = ({ text }: Sentence): Fact[] | undefined => {
    const facts = text && factsLeft > 0
      ? ifClear(() => factsOf(claimIn(text, names), root))
      : undefined;
    return (factsLeft -= facts?.length ?? 0) >= 0 ? facts : undefined;
  };
  const understood = sentences.map((sentence, i) =>
    i < MOST_SENTENCES ? read(sentence) : undefined
  );
  const stated = [
    ...spellings(root),
    ...understood.flatMap((facts) => facts?.every(isKept) ? facts : []),
  ];

  const suggested = hintsIn(task).slice(0, MOST_SENTENCES).flatMap((sentence) =>
    read(sentence) ?? []
  ).filter(
    isKept,
  );
  const ranges = rangesOf(variables, [...stated, ...suggested]),
    pairs = pairsIn(root, stated, ranges),
    edges = edgesAmong(pairs, task);
  variables.forEach((variable, i) => settleWidth(variable, tokens[i], ranges, listed));
  const constraints = sentences.map(({ quote, text }, i) => {
    const facts = understood[i] ?? graphFacts(text, edges, task);
    return {
      quote,
      facts: facts?.every((fact) => stated.includes(fact) || isKept(fact)) ? facts : undefined,
    };
  });
  const hints = [...spellings(root), ...suggested, ...graphHints(edges, task).filter(isKept)];
  const hasGrid = task.some(({ text }) =>
    /\b(grids?|maze|board)\b|\brows\b.*\bcolumns\b/i.test(text)
  );
  return { root, samples, constraints, hints, ranges, pairs, edges, hasGrid };
}

/** All that is known to hold of the input. */
export function factsIn({ constraints, hints }: Model): Fact[] {
  return [...constraints.flatMap(({ facts = [] }) => facts), ...hints];
}

/** The lengths of the words that the format spells out. */
function spellings(root: Scope): Fact[] {
  return scopesIn(root).flatMap(([scope]) =>
    scope.variables.flatMap((variable) =>
      variable.spelling
        ? { scope, expr: make("=", make("length", element(variable)), variable.spelling.count) }
        : []
    )
  );
}
