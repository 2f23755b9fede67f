import { type Site, type Trap, TRAP_MARK } from "../trap.ts";

/** A site while the program runs. */
export interface LiveSite extends Site {
  /** It has been reported, or is silent. */
  done: boolean;
  /** For a trap that takes many calls to matter. */
  count: number;
}

/** The program's sites. */
export const sites: LiveSite[] = [];

// Taken before the program can replace them.
const { error } = console, { stringify } = JSON;

/** Reports a trap at a site, unless its line has had one of the kind. */
export function report(site: LiveSite, message: string): void {
  if (site.done) return;
  const { file, line } = site, kind = kindOf(site);
  for (const other of sites) {
    other.done ||= other.line === line && other.file === file && kindOf(other) === kind;
  }
  const { CPKIT_REQUEST: request } = globalThis as { CPKIT_REQUEST?: number };
  const trap: Trap = { file, line, message, kind, request };
  error("%s", `\n${TRAP_MARK}${stringify(trap)}`);
}

function kindOf({ operator }: Site): string {
  if (/^([-+*]|Math\.pow)/.test(operator)) return "arithmetic";
  return /^([&|^~]|<<|>>)/.test(operator) ? "bits" : operator;
}

/** A value as a message gives it: short, and with every digit of an integer. */
export function show(value: unknown, depth = 0): string {
  if (isList(value)) {
    if (depth > 1) return "[…]";
    const first = Array.from(
      { length: Math.min(value.length, 4) },
      (_, i) => show(value[i], depth + 1),
    );
    return `[${first.join(", ")}${value.length > 4 ? ", …" : ""}]`;
  }
  if (Object(value) === value) return "an object";
  const whole = Number.isInteger(value) && Math.abs(value as number) < 1e21;
  const text = typeof value === "string"
    ? stringify(value)
    : String(whole ? BigInt(value as number) : value);
  return (text.length > 40 ? `${text.slice(0, 30)}…` : text) +
    (typeof value === "bigint" ? "n" : "");
}

/** The operation of `site` on `a` and `b`, as a message gives it. */
export function showOperation({ operator }: Site, a: unknown, b: unknown): string {
  return operator === "Math.pow"
    ? `Math.pow(${show(a)}, ${show(b)})`
    : `${show(a)} ${operator} ${show(b)}`;
}

/** Whether `value` is an array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
}
