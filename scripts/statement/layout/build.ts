// Makes a layout out of folded formats.

import { minus, plus } from "../math/arithmetic.ts";
import {
  type Expr,
  indicesIn,
  keyOf,
  type Loop,
  loopIndex,
  referencesIn,
  substitute,
  Unclear,
  type Variable,
} from "../math/expr.ts";
import type { Item, Scope } from "./layout.ts";
import type { Cell, Piece, Run } from "./pieces.ts";
import { resolve } from "./resolve.ts";

/** A folded format, and those of its test cases or queries. */
export interface Format {
  readonly tag?: string;
  readonly pieces: readonly Piece[];
  readonly records: readonly Format[];
}

type Level = { readonly counter: string; readonly loop: Loop };

/** The layout of `format`. `isWord` says whether a run across a line is one word's characters. */
export function buildScope(
  format: Format,
  isWord: (run: Run, cell: Cell) => boolean,
  outer: readonly Variable[] = [],
): Scope {
  const variables: Variable[] = [];
  const placeholder = format.records.length > 0 ? format.pieces.findLast(isPlaceholder) : undefined;
  if (format.records.length > 0 && !placeholder) {
    throw new Unclear("its formats do not say how they fit together");
  }

  const known = (expr: Expr, levels: readonly Level[]): Expr => {
    const counted = levels.reduce(
      (expr, { counter, loop }, depth) =>
        substitute(expr, counter, plus(loopIndex(depth), loop.first)),
      expr,
    );
    const resolved = resolve(counted, [...variables, ...outer], true);
    const unknown = indicesIn(resolved).find((name) => !name.startsWith("#"));
    if (unknown) throw new Unclear(`its format counts up to ${unknown}, which is not in the input`);
    if (referencesIn(resolved).some(({ variable }) => variable.spelling)) {
      throw new Unclear("its format counts up to a word");
    }
    return resolved;
  };

  const declare = ({ letter, index }: Cell, levels: readonly Level[], word: boolean): Item => {
    const subscript = index.map((part) => {
      const depth = levels.findIndex(({ counter }) => indicesIn(part).includes(counter));
      return depth < 0 ? keyOf(part) : depth;
    });
    const twice = variables.some((v) => v.letter === letter && `${v.subscript}` === `${subscript}`);
    if (!levels.every((_, depth) => subscript.includes(depth)) || twice) {
      throw new Unclear(`its format gives ${letter} more than once`);
    }
    const loops = levels.map(({ loop }) => loop), spelling = word ? loops.pop() : undefined;
    variables.push({ letter, subscript, loops, spelling, type: word ? "word" : "int" });
    return { kind: "value", variable: variables.at(-1)! };
  };

  const itemOf = (piece: Piece, levels: readonly Level[]): Item => {
    if (piece.kind === "cell") return declare(piece, levels, false);
    if (piece.kind === "line") {
      return { kind: "line", body: piece.body.map((inner) => itemOf(inner, levels)) };
    }
    const run = piece as Run, first = known(run.first, levels);
    const loop = { first, count: plus(minus(known(run.last, levels), first), 1) };
    if (run === placeholder) {
      const scopes = format.records.map((kind) =>
        buildScope(kind, isWord, [...variables, ...outer])
      );
      return { kind: "records", count: loop.count, scopes };
    }
    const inside = [...levels, { counter: run.counter, loop }], [cell, ...more] = run.body;
    if (cell.kind === "cell" && more.length === 0 && isWord(run, cell)) {
      return declare(cell, inside, true);
    }
    return { kind: "repeat", loop, body: run.body.map((inner) => itemOf(inner, inside)) };
  };

  return { tag: format.tag, items: format.pieces.map((piece) => itemOf(piece, [])), variables };
}

/** Whether `piece` is lines of one name each, as `query_1` to `query_Q` are. */
export function isPlaceholder(piece: Piece): piece is Run {
  const [line, ...more] = piece.kind === "run" ? piece.body : [];
  return line?.kind === "line" && more.length === 0 && line.body.length === 1 &&
    line.body[0].kind === "cell";
}
