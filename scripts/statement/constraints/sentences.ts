// Cuts a statement's paragraphs into sentences, in one spelling.

import { plainMath } from "../math/tex.ts";
import type { Block } from "../text.ts";

/** A sentence as it is quoted, and as it is read: with code as `$"code"$`, and in plain symbols. */
export interface Sentence {
  readonly quote: string;
  /** Empty if it is too long to be read, or is preformatted. */
  readonly text: string;
}

const LONGEST = 400;
/** How much of a section is looked at, in characters. Real ones have a few thousand. */
const MOST_TEXT = 20_000;

const SENTENCE_END = /(?<=[^.][.?](?<!\bi\.e\.|\be\.g\.)) (?=[A-Z]|\$[^(\\]|\([A-Z])/;

const ASIDES = [
  /,? ?\(?\binclusive\b\)?/g,
  /^(here|also|moreover|additionally), /gi,
  /^it is guaranteed that,? /gi,
  /\((here, |where )?\$\|[^$]*\|\$ (is|denotes|represents) the length of [^()]*\)/gi,
  /,? where \$\|[^$]*\|\$ (is|denotes|represents) the length of .*/g,
  /\((\d+:\d+|added|fixed)[^()]*\)/gi,
  /\(i\.e\. .*\)/g,
];

/** The sentences of `blocks`. An item under a lead-in such as "For each query:" begins with that. */
export function sentencesIn(blocks: readonly Block[]): Sentence[] {
  const sentences: Sentence[] = [], leadIns: string[] = [];
  let room = MOST_TEXT;
  for (const [i, { pre, text, depth }] of blocks.entries()) {
    if ((room -= text.length + 50) < 0) return [...sentences, { quote: "…and the rest", text: "" }];
    if (pre) {
      sentences.push({ quote: text, text: "" });
      continue;
    }
    leadIns.length = depth;
    if (depth > 0 && blocks[i + 1]?.depth > depth && /^(for|in|if)\b.*[:,]$/i.test(text)) {
      leadIns[depth] = `${text.slice(0, -1)}, `;
      continue;
    }
    for (const part of text.split(SENTENCE_END)) {
      const whole = leadIns.join("") + part;
      sentences.push({
        quote: whole.replaceAll("$", ""),
        text: whole.length > LONGEST ? "" : spelled(whole),
      });
    }
  }
  return sentences;
}

function spelled(sentence: string): string {
  let text = sentence.replace(/`([^`]*)`|\$([^$]*)\$|[^`$]+/g, (all, code, math) => {
    if (code !== undefined) return `$"${code.replace(/[$"]/g, "").replace(/^'(.)'$/, "$1")}"$`;
    if (math === undefined) return all.replace(/[^ ]+/g, plainMath);
    // Code inside a formula ends it, and the formula goes on after it.
    return `$${plainMath(math).replace(/`([^`]*)`/g, '"$1"')}$`;
  });
  for (const aside of ASIDES) text = text.replace(aside, "");
  // Formulas with only symbols between them are one formula.
  text = text.replace(/\$([^$]*)\$|[^$]+/g, (all, math, at) => {
    const between = at > 0 && at + all.length < text.length;
    return math === undefined && between && /^[ ≤<≥>=≠+*/…]*$/.test(all) && all !== " "
      ? `$${all}$`
      : all;
  }).replaceAll("$$", "").replace(/(?<=[≤<≥>=≠∈⟨,] ?)\$ \$|\$ \$(?= ?[≤<≥>=≠∈⟩])/g, " ");
  text = text.replace(/(?<=\d)\$ \$(?=000)/g, "").replace(
    /(?<== ?(?:"[^"]*"|\d+))\$,? or \$(?=(?:"[^"]*"|\d+)\$)/g,
    ",",
  );
  return text.replace(/\s+/g, " ").replace(/[ .,;。]+$/, "").replace(/[.,] ?\$$/, "$").trim();
}
