/** How long an ending must be to begin inside a word: `c` is not meant for `dynamic`. */
const LEAST_PART = 3;

/** Those of `items` whose names end in `ending`. If it is whole words of some, only those. */
export function withEnding<T extends { readonly name: string }>(
  ending: string,
  items: readonly T[],
): T[] {
  const found = items.filter(({ name }) => ending && name.endsWith(ending));
  const whole = found.filter(({ name }) => {
    const joint = (name.at(-ending.length - 1) ?? "") + ending[0];
    return !/^(\p{L}{2}|\p{N}{2})$/u.test(joint);
  });
  return whole.length || ending.length < LEAST_PART ? whole : found;
}
