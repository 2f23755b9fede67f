// JavaScript drops an argument that a function does not expect, and `xs.map(f)` passes two more than
// was meant. These tell the two apart, so that the first is an error and the second does no harm.

import { refuse } from "./checks.ts";

/** The arguments after the first: none, one `T`, or the index and the array that `map` adds. */
export type Optional<T = never> = [] | [T] | [index: number, all: ArrayLike<unknown>];

/** Whether `rest` is what `map` or `forEach` passes after the item `first`. */
export function isFromMap(first: unknown, rest: unknown[]): boolean {
  return rest.length === 2 && typeof rest[0] === "number" && typeof rest[1] === "object" &&
    (rest[1] as unknown[] | null)?.[rest[0]] === first;
}

/** Whether `args` are `count` operands, and then the index and array that `map` or `reduce` adds. */
export function isCallback(args: ArrayLike<unknown>, count: number): boolean {
  return args.length === count + 2 && isFromMap(args[count - 1], [args[count], args[count + 1]]);
}

/** The argument that was meant to follow `first`, or else `absent`. It throws if there are more. */
export function optional<T, Absent = undefined>(
  first: unknown,
  rest: Optional<T>,
  absent?: Absent,
): T | Absent {
  if (rest.length === 0 || isFromMap(first, rest)) return absent as Absent;
  checkArity(rest.length + 1, 2);
  return rest[0] as T;
}

/** Throws if any argument was meant to follow `first`. */
export function checkAlone(first: unknown, rest: Optional): void {
  if (!isFromMap(first, rest)) checkArity(rest.length + 1, 1);
}

/** Throws if more than `most` arguments were `given`. */
export function checkArity(given: number, most: number): void {
  if (given > most) refuse(`use ${given} arguments`, `the function takes at most ${most}`);
}

/** Throws unless `options` is an object with no keys but `names`. */
export function checkOptions(options: object, ...names: string[]): void {
  let known = typeof options === "object" && options !== null;
  for (const name in options) known &&= names.includes(name);
  if (!known) refuse("use the options", `give an object with no more than { ${names.join(", ")} }`);
}
