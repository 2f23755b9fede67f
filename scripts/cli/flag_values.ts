import { UserError } from "./user_error.ts";

/** A kind of value that a flag or a setting may take. */
export interface Kind<T> {
  /** Completes "it is not …". */
  readonly description: string;
  accepts(value: unknown): value is T;
}

/** The numbers that pass `test`. */
export function numbers(description: string, test: (value: number) => boolean): Kind<number> {
  return {
    description,
    accepts: (value): value is number => Number.isFinite(value) && test(value as number),
  };
}

/** The integers in `[least, most]`. */
export function integers(least: number, most: number = Number.MAX_SAFE_INTEGER): Kind<number> {
  const range = most === Number.MAX_SAFE_INTEGER ? `${least} up` : `${least} to ${most}`;
  return numbers(
    `an integer from ${range}`,
    (value) => Number.isInteger(value) && value >= least && value <= most,
  );
}

/** The strings that pass `test`. */
export function texts(description: string, test: (text: string) => boolean): Kind<string> {
  return {
    description,
    accepts: (value): value is string => typeof value === "string" && test(value),
  };
}

/** The given words. */
export function oneOf<const T extends string>(words: readonly T[]): Kind<T> {
  return {
    description: `one of ${words.join(", ")}`,
    accepts: (value): value is T => words.includes(value as T),
  };
}

/**
 * The value of `--name`, or undefined if it was not given:
 * `flagValue("jobs", flags.jobs, integers(1))`.
 */
export function flagValue<T>(name: string, text: string | undefined, kind: Kind<T>): T | undefined {
  if (text === undefined || kind.accepts(text)) return text as T | undefined;
  const number = text.trim() === "" ? NaN : Number(text);
  if (kind.accepts(number)) return number;
  throw new UserError(
    `Cannot use --${name} ${JSON.stringify(text)}: it is not ${kind.description}`,
  );
}
