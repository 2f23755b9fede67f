// esbuild keeps a class whole. This drops the kit's methods that nothing names, and then whatever
// only they used. It relies on how esbuild prints, and on the kit's doing no work when imported.

/** A line of a bundle. */
export interface Line {
  readonly text: string;
  readonly inKit: boolean;
}

/** A function, class, constant or method of the kit. */
interface Unit {
  /** How code refers to it: `name`, or `.name` for a method. */
  readonly key: string;
  readonly owner?: Unit;
  /** The line that ends it. */
  readonly closing?: RegExp;
}

const FUNCTION = /^function\*? ([\w$]+)\(.*\{$/;
const CLASS = /^var ([\w$]+) = class\b.*\{$/;
const CLASS_END = /^\};$/;
const CONSTANT = /^var ([\w$]+) = [\w$ .*/+<>-]+;$/;
const METHOD = /^ {2}(?:static )?\*?(#?[\w$]+)\(.*\{$/;

/** Methods that the language calls without naming them. */
const IMPLICIT = "constructor toString toJSON valueOf next return then has keys".split(" ");

/** Signs that code may reach a method whose name it computes. */
const REFLECTIVE = /\](\?\.)?\(|\.(call|bind)\(|\]\.apply\(|\bprototype\b|PrototypeOf|\bReflect\b/;

/** The lines that the program can reach. */
export function prune<T extends Line>(lines: readonly T[]): T[] {
  const units = unitsOf(lines);
  const named = new Set(IMPLICIT.map((name) => `.${name}`));
  const reflective = lines.some(({ text, inKit }) => !inKit && REFLECTIVE.test(text));
  const isLive = (unit: Unit | undefined): boolean =>
    !unit || ((named.has(unit.key) || (reflective && !!unit.owner)) && isLive(unit.owner));
  const unread = new Set(lines.keys());
  for (let before = Infinity; unread.size < before;) {
    before = unread.size;
    for (const i of unread) {
      if (!isLive(units[i])) continue;
      unread.delete(i);
      for (const key of keysIn(lines[i])) named.add(key);
    }
  }
  return lines.filter((_, i) => !unread.has(i));
}

/** For each line, the innermost unit that holds it. */
function unitsOf(lines: readonly Line[]): (Unit | undefined)[] {
  let open: Unit | undefined;
  return lines.map(({ text, inKit }) => {
    if (!inKit) return undefined;
    const unit = open = opening(text, open) ?? open;
    if (unit && (!unit.closing || unit.closing.test(text))) open = unit.owner;
    return unit;
  });
}

function opening(text: string, within: Unit | undefined): Unit | undefined {
  if (within) {
    const name = within.closing === CLASS_END && METHOD.exec(text)?.[1];
    return name ? { key: `.${name}`, owner: within, closing: /^ {2}\}$/ } : undefined;
  }
  for (const [pattern, closing] of [[FUNCTION, /^\}$/], [CLASS, CLASS_END], [CONSTANT]]) {
    const key = pattern.exec(text)?.[1];
    if (key) return { key, closing };
  }
}

/** What a line may refer to. In the user's code any word may be a method, even in a string. */
function keysIn({ text, inKit }: Line): string[] {
  // The kit's messages name methods. Quotes are sure to mark a string where no other literal is.
  const code = inKit && !/['`/]/.test(text) ? text.replace(/"(\\.|[^"\\])*"/g, "") : text;
  const keys = code.replaceAll("...", " ").match(/\.?#?[\w$]+/g) ?? [];
  return inKit
    ? keys
    : keys.map((key) => key.replace(".", "")).flatMap((word) => [word, `.${word}`]);
}
