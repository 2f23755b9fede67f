// Verdicts come from the plain build. The watched one runs afterwards, and only tells of traps.

import { dirname } from "node:path";
import { type Trap, TRAP_MARK } from "../build/traps/trap.ts";
import { watchedScript } from "../build/traps/watched.ts";
import type { Settings } from "../workspace/suite.ts";
import { interact } from "./interaction.ts";
import type { Judge } from "./judge.ts";
import { execute, type Launch } from "./process.ts";
import type { Program } from "./program.ts";
import type { CaseData, Result } from "./verdict.ts";

/** What the watched build showed on one case. */
export interface Sighting {
  readonly traps: readonly Trap[];
  /** Whether it passed a limit that the plain build kept, so that part of the run went unseen. */
  readonly cut: boolean;
}

/** How many times the plain build's time the watched one may take, beside a margin for starting. */
const SLOWDOWN = 5, MARGIN_SECONDS = 2;

/** The watched form of `program`. An executable has none. */
export async function watchedProgram(program: Program): Promise<Program | undefined> {
  const { argv, build } = program;
  if (!build) return;
  const file = await watchedScript(build);
  return {
    argv: argv.map((word) => word === build.file ? file : word),
    cwd: dirname(file),
    build: { ...build, file },
  };
}

/** `launch`, with each trap that it reports going to `take`. */
export function listening<T extends Launch>(launch: T, take: (trap: Trap) => void): T {
  let open = "";
  const onStderr = (text: string): void => {
    const lines = (open + text).split("\n"), last = lines.pop()!;
    // The program's own lines may be endless, and are not kept.
    open = last.startsWith(TRAP_MARK.slice(0, last.length)) ? last : "";
    for (const line of lines) {
      if (line.startsWith(TRAP_MARK) && line.endsWith("}")) {
        take(JSON.parse(line.slice(TRAP_MARK.length)));
      }
    }
  };
  return { ...launch, onStderr };
}

/** The limits of a watched run whose plain run took `timeMs`. */
export function watchedLimits(settings: Settings, timeMs: number): Settings {
  return {
    ...settings,
    timeLimit: SLOWDOWN * timeMs / 1000 + MARGIN_SECONDS,
    memoryLimit: 2 * settings.memoryLimit,
  };
}

/** Runs `watched` on a case on which the plain build gave `plain`. */
export async function watchCase(
  watched: Program,
  data: CaseData,
  { settings, interactor }: Judge,
  plain: Pick<Result, "verdict" | "timeMs">,
): Promise<Sighting> {
  const traps: Trap[] = [], program = listening(watched, (trap) => traps.push(trap));
  if (plain.timeMs === undefined || plain.verdict === "FAIL") return { traps, cut: false };
  // A run that had to be stopped will have to be again, so it gets no more than before.
  const stopped = /^[TMO]LE$/.test(plain.verdict);
  const limits = stopped ? settings : watchedLimits(settings, plain.timeMs);
  const ran = interactor
    ? await interact(program, interactor, data, limits)
    : { solver: await execute(program, data.input, limits) };
  return { traps, cut: !stopped && "solver" in ran && !!ran.solver.exceeded };
}
