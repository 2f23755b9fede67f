import { join } from "node:path";
import { build } from "../build/build.ts";
import { CompileError } from "../build/compile_error.ts";
import { readableTrace } from "../build/trace.ts";
import { temporaryFolder } from "../cli/leftovers.ts";
import { UserError } from "../cli/user_error.ts";
import { toolAt } from "../workspace/atcoder_tools.ts";
import { isExecutable, readText } from "../workspace/files.ts";
import { shownPath } from "../workspace/roots.ts";
import { isScript } from "../workspace/solvers.ts";
import { type Execution, feeder, type Launch, type Limits, Supervised } from "./process.ts";
import { helperProgram, type Program } from "./program.ts";
import type { Role } from "./referee_protocol.ts";
import { parseScore } from "./score.ts";
import { textOf } from "./text.ts";
import { broke, type CaseData, type Ruling, wrong } from "./verdict.ts";

/** A checker or an interactor: a module if it has a `build`, else a `tool`, else as in testlib. */
export interface Referee extends Program {
  readonly role: Role;
  /** Which program of an AtCoder heuristic contest it is. */
  readonly tool?: "vis" | "tester";
  /** The files that it is made from. */
  readonly inputs: readonly string[];
  /** The ruling on every case, if it could not be built. */
  readonly broken?: Ruling;
}

const MEMORY_LIMIT = 2048;

const TOOLS = { checker: "vis", interactor: "tester" } as const;

/** Whether the helper program at `path` is a module to import, rather than an executable. */
export function isModule(path: string): boolean {
  return isScript(path) && !readText(path).startsWith("#!");
}

/** The program at `path`, which is no module and so must be executable. */
export function executable(role: string, path: string): Program {
  if (isExecutable(path)) return { argv: [path] };
  const cause = "it is neither a .ts or .js module nor executable";
  throw new UserError(`Cannot use ${shownPath(path)} as the ${role}: ${cause}`);
}

/** Readies the checker or interactor at `path`. */
export async function prepareReferee(role: Role, path: string): Promise<Referee> {
  if (!isModule(path)) {
    const tool = toolAt(path) === TOOLS[role] ? TOOLS[role] : undefined;
    return { ...executable(role, path), role, tool, inputs: [path] };
  }
  try {
    const made = await build({
      entry: path,
      driver: join(import.meta.dirname!, "referee_driver.ts"),
    });
    const program = helperProgram(made);
    return { ...program, argv: [...program.argv, role], role, inputs: made.inputs };
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const broken = broke(role, `does not compile: ${error.message}`);
    return { role, argv: [], inputs: error.inputs, broken };
  }
}

/** What a referee may use, beyond any time that it spends waiting for the solver. */
export function refereeLimits({ timeLimit = 0 }: Limits): Required<Limits> {
  return { timeLimit: Math.max(5, 3 * timeLimit), memoryLimit: MEMORY_LIMIT, outputLimit: 256 };
}

/** The files of a case in a temporary folder, which is how a referee gets them. */
export class CaseFiles {
  readonly #folder = temporaryFolder();
  readonly #hasExpected: boolean;

  constructor({ input, expected }: CaseData, output?: Uint8Array) {
    this.#hasExpected = expected !== undefined;
    for (const [name, bytes] of Object.entries({ input, expected, output, ruling: undefined })) {
      Deno.writeFileSync(join(this.#folder.path, name), bytes ?? new Uint8Array());
    }
  }

  /** How to call `referee` on these files. */
  call(referee: Referee): Launch {
    const names = referee.build
      ? ["input", this.#hasExpected ? "expected" : "", "output", "ruling"]
      : ["input", "output", ...referee.tool ? [] : ["expected"]];
    const paths = names.map((name) => name && join(this.#folder.path, name));
    // `vis` leaves its picture where it stands.
    return {
      argv: [...referee.argv, ...paths],
      cwd: referee.tool ? this.#folder.path : referee.cwd,
    };
  }

  /** What a referee left in one of them. */
  read(name: "output" | "ruling"): Uint8Array {
    return Deno.readFileSync(join(this.#folder.path, name));
  }

  [Symbol.dispose](): void {
    this.#folder[Symbol.dispose]();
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
  return rulingOf(checker, await process.gather(allowed), files);
}

/** Starts `referee` on `files`, or gives the verdict for one that the system cannot start. */
export function startReferee(
  referee: Referee,
  files: CaseFiles,
  limits: Limits,
): Supervised | Ruling {
  try {
    return new Supervised(files.call(referee), limits);
  } catch (error) {
    return broke(referee.role, `cannot start: ${(error as Error).message}`);
  }
}

/** The ruling that a referee gave: a module in its file, and any other by how it ended. */
export function rulingOf(referee: Referee, run: Execution, files: CaseFiles): Ruling {
  const { role, build } = referee, { status, exceeded, stdout, stderr } = run;
  const printed = role === "checker" ? textOf(stdout, 0, 2000) : "";
  const said = readableTrace(referee, stderr).trim() || printed.trim();
  if (!build && status.success && !exceeded) {
    const all = `${role === "checker" ? textOf(stdout) : ""}\n${stderr}`.trim();
    const scored = printedScore(all);
    if (scored) return scored;
    // Called with three files, AtCoder's `vis` prints its usage and succeeds.
    if (referee.tool || /^Usage: /.test(all)) {
      const advice = referee.tool ? "" : ". If it is AtCoder's, it must be named vis";
      return broke(role, `printed no "Score = X"${advice}\n${said}`.trim());
    }
  }
  const given: Ruling | undefined = exceeded || status.signal
    ? undefined
    : build
    ? JSON.parse(textOf(files.read("ruling")) || "null") ?? undefined
    : referee.tool
    ? undefined
    : testlibRuling(status.code, said);
  const excess = { TLE: "did not end in time", MLE: "ran out of memory", OLE: "printed too much" };
  const ruling = given ??
    broke(role, exceeded ? excess[exceeded] : `gave no verdict: it ${howItEnded(status)}`);
  if (ruling.verdict === "AC") return ruling;
  const reason = `${readableTrace(referee, ruling.reason!)}\n${said}`.trim();
  return { ...ruling, reason: reason || `The ${role} rejected the output` };
}

/** What a program means by its last `Score = X`, if any. AtCoder's reject with 0 and a message. */
export function printedScore(text: string): Ruling | undefined {
  const form = /^\s*Score\s*=\s*(\S+)\s*$/gm;
  const score = parseScore([...text.matchAll(form)].at(-1)?.[1]);
  if (score === undefined) return;
  const message = text.replace(form, "").trim();
  return score === 0 && message ? wrong(message) : { verdict: "AC", score };
}

/** What a testlib program means by its status and its message, if anything. */
function testlibRuling(status: number, message: string): Ruling | undefined {
  const [points, partial] = [/^points (\S+)/m, /^partially correct \((\d+)\)/m]
    .map((form) => parseScore(form.exec(message)?.[1]));
  // The status of a partial score is the score itself, plus a base that differs between judges.
  if (partial !== undefined) return { ...wrong(""), score: partial };
  if (status === 7 && points !== undefined) return { verdict: "AC", score: points };
  if (status === 0) return { verdict: "AC" };
  if (status === 1 || status === 2) return wrong("");
}

/** Completes "it …" for a process that failed. */
export function howItEnded({ code, signal }: Deno.CommandStatus): string {
  return signal ? `was killed by ${signal}` : `exited with status ${code}`;
}
