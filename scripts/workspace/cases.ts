import { join } from "node:path";
import { isFile, isFolder, namesIn, statIfAny } from "./files.ts";

/** One test case, as the paths of its files. */
export interface Case {
  /** The name of the input file, without its extension. */
  readonly name: string;
  readonly input: string;
  readonly expected: string | undefined;
}

/** What some folders hold. */
export interface Found {
  readonly cases: readonly Case[];
  /** Expected outputs that have no input. */
  readonly orphans: readonly string[];
}

/** An input or an expected output. */
interface Half {
  readonly path: string;
  readonly name: string;
  /** What it has in common with its other half. */
  readonly key: string;
  readonly isInput: boolean;
}

/** The folders that oj and atcoder-cli make beside a solver. */
export const TEST_FOLDERS = ["test", "tests"];

/** The cases in each of `folders` and in its `test/` and `tests/`, each folder's in natural order. */
export function findCases(...folders: string[]): Found {
  const places = folders.flatMap((folder) => [".", ...TEST_FOLDERS].map((at) => join(folder, at)));
  const cases: Case[] = [], orphans: string[] = [];
  for (const place of new Set(places)) {
    const halves = halvesIn(place), fold = ({ key }: Half): string => key.toLowerCase();
    const outputs = Map.groupBy(halves.filter(({ isInput }) => !isInput), fold);
    const inputs = halves.filter(({ isInput }) => isInput), keys = new Set(inputs.map(fold));
    for (const input of inputs) {
      const expected = closest(input, outputs.get(fold(input)) ?? []);
      cases.push({ name: input.name, input: input.path, expected });
    }
    const unpaired = halves.filter((half) => !keys.has(fold(half))).map(({ path }) => path);
    orphans.push(...unpaired.filter((path) => !isCompiled(path)));
  }
  return { cases, orphans };
}

function halvesIn(folder: string): Half[] {
  return entriesOf(folder).flatMap((entry): Half | Half[] => {
    const path = join(folder, entry), isIn = (role: string): boolean => /^in$/i.test(role);
    // Library Checker, AtCoder's test dumps: in/1.in, out/1.txt
    if (/^(in|out)$/i.test(entry)) {
      return entriesOf(path).map((file) => {
        const name = file.replace(/(\.in|\.out|\.ans)?(\.txt)?$/i, "");
        return { path: join(path, file), name, key: `/${name}`, isInput: isIn(entry) };
      });
    }
    // cpkit, oj, atcoder-cli, Kattis: 1.in, 1.ans
    const [, name, ending] = /^(.+)\.(in|out|ans)(?:\.txt)?$/i.exec(entry) ?? [];
    if (name) return { path, name, key: name, isInput: isIn(ending) };
    // atcoder-tools, cf-tool: in_1.txt, ans1.txt
    const [, start, number] = /^(in|out|ans)(_?\d+)\.txt$/i.exec(entry) ?? [];
    return start ? { path, name: start + number, key: `${number}/`, isInput: isIn(start) } : [];
  }).filter(({ path }) => isFile(path));
}

function entriesOf(folder: string): string[] {
  return isFolder(folder) ? namesIn(folder) : [];
}

/** Of several outputs, one in the input's letter case, then with its `.txt`, then a plain `out`. */
function closest(input: Half, outputs: readonly Half[]): string | undefined {
  const isText = ({ path }: Half): boolean => /\.txt$/i.test(path);
  const distance = (output: Half): number =>
    4 * +(output.key !== input.key) + 2 * +(isText(output) !== isText(input)) +
    +!/(\.out|out_?\d+)(\.txt)?$/i.test(output.path);
  return outputs.toSorted((a, b) => distance(a) - distance(b))[0]?.path;
}

/** Whether `path` is what a C++ compiler leaves, which only looks like an expected output. */
function isCompiled(path: string): boolean {
  return /[\\/]a\.out$/.test(path) && Boolean(statIfAny(path)!.mode! & 0o111);
}
