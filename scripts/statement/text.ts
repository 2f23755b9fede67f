// A statement as plain data, whatever page it came from.

/** A sample as a judge shows it. */
export interface Sample {
  readonly input: string;
  readonly output?: string;
}

/** A paragraph, an item of a list, or preformatted lines. */
export interface Block {
  readonly pre: boolean;
  /** Outside `pre`, formulas are TeX between `$`, and code is between backticks. */
  readonly text: string;
  /** How many lists it is in. */
  readonly depth: number;
}

/** A heading, and what follows it up to the next. */
export interface Section {
  readonly heading: string;
  readonly blocks: readonly Block[];
}

const INPUT_HEADING = /^(入力例|サンプル入力|Sample Input|Input Example)/i;
const OUTPUT_HEADING =
  /^(出力例|サンプル出力|Sample Output|Output Example|Output for|入力例\s*\d*\s*に対する出力)/i;

/** Which half of a sample `heading` announces, if either. */
export function sampleHalf(heading: string): keyof Sample | undefined {
  const plain = heading.normalize("NFKC");
  return OUTPUT_HEADING.test(plain) ? "output" : INPUT_HEADING.test(plain) ? "input" : undefined;
}

/** The samples: each half is the first `pre` under its heading. */
export function samplesIn(sections: readonly Section[]): Sample[] {
  const samples: { input?: string; output?: string }[] = [];
  for (const { heading, blocks } of sections) {
    const half = sampleHalf(heading), text = blocks.find((block) => block.pre)?.text;
    if (half === "input") samples.push({ input: text });
    else if (half && samples.length > 0) samples.at(-1)!.output = text ?? "";
  }
  return samples.filter((sample): sample is Sample => sample.input !== undefined);
}

// Real statements stay far below these, and the search for a wording stays short.
const LONGEST_PARAGRAPH = 1500, MOST_PARAGRAPHS = 1000;

/** The paragraphs of `sections`, one a line, without the marks around formulas and code. */
export function proseOf(sections: readonly Section[]): string {
  return sections.flatMap(({ blocks }) => blocks.filter(({ pre }) => !pre).map(({ text }) => text))
    .map((text) => text.slice(0, LONGEST_PARAGRAPH)).slice(0, MOST_PARAGRAPHS).join("\n").replace(
      /[$`]/g,
      "",
    );
}

const TOPICS = {
  task: /^(problem( statement)?|問題文?|notes?|注記|注釈)$/i,
  constraints: /^(constrain|制約)/i,
  input: /^(inputs?( format)?|入力(形式)?)$/i,
  output: /^(outputs?( format)?|出力(形式)?)$/i,
};

/** What the statement says under the headings for `topic`. */
export function sectionsAbout(topic: keyof typeof TOPICS, sections: readonly Section[]): Block[] {
  return sections.filter(({ heading }) => TOPICS[topic].test(heading)).flatMap(({ blocks }) =>
    blocks
  );
}
