import { type Clause, phrase } from "./clause.ts";
import { charactersFrom } from "./formulas.ts";

const LOWER = charactersFrom("a", "z"), DIGITS = charactersFrom("0", "9");

const JOINT =
  /^(?:[ ,]|(?:and|or|either|an?|the|only|one of|both)\b|(?:the )?(?:characters?|letters?|digits?)(?= #))+/;
const LETTERS =
  /^(?:(?:english|latin|(?:lower|upper)[- ]?case|(?:and|or)(?= (?:an? )?(?:lower|upper)))(?: an?)? )+(?:letters?|alphabets?|characters?)/;
const SPAN = phrase(
  String.raw`^(?:\(?(?:from )?# ?(?:-|through|to) ?#\)?|between # and #)`,
);

/** The characters that the start of `words` names, and the words after them. */
export function alphabetAt(
  words: string,
  clause: Clause,
): { characters: string; named: boolean; rest: string } | undefined {
  const groups: string[] = [];
  let rest = words, named = false, afterClass = false;
  for (;;) {
    const text = rest.replace(JOINT, "");
    const letters = LETTERS.exec(text)?.[0], span = SPAN.exec(text)?.[0];
    const item = letters ?? span ?? /^(?:(?:decimal )?digits?\b|#\d+)/.exec(text)?.[0];
    if (!item) break;
    const listed = clause.written(item).flatMap((text) => text.match(/"[^"]*"|[^ ,]+/g) ?? [])
      .map((text) => text.replace(/^"(.*)"$/, "$1"));
    if (listed.some((text) => text.length !== 1)) return;
    // A span narrows the class before it: "digits from 1 through 9".
    if (span && afterClass) groups.pop();
    if (letters) groups.push(lettersOf(letters));
    else if (span) groups.push(listed.join("…"));
    else groups.push(listed.join("") || DIGITS);
    afterClass = listed.length === 0;
    named ||= afterClass || !!span;
    rest = text.slice(item.length);
  }
  const characters = groups.join("").replace(
    /(.)…(.)/g,
    (_, first, last) => charactersFrom(first, last),
  );
  return characters ? { characters: [...new Set(characters)].join(""), named, rest } : undefined;
}

function lettersOf(words: string): string {
  const lower = words.includes("lower"), upper = words.includes("upper");
  return (lower || !upper ? LOWER : "") + (upper || !lower ? LOWER.toUpperCase() : "");
}
