// No judge checks a bundle's types, so a type error matters only if it can change the answer.

import { readText } from "../workspace/files.ts";
import type { TargetName } from "../workspace/problem.ts";
import { diagnose, type Diagnostic } from "./diagnostics.ts";
import { isTyped, isUserFile } from "./ownership.ts";

const NO_SUCH_NAME = [2304, 2552, 2662, 2663, 18004];
const NO_SUCH_PROPERTY = [2339, 2550, 2551, 2576];
const WRONG_TYPE = [2322, 2345, 2353, 2559, 2561, 2739, 2740, 2741, 2769];
const WRONG_CALL = [2348, 2349, 2351, 2554, 2555, 2575];
const WRONG_OPERAND = [2356, 2362, 2363, 2365, 2367, 2447, 2461, 2488, 2493, 2736, 2839];
const WRONG_ORDER = [2448, 2449, 2450, 2588];
const HARMFUL = [
  NO_SUCH_NAME,
  NO_SUCH_PROPERTY,
  WRONG_TYPE,
  WRONG_CALL,
  WRONG_OPERAND,
  WRONG_ORDER,
];

/** A last cause which says only that a value may be absent, or that its type was not written. */
const PEDANTIC =
  /(?:ype|and|types) '(?:undefined|null|unknown|never|never\[\]|\{\}|[Oo]bject|ImportMeta|typeof globalThis)'.*$/;

/** Names that a bundle has, or that the check of what a runtime lacks reports. */
const PROVIDED = ["require", "module", "exports", "__filename", "__dirname", "Bun"];

/** The type errors of a solver that are worth showing; none if they cannot be found. */
export async function typeErrors(
  entry: string,
  target: TargetName,
  signal?: AbortSignal,
): Promise<Diagnostic[]> {
  return isTyped(entry) ? await diagnose(entry, target, signal).then(harmful, () => []) : [];
}

/** Those of `diagnostics` that lie in the user's TypeScript, and can change the answer. */
export async function harmful(diagnostics: readonly Diagnostic[]): Promise<Diagnostic[]> {
  const verdicts = await Promise.all(diagnostics.map(isHarmful));
  return diagnostics.filter((_, i) => verdicts[i]);
}

async function isHarmful({ file, code, message }: Diagnostic): Promise<boolean> {
  if (!isTyped(file) || !isUserFile(file) || !HARMFUL.flat().includes(code)) return false;
  if (PEDANTIC.test(message)) return false;
  const name = /'([\w$]+)'/.exec(message)?.[1];
  if (name && NO_SUCH_NAME.includes(code)) {
    return !PROVIDED.includes(name) && !(name in globalThis) && await isEvaluated(name, file);
  }
  if (name && NO_SUCH_PROPERTY.includes(code)) {
    // A property that the file assigns does exist, though it is not declared.
    return !readText(file).match(/\.[\w$]+(?=\s*=[^=])/g)?.includes(`.${name}`);
  }
  return true;
}

/** Whether `file` uses the global `name` as a value, and not only as a type. */
async function isEvaluated(name: string, file: string): Promise<boolean> {
  const { transform } = await import("esbuild");
  const options = { loader: "ts", define: { [name]: "__undeclared" } } as const;
  const { code } = await transform(readText(file), options).catch(() => ({ code: "" }));
  return code.includes("__undeclared") && !code.includes("typeof __undeclared");
}
