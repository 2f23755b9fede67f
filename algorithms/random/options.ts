import { refuse } from "../internal/checks.ts";

/** Throws unless `options` is an object with no keys but `names`. A generator's types go unchecked. */
export function checkOptions(options: unknown, ...names: string[]): void {
  const advice = `the options are { ${names.join(", ")} }`;
  if (typeof options !== "object" || options === null) refuse(`use ${options} as options`, advice);
  for (const name in options) if (!names.includes(name)) refuse(`use option "${name}"`, advice);
}
