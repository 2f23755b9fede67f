// What the task says of its input outside the list of constraints.

import type { Sentence } from "./sentences.ts";

const GUARANTEE =
  /\b(?:it is guaranteed|is guaranteed to|you (?:may|can) assume)\b|\binputs? guarantees?\b/i;
/** These follow from the constraints, or are about the output. */
const DERIVED = /\bconstraints\b|\bfraction\b|\bprove|\?$/i;

/** The sentences that guarantee something of the input. They bind as the constraints do. */
export function guaranteesIn(task: readonly Sentence[]): Sentence[] {
  return task.filter(({ quote }) => GUARANTEE.test(quote) && !DERIVED.test(quote));
}

const NAME = String.raw`\$([A-Za-z]+(?:_\w)?)(?: ?=[^$]*|,[^$]*)?\$`;
const HINTS: readonly (readonly [RegExp, string])[] = [
  [
    new RegExp(String.raw`permutation ${NAME} of (\$[^$]*\$)`, "g"),
    "$$$1$$ is a permutation of $2",
  ],
  [
    new RegExp(String.raw`permutation of (\$[^$]*\$)[,:]? ${NAME}`, "g"),
    "$$$2$$ is a permutation of $1",
  ],
  [
    new RegExp(String.raw`(?:distinct|different) (?:\w+ ){1,2}\$([A-Za-z]+)_\d,[^$]*…[^$]*\$`, "g"),
    "$$$1$$ are distinct",
  ],
  [
    new RegExp(
      String.raw`strings? ${NAME}(?: of length \$[^$]*\$)?,? (consisting of [^.:;]*)`,
      "g",
    ),
    "$$$1$$ $2",
  ],
  [new RegExp(String.raw`strings? ${NAME},? (?:each )?(of length \$[^$]*\$)`, "g"), "$$$1$$ is $2"],
];

/** Phrases such as "a permutation P of (1, …, N)", as sentences. They may be about other things. */
export function hintsIn(task: readonly Sentence[]): Sentence[] {
  return task.flatMap(({ quote, text }) =>
    HINTS.flatMap(([pattern, sentence]) =>
      (text.match(pattern) ?? []).map((found) => ({
        quote,
        text: found.replace(pattern, sentence).replace(/_\d\$ (is|are)/, "$ $1").replace(
          "$ consisting",
          "$ consists",
        ),
      }))
    )
  );
}
