// An input may hold many test cases: their count on its first line, then each in turn. Where one ends
// is guessed here from the numbers in it. A guess counts only once a program has been run on its parts.

/** One way to cut an input into test cases. */
export interface Split {
  readonly count: number;
  /** The line of the input, from 1, on which test case `i` begins. */
  lineOf(i: number): number;
  /** The input that holds just the test cases in `[from, to)`. */
  slice(from: number, to: number): string;
}

/** A line, and as many more as the sum of `extra` and of the numbers at `places` in that line. */
interface Block {
  readonly places: readonly number[];
  readonly extra: number;
}

const BLOCKS: readonly Block[] = [[], [0], [1], [2], [0, 1], [0, 2], [1, 2], [0, 0]].flatMap(
  (places) => [0, 1, 2, 3, ...places.length ? [-1] : []].map((extra) => ({ places, extra })),
);

const MOST_SPLITS = 4, MOST_MS = 1000;

/** A few ways in which `input` could be several test cases, the plainest first. */
export function* splitsOf(input: string): Generator<Split> {
  const count = Number(/^\s*(\d+) *\n/.exec(input.slice(0, 40))?.[1]);
  if (!(count > 1)) return;
  const lines = input.replace(/\n$/, "").split("\n"), all = [...lines.keys()];
  const numbers = lines.map((line) => line.slice(0, 64).trim().split(/\s+/, 3).map(Number));
  // A blank line may stand between the cases, or be an empty list in one.
  const filled = all.filter((i) => lines[i].trim());
  const views = filled.length < all.length ? [filled, all] : [all];
  const forms = [
    ...BLOCKS.map((one) => [one]),
    ...BLOCKS.flatMap((a) => BLOCKS.map((b) => [a, b])),
  ];
  const seen = new Set<string>();
  let spent = 0;
  for (const [form, view] of forms.flatMap((form) => views.map((view) => [form, view] as const))) {
    if (seen.size === MOST_SPLITS || spent > MOST_MS) return;
    const began = performance.now(), starts = startsOf(form, count, view, numbers);
    spent += performance.now() - began;
    if (!starts || seen.size === seen.add(starts.join()).size) continue;
    yield {
      count,
      lineOf: (i) => starts[i] + 1,
      slice: (from, to) => `${to - from}\n${lines.slice(starts[from], starts[to]).join("\n")}\n`,
    };
  }
}

/** The line on which each test case starts, if `count` of this form use up the lines in `view`. */
function startsOf(
  form: readonly Block[],
  count: number,
  view: readonly number[],
  numbers: readonly number[][],
): number[] | undefined {
  const starts = [];
  let at = 1;
  while (starts.length < count) {
    starts.push(view[at]);
    for (const { places, extra } of form) {
      if (at >= view.length) return;
      const more = places.reduce((sum, place) => sum + numbers[view[at]][place], extra);
      if (!Number.isInteger(more) || more < 0) return;
      at += 1 + more;
    }
  }
  return at === view.length ? starts : undefined;
}

/** The lines of an output, each with its spacing made plain. */
export function answerLines(output: Uint8Array): string[] {
  const text = new TextDecoder().decode(output).trimEnd();
  return text ? text.split("\n").map((line) => line.trim().replace(/\s+/g, " ")) : [];
}

/** Whether `part` has any lines, and `whole` has the same ones from its line `at` on. */
export function liesAt(part: readonly string[], whole: readonly string[], at: number): boolean {
  return part.length > 0 && part.every((line, i) => line === whole[at + i]);
}

/** The least `k` in `[1, most]` from which on `holds` does, taking it that it does at `most`. */
export async function firstThat(
  most: number,
  guess: number,
  holds: (k: number) => Promise<boolean>,
): Promise<number> {
  let [low, high] = [0, most];
  while (high - low > 1) {
    const k = [guess, guess - 1].find((k) => low < k && k < high) ?? (low + high) >> 1;
    if (await holds(k)) high = k;
    else low = k;
  }
  return high;
}
