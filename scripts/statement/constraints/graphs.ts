// Finds the edges in an input, and what the statement promises of their graph.

import { type Scope, scopesIn } from "../layout/layout.ts";
import { excess, minus, plus } from "../math/arithmetic.ts";
import { boundsOn, type Ranges } from "../math/bounds.ts";
import { element, type Expr, indicesIn, make, referencesIn, type Variable } from "../math/expr.ts";
import type { Fact } from "./facts.ts";
import type { Sentence } from "./sentences.ts";

/** Two columns that can be the ends of edges: each from 0 or 1 up to one variable. */
export interface Edges {
  readonly scope: Scope;
  readonly from: Variable;
  readonly to: Variable;
  /** How many vertices there are, and the number of the first. */
  readonly vertices: Expr;
  readonly base: 0 | 1;
}

const EDGE =
  /\b(edges?|roads?|bridges?|passages?|railroads?|railways?|highways?|flights?|cables?|connect(s|ing)?)\b/i;
const ASKED = /\b(quer|question|path|distance|find)/i;
const DIRECTED = /\b(directed|one-way|unidirectional)/i;

/** All the pairs of columns that can be the ends of edges. */
export function pairsIn(root: Scope, facts: readonly Fact[], ranges: Ranges): Edges[] {
  return scopesIn(root).flatMap(([scope]) =>
    scope.variables.flatMap((from, i): Edges[] => {
      const to = scope.variables[i + 1],
        base = Math.min(...[from, to].map((end) => Number(ranges.get(end)?.[0])));
      if (
        from.loops.length !== 1 || to?.loops.length !== 1 || to.loops[0] !== from.loops[0]
      ) return [];
      const [a, b] = [from, to].map((end) => lastVertex(end, facts, ranges));
      const isOrdered = facts.some(({ expr }) =>
        /[<≤]/.test(expr.op) &&
        `${referencesIn(expr).map((use) => [from, to].indexOf(use.variable))}` === "0,1"
      );
      if (
        !b || !(a ? excess(a, b) === 0 || isOrdered : isOrdered) || base !== 0 && base !== 1 ||
        to.type !== "int"
      ) return [];
      return [{ scope, from, to, base, vertices: plus(b, 1 - base) }];
    })
  );
}

/** Those of `pairs` that the task calls edges, roads or the like. */
export function edgesAmong(pairs: readonly Edges[], task: readonly Sentence[]): Edges[] {
  const mentions = (text: string, { letter }: Variable): boolean =>
    new RegExp(`\\$[^$]*\\b${letter}_`).test(text);
  const called = pairs.filter(({ from, to }) =>
    task.some(({ text }) => EDGE.test(text) && mentions(text, from) && mentions(text, to))
  );
  const isGraph = task.some(({ text }) => /\b(graph|tree|roads|bridges)\b/i.test(text));
  const isAsked = ({ from }: Edges): boolean =>
    task.some(({ text }) => ASKED.test(text) && mentions(text, from));
  const found = called.length > 0
    ? called.filter((edges, i) => i === 0 || !isAsked(edges))
    : pairs.slice(0, Number(isGraph));
  return found.filter(({ from }) => !found.some(({ to }) => to === from));
}

function lastVertex(end: Variable, facts: readonly Fact[], ranges: Ranges): Expr | undefined {
  return facts.flatMap(({ expr }) => {
    const use = referencesIn(expr).find(({ variable }) => variable === end);
    return use && boundsOn(use, expr, ranges) || [];
  }).find(({ low, expr }) => !low && indicesIn(expr).length === 0 && referencesIn(expr).length > 0)
    ?.expr;
}

const PROPERTY =
  /\b(tree|simple|connected|self-loops?|loops|multi-?edges|(?:multiple|parallel|duplicate) edges)\b/gi;
/** The other words that a sentence about a graph may have. */
const PLAIN =
  /\b(the|given|input|in|as|graph|is|are|an?|and|or|nor|undirected|has|have|no|there|does|not|contains?|forms?|neither)\b|\$[A-Z]\$|[ ,]/gi;
const ALL_REACHED =
  /^(?!.*\b(?:no|not|cannot|at most|exactly|without|only)\b)(?=.*\b(?:reach|travel|get|go\b|move))(?=.*\b(?:(?:any|every|each|all) (?:two|pairs?)\b|(?:any|every|each|all)\b.*\b(?:any|every|each|all)\b))/i;

/** What a constraint promises of the graph, if it is about nothing else. */
export function graphFacts(
  text: string,
  edges: readonly Edges[],
  task: readonly Sentence[],
): Fact[] | undefined {
  if (edges.length === 0) return;
  const directed = task.some(({ text }) => DIRECTED.test(text));
  if (ALL_REACHED.test(text) && !directed) return factsFor(["connected"], edges, false);
  const properties = text.match(PROPERTY) ?? [], rest = text.replace(PROPERTY, "");
  const isDenial = /\b(no|not|neither)\b/i.test(rest);
  const fits = properties.every((word) => /loop|edge/i.test(word) === isDenial);
  return properties.length > 0 && fits && !rest.replace(PLAIN, "")
    ? factsFor(properties, edges, directed)
    : undefined;
}

/** What the task's own words suggest of the graph: "a simple connected graph", "a tree". */
export function graphHints(edges: readonly Edges[], task: readonly Sentence[]): Fact[] {
  const text = task.map(({ text }) => text).join("\n");
  const isTree = ({ from, vertices }: Edges): boolean =>
    excess(minus(vertices, 1), from.loops[0].count) === 0;
  // "Connected" and "tree" are as often about what is asked for.
  const properties = text.match(PROPERTY)?.filter((word) => !/tree|connected/i.test(word)) ?? [];
  const isConnected = /connected,? (\S+ ){0,3}graph|graph is connected/.test(text) ||
    task.some(({ text }) => ALL_REACHED.test(text));
  return [
    ...factsFor(
      isConnected ? [...properties, "connected"] : properties,
      edges,
      DIRECTED.test(text),
    ),
    ...factsFor(["tree"], edges.filter(isTree), false),
  ];
}

function factsFor(properties: readonly string[], all: readonly Edges[], directed: boolean): Fact[] {
  const has = (pattern: RegExp): boolean => properties.some((word) => pattern.test(word));
  return all.flatMap(({ scope, from, to, vertices }) => {
    const ends = [element(from), element(to)];
    return [
      has(/tree/i) && make("=", from.loops[0].count, minus(vertices, 1)),
      has(/tree|connected/i) && make("connected", ...ends, vertices),
      has(/simple|loop/i) && make("≠", ...ends),
      has(/simple|edge/i) && make(directed ? "distinct" : "distinctSets", ...ends),
    ].flatMap((expr) =>
      expr && !(expr.op === "=" && excess(expr.args[0], expr.args[1]) === 0) ? { scope, expr } : []
    );
  });
}
