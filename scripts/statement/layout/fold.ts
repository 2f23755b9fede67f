// Turns `A_1 A_2 … A_N` into a run, across a line or down the page.

import { excess, minus, plus } from "../math/arithmetic.ts";
import { type Expr, keyOf, named, Unclear } from "../math/expr.ts";
import type { Cell, Piece, Run } from "./pieces.ts";

const LONGEST_PERIOD = 8;

/** `pieces` with a run in place of every repetition, and no dots left. */
export function fold(pieces: readonly Piece[]): Piece[] {
  const folded = pieces.map((piece): Piece =>
    piece.kind === "line" ? { kind: "line", body: fold(piece.body) } : piece
  );
  // Short periods go first, since they may be the inside of a longer one.
  for (let period = 1; period <= LONGEST_PERIOD; period++) {
    for (let at = 0; at < folded.length; at++) {
      const start = folded[at].kind === "dots" ? foldAround(folded, at, period) : undefined;
      if (start !== undefined) at = start;
    }
  }
  if (folded.some(({ kind }) => kind === "dots")) {
    throw new Unclear("the dots in its format stand for no plain repetition");
  }
  for (let at = 0; at < folded.length; at++) foldSpelledOut(folded, at);
  return folded;
}

/** Replaces the dots at `at` and the periods around them by a run, and says where that is. */
function foldAround(pieces: Piece[], at: number, period: number): number | undefined {
  const from = (start: number): Piece[] => start < 0 ? [] : pieces.slice(start, start + period);
  let first = at - period, last = at + 1;
  if (!alike(from(first), from(last))) return;
  while (follows(from(first - period), from(first))) first -= period;
  while (follows(from(last), from(last + period))) last += period;
  const run = runOf(from(first), from(last), pieces.slice(first + 1, last + period));
  if (run) pieces.splice(first, last + period - first, run);
  return run && first;
}

// Three in a row are a list without any dots, and so are two with no space between them.
function foldSpelledOut(pieces: Piece[], first: number): void {
  let last = first;
  while (follows([pieces[last]], pieces.slice(last + 1, last + 2))) last++;
  const rest = pieces.slice(first + 1, last + 1);
  const run = rest.length > 0 && runOf([pieces[first]], [pieces[last]], rest);
  if (run && (rest.length > 1 || run.joined || heightOf(rest) > 0)) {
    pieces.splice(first, rest.length + 1, run);
  }
}

function cellsIn(pieces: readonly Piece[]): Cell[] {
  return pieces.flatMap((piece) =>
    piece.kind === "cell" ? piece : piece.kind === "dots" ? [] : cellsIn(piece.body)
  );
}

function heightOf(pieces: readonly Piece[]): number {
  const heights = pieces.map((piece) =>
    "body" in piece ? heightOf(piece.body) + Number(piece.kind === "run") : 0
  );
  return Math.max(0, ...heights);
}

function alike(a: readonly Piece[], b: readonly Piece[]): boolean {
  const names = (pieces: readonly Piece[]): string =>
    [...new Set(cellsIn(pieces).map(({ letter, index }) => `${letter}/${index.length}`))].join();
  return a.length > 0 && a.length === b.length && names(a) === names(b) &&
    ![...a, ...b].some(({ kind }) => kind === "dots");
}

function follows(a: readonly Piece[], b: readonly Piece[]): boolean {
  const ends = alike(a, b) && endsOf(a, b);
  return !!ends && excess(ends[1], ends[0]) === 1;
}

/** The first subscript in which two periods differ, as it is in each. */
function endsOf(a: readonly Piece[], b: readonly Piece[]): [Expr, Expr] | undefined {
  const [x, y] = [cellsIn(a)[0].index, cellsIn(b)[0].index];
  const at = x.findIndex((part, i) => keyOf(part) !== keyOf(y[i]));
  return at < 0 ? undefined : [x[at], y[at]];
}

/** The run whose first period is `a` and whose last is `b`. */
function runOf(a: readonly Piece[], b: readonly Piece[], rest: readonly Piece[]): Run | undefined {
  const [first, last] = endsOf(a, b) ?? [];
  if (!first || !last) return;
  const counter = `@${Math.max(heightOf(a), heightOf(b))}`;
  const span = minus(last, first), steps = minus(named(counter), first);
  let fits = true;

  // The formula in the counter that is `x` in the first period and `y` in the last.
  const between = (x: Expr, y: Expr): Expr => {
    if (keyOf(x) === keyOf(y)) return x;
    if (excess(minus(y, x), span) === 0) return plus(x, steps);
    if (excess(minus(x, y), span) === 0) return minus(x, steps);
    fits &&= keyOf({ ...x, args: [] }) === keyOf({ ...y, args: [] }) &&
      x.args.length === y.args.length;
    return fits ? { ...x, args: x.args.map((arg, i) => between(arg, y.args[i])) } : x;
  };
  const merge = (left: readonly Piece[], right: readonly Piece[]): Piece[] => {
    const xs = asRunLike(left, right), ys = asRunLike(right, left);
    fits &&= xs.length === ys.length;
    return !fits ? [] : xs.map((x, i): Piece => {
      const y = ys[i];
      if (x.kind === "cell" && y.kind === "cell" && x.index.length === y.index.length) {
        return { ...x, index: x.index.map((part, j) => between(part, y.index[j])) };
      }
      if (x.kind === "line" && y.kind === "line") return { ...x, body: merge(x.body, y.body) };
      if (x.kind === "run" && y.kind === "run") {
        const ends = { first: between(x.first, y.first), last: between(x.last, y.last) };
        return { ...x, ...ends, body: merge(x.body, y.body) };
      }
      fits = false;
      return x;
    });
  };
  const body = merge(a, b), joined = rest.some((piece) => piece.kind === "cell" && piece.joined);
  return fits ? { kind: "run", counter, first, last, body, joined } : undefined;
}

// The short end of a triangle is written without dots, but is a run as the other rows are.
function asRunLike(row: readonly Piece[], [model, ...more]: readonly Piece[]): readonly Piece[] {
  if (model?.kind !== "run" || more.length > 0 || row.some(({ kind }) => kind !== "cell")) {
    return row;
  }
  const cells = cellsIn(row), counter = named(model.counter);
  const at = cellsIn(model.body)[0].index.findIndex((part) => keyOf(part) === model.counter);
  const [first, last] = [cells[0].index[at], cells.at(-1)!.index[at]];
  if (!first || !last) return row;
  return [{
    ...model,
    first,
    last,
    body: [{ ...cells[0], index: cells[0].index.with(at, counter) }],
  }];
}
