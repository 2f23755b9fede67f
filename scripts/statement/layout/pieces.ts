// An input format as it is written, token by token.

import { constant, type Expr, ifClear, Unclear } from "../math/expr.ts";
import { parseTerms } from "../math/parse.ts";
import { plainMath } from "../math/tex.ts";

/** A name with its subscript. It is `joined` if no space comes before it. */
export interface Cell {
  readonly kind: "cell";
  readonly letter: string;
  readonly index: readonly Expr[];
  readonly joined: boolean;
}

/** Pieces that repeat while the index called `counter` goes from `first` to `last`. */
export interface Run {
  readonly kind: "run";
  readonly counter: string;
  readonly first: Expr;
  readonly last: Expr;
  readonly body: readonly Piece[];
  readonly joined: boolean;
}

/** A part of a format. */
export type Piece =
  | Cell
  | Run
  | { readonly kind: "dots" }
  | { readonly kind: "line"; readonly body: readonly Piece[] };

const LONGEST_SUBSCRIPT = 60;
const NAME = /[A-Za-z][A-Za-z\d]*'*/g;
const GROUP = String.raw`\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}`;
const TOKEN = new RegExp(
  String
    .raw`( *)(?:(${NAME.source})(?:_(${GROUP}|\d+|[A-Za-z]{2,}(?= |$)|[A-Za-z]))?|([…:.]+)|(\S))`,
  "g",
);

/** The lines of a format in plain symbols, without those that are blank. */
export function formatLines(format: string): string[] {
  return format.split(/\n|\\\\/).map((line) =>
    plainMath(line.replaceAll("$", "")).replace(/\\(?=[a-zA-Z])|\|/g, "")
      .replace(/(?<![_^\w{])\{([A-Za-z]+(?:_\w)?)\}/g, "$1").replace(
        /^([A-Za-z]{4,}) (\w)$/,
        "$1_$2",
      )
  ).filter(Boolean);
}

/** The names in the lines of a format. */
export function namesIn(lines: readonly string[]): string[] {
  return lines.flatMap((line) => [...line.matchAll(TOKEN)].flatMap((match) => match[2] ?? []));
}

/** The pieces of each line. A line of nothing but dots is dots that run down the page. */
export function piecesOf(lines: readonly string[], names: ReadonlySet<string>): Piece[] {
  const rows = lines.map((line) =>
    [...line.matchAll(TOKEN)].map(([, space, letter, script, dots, other], i): Piece => {
      if (other) throw new Unclear(`its format has "${other}", which is no variable`);
      if (dots) return { kind: "dots" };
      const index = script?.length < LONGEST_SUBSCRIPT &&
        ifClear(() => parseTerms(script.replace(/^\{(.*)\}$/, "$1"), names));
      if (script && !index) throw new Unclear(`its format has the subscript ${script}`);
      return { kind: "cell", letter, index: index || [], joined: i > 0 && !space };
    })
  );
  // `A_{11}` is a matrix's corner, unless there is an `A_1` too.
  const has = (letter: string, value: bigint): boolean =>
    rows.flat().some((piece) =>
      piece.kind === "cell" && piece.letter === letter && piece.index.length === 1 &&
      piece.index[0].op === "const" && piece.index[0].value === value
    );
  const matrices = new Set([...names].filter((name) => has(name, 11n) && !has(name, 1n)));
  return oneDots(rows.map((row): Piece => {
    const body = oneDots(row).map((piece) =>
      piece.kind === "cell" && matrices.has(piece.letter)
        ? { ...piece, index: asPair(piece.index) }
        : piece
    );
    return body.every(({ kind }) => kind === "dots") ? { kind: "dots" } : { kind: "line", body };
  }));
}

/** A subscript such as `ij`, `12` or `1W` as the two that it stands for. */
export function asPair(index: readonly Expr[]): readonly Expr[] {
  const [only] = index;
  if (index.length !== 1) return index;
  if (only.op === "*") return only.args;
  const digits = only.op === "const" ? `${only.value}` : "";
  return /^\d\d$/.test(digits) ? [...digits].map((digit) => constant(BigInt(digit))) : index;
}

function oneDots(pieces: readonly Piece[]): Piece[] {
  return pieces.filter(({ kind }, i) => kind !== "dots" || pieces[i - 1]?.kind !== "dots");
}
