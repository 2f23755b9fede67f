// A `gen.ts` for a task, which has been tried against the task's own constraints.

import type { Code } from "../code/reading.ts";
import { branches, indented, quoted, tagCode } from "../code/snippets.ts";
import { Syntax } from "../code/syntax.ts";
import type { Fact } from "../constraints/facts.ts";
import { type Records, recordsIn, type Scope } from "../layout/layout.ts";
import { referencesIn, Unclear, valueOf } from "../math/expr.ts";
import { factsIn, type Model } from "../model.ts";
import { Unfollowed } from "./context.ts";
import { withoutGaps } from "./gaps.ts";
import { methodsOf } from "./methods.ts";
import { planOf } from "./plan.ts";
import { printStatements } from "./printing.ts";
import { drawStatements } from "./statements.ts";
import { faultOf } from "./trial.ts";

/** A generator's source, which imports from "cpkit", and the constraints that it does not keep. */
export interface GeneratorFile {
  readonly source: string;
  readonly unfollowed: readonly string[];
}

/** The body of a generator, and the kinds of largest input that differ for it. */
export interface GeneratorCode extends Code {
  readonly shapes: readonly string[];
}

const MOST_REWRITES = 8;

/** The generator for `model`. It throws `Unclear` if none of its tries gave readable inputs. */
export function generatorOf(stated: Model): GeneratorFile {
  const model = withoutGaps(stated), dropped = new Set<Fact>();
  while (dropped.size < MOST_REWRITES) {
    const facts = factsIn(model).filter((fact) => !dropped.has(fact));
    try {
      const code = codeOf(model, facts), fault = faultOf(code, model, facts);
      if (fault) throw new Unfollowed(fault);
      const broken = model.constraints.filter(({ facts }) =>
        facts?.some((fact) => dropped.has(fact)) ?? true
      );
      const implied = model.hints.filter((hint) => dropped.has(hint)).map(({ expr }) =>
        `What the task itself says of ${
          referencesIn(expr).map(({ variable }) => variable.letter).join(" and ")
        }`
      );
      const unfollowed = [
        ...new Set([...broken.map(({ quote }) => quote.slice(0, 300)), ...implied]),
      ];
      return { source: sourceOf(code, unfollowed), unfollowed };
    } catch (error) {
      if (!(error instanceof Unfollowed)) throw error;
      dropped.add(error.fact);
    }
  }
  throw new Unclear("too many of its constraints cannot be followed");
}

function codeOf(model: Model, facts: readonly Fact[]): GeneratorCode {
  const { root, ranges } = model,
    syntax = new Syntax(root, ranges),
    plan = planOf(root, facts, ranges);
  const context = { model, plan, syntax, methodOf: methodsOf(model, facts, plan) };

  const body = (scope: Scope, tag?: string): string[] => [
    ...drawStatements(scope, context),
    ...printStatements(scope.items, syntax, (item) => records(item, scope), tag),
  ];
  const records = ({ count, scopes }: Records, outer: Scope): string[] => {
    if (scopes[0].tag === undefined) {
      return [syntax.loop(syntax.spare("step"), count), ...indented(body(scopes[0])), "}"];
    }
    const tags = (some: readonly Scope[]): string[] => some.map((scope) => tagCode(scope, scopes));
    const asked = facts.filter(({ scope, expr }) => scope === outer && expr.op === "asked").map((
      { expr },
    ) =>
      tags(scopes.filter(({ tag }) => expr.args.some((arg) => valueOf(arg) === tag))).map((tag) =>
        `kinds.includes(${tag})`
      ).join(" || ")
    );
    return [
      `const kinds = draw.kinds(${syntax.code(count)}, [${tags(scopes).join(", ")}]);`,
      ...asked.map((test) => `draw.require(${test});`),
      "for (const kind of kinds) {",
      ...indented(branches("kind", scopes, (scope) => body(scope, "kind"))),
      "}",
    ];
  };

  const lines = body(root),
    calls = (pattern: RegExp): boolean => lines.some((line) => pattern.test(line));
  // At its greatest, the first length starves one whose bound is `2e5 - n` or `1e6 / h`.
  const first = /const (\w+) = draw\.count/.exec(lines.join("\n"))?.[1];
  const [bySum, byProduct] = ["-", "/"].map((operator) =>
    !!first && calls(new RegExp(`draw\\.count\\(.*, .* ${operator} ${first}\\b`))
  );
  const shapes = [
    "random",
    "greatest",
    ...calls(/draw\.(list|array|word|grid)/) || recordsIn(root) ? ["equal", "sorted"] : [],
    ...calls(/draw\.(tree|parent)/) ? ["path", "star"] : [],
    ...calls(/draw\.parts/) ? ["many"] : [],
    ...bySum || byProduct ? ["wide", byProduct ? "square" : "halved"] : [],
  ];
  return { lines, imports: [...syntax.imports], shapes };
}

function sourceOf(
  { lines, imports, shapes }: GeneratorCode,
  unfollowed: readonly string[],
): string {
  return [
    "// The constraints that this generator does not keep. Take out each that you make it keep.",
    `export const unfollowed: string[] = [${
      unfollowed.map((quote) => `\n  ${quoted(quote)},`).join("")
    }${unfollowed.length ? "\n" : ""}];`,
    "",
    `import { ${[...imports, "generator"].sort().join(", ")} } from "cpkit";`,
    "",
    "// The largest inputs that test-samples --max asks for.",
    `export const shapes = [${shapes.map(quoted).join(", ")}];`,
    "",
    "// Both ends of each range are included.",
    "export const generate = generator((draw) => {",
    ...indented(lines),
    "});",
    "",
  ].join("\n");
}
