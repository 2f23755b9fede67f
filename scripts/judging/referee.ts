import { join } from "node:path";
import { build } from "../build/build.ts";
import { CompileError } from "../build/compile_error.ts";
import { UserError } from "../cli/user_error.ts";
import { readText } from "../workspace/files.ts";
import { shownPath } from "../workspace/roots.ts";
import { isScript } from "../workspace/solvers.ts";
import { type Execution, feeder, type Launch, type Limits, Supervised } from "./process.ts";
import { type Program, programOf } from "./program.ts";
import { MODULE_STATUS, type Role } from "./referee_protocol.ts";
import { textOf } from "./text.ts";
import { readableTrace } from "../build/trace.ts";
import type { CaseData, Ruling, Verdict } from "./verdict.ts";

/** A checker or an interactor. One that has a `build` is a module; any other follows testlib. */
export interface Referee extends Program {
  readonly role: Role;
  /** The files that it is made from. */
  readonly inputs: readonly string[];
  /** Why it could not be built, which makes every case a `FAIL`. */
  readonly broken?: string;
}

const MEMORY_LIMIT = 2048;

/** Whether the helper program at `path` is a module to import, rather than an executable. */
export function isModule(path: string): boolean {
  return isScript(path) && !readText(path).startsWith("#!");
}

/** The program at `path`, which is no module and so must be executable. */
export function executable(role: string, path: string): Program {
  if (Deno.build.os === "windows" || Deno.statSync(path).mode! & 0o111) return { argv: [path] };
  const cause = "it is neither a .ts or .js module nor executable";
  throw new UserError(`Cannot use ${shownPath(path)} as the ${role}: ${cause}`);
}

/** Readies the checker or interactor at `path`. */
export async function prepareReferee(role: Role, path: string): Promise<Referee> {
  if (!isModule(path)) return { ...executable(role, path), role, inputs: [path] };
  try {
    const made = await build({
      entry: path,
      driver: join(import.meta.dirname!, "referee_driver.ts"),
    });
    const program = programOf(made, { target: "library-checker", memoryLimit: MEMORY_LIMIT });
    return { ...program, argv: [...program.argv, role], role, inputs: made.inputs };
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const broken = `The ${role} does not compile: ${error.message}`;
    return { role, argv: [], inputs: error.inputs, broken };
  }
}

/** What a referee may use, beyond any time that it spends waiting for the solver. */
export function refereeLimits({ timeLimit = 0 }: Limits): Required<Limits> {
  return { timeLimit: Math.max(5, 3 * timeLimit), memoryLimit: MEMORY_LIMIT, outputLimit: 256 };
}

/** The files of a case in a temporary folder, which is how a referee gets them. */
export class CaseFiles {
  readonly #folder = Deno.makeTempDirSync({ prefix: "cpkit-" });
  readonly #hasExpected: boolean;
  readonly #remove = (): void => Deno.removeSync(this.#folder, { recursive: true });
  readonly output: string = join(this.#folder, "output");

  constructor({ input, expected }: CaseData, output: Uint8Array = new Uint8Array()) {
    globalThis.addEventListener("unload", this.#remove);
    this.#hasExpected = expected !== undefined;
    for (const [name, bytes] of Object.entries({ input, expected, output })) {
      Deno.writeFileSync(join(this.#folder, name), bytes ?? new Uint8Array());
    }
  }

  /** How to call `referee` on these files. */
  call(referee: Referee): Launch {
    const [input, expected] = ["input", "expected"].map((name) => join(this.#folder, name));
    const args = referee.build
      ? [input, this.#hasExpected ? expected : "", this.output]
      : [input, this.output, ...referee.role === "checker" ? [expected] : []];
    return { argv: [...referee.argv, ...args], cwd: referee.cwd };
  }

  [Symbol.dispose](): void {
    globalThis.removeEventListener("unload", this.#remove);
    this.#remove();
  }
}

/** Judges `output` by running `checker`. */
export async function runChecker(
  checker: Referee,
  data: CaseData,
  output: Uint8Array,
  limits: Limits,
): Promise<Ruling> {
  using files = new CaseFiles(data, output);
  const allowed = refereeLimits(limits), process = startReferee(checker, files, allowed);
  if ("verdict" in process) return process;
  feeder(process).close();
  return rulingOf(checker, await process.gather(allowed));
}

/** Starts `referee` on `files`, or gives the verdict for one that the system cannot start. */
export function startReferee(
  referee: Referee,
  files: CaseFiles,
  limits: Limits,
): Supervised | Ruling {
  try {
    return new Supervised(files.call(referee), limits, "piped");
  } catch (error) {
    return {
      verdict: "FAIL",
      reason: `The ${referee.role} cannot start: ${(error as Error).message}`,
    };
  }
}

/** The verdict that a referee gave by how it ended. */
export function rulingOf(
  referee: Referee,
  { status, exceeded, stdout, stderr }: Execution,
): Ruling {
  const { role, build } = referee;
  const verdicts: Record<number, Verdict> = build
    ? { [MODULE_STATUS.AC]: "AC", [MODULE_STATUS.WA]: "WA", [MODULE_STATUS.FAIL]: "FAIL" }
    : { 0: "AC", 1: "WA", 2: "WA" };
  const verdict = exceeded ? undefined : verdicts[status.code];
  if (verdict === "AC") return { verdict };
  const printed = role === "checker" ? textOf(stdout, 0, 2000) : "";
  const said = (readableTrace(referee, stderr).trim() || printed).trim();
  if (verdict) return { verdict, reason: said || `The ${role} rejected the output` };
  const excess = { TLE: "did not end in time", MLE: "ran out of memory", OLE: "printed too much" };
  const cause = exceeded ? excess[exceeded] : `gave no verdict: it ${howItEnded(status)}`;
  return { verdict: "FAIL", reason: `The ${role} ${cause}\n${said}`.trim() };
}

/** Completes "it …" for a process that failed. */
export function howItEnded({ code, signal }: Deno.CommandStatus): string {
  return signal ? `was killed by ${signal}` : `exited with status ${code}`;
}
