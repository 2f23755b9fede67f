import { basename, extname, join } from "node:path";
import { isFile, isFolder, namesIn } from "./files.ts";

/** One test case, as the paths of its files. */
export interface Case {
  /** The name of the input file, without its extension. */
  readonly name: string;
  readonly input: string;
  readonly expected: string | undefined;
}

/** Where a tool keeps inputs, what it calls them, and where it keeps what they should give. */
const LAYOUTS: readonly [folder: string, input: RegExp, expected: string[]][] = [
  [".", /^(.+)\.in$/, ["$1.out", "$1.ans"]], // cpkit, oj, atcoder-cli, Kattis
  [".", /^in(_?\d+)\.txt$/, ["out$1.txt", "ans$1.txt"]], // atcoder-tools, cf-tool
  ["in", /^(.+)\.in$/, ["out/$1.out", "out/$1.in"]], // Library Checker
  ["in", /^(?!.*\.in$)(.+)$/, ["out/$1"]], // AtCoder's test dumps
];

/** The folders that oj and atcoder-cli make beside a solver. */
export const TEST_FOLDERS = ["test", "tests"];

/** The cases in `folder`, in natural order; failing any, those in its `test/` or `tests/`. */
export function findCases(folder: string): Case[] {
  for (const place of [".", ...TEST_FOLDERS]) {
    const cases = casesIn(join(folder, place));
    if (cases.length) return cases;
  }
  return [];
}

function casesIn(folder: string): Case[] {
  return LAYOUTS.flatMap(([place, pattern, answers]) => {
    const inputs = join(folder, place);
    const files = isFolder(inputs) ? namesIn(inputs) : [];
    return files.filter((file) => pattern.test(file) && isFile(join(inputs, file))).map((file) => ({
      name: [".in", ".txt"].includes(extname(file)) ? basename(file, extname(file)) : file,
      input: join(inputs, file),
      expected: answers.map((answer) => join(folder, file.replace(pattern, answer))).find(isFile),
    }));
  });
}
