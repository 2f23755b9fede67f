import type { Suite } from "../workspace/suite.ts";
import { judgeCase, prepareJudge, readCase } from "./judge.ts";
import type { Program } from "./program.ts";
import { passed, type Verdict } from "./verdict.ts";

/** How one solver did on one case, over several runs. */
export interface Timing {
  /** The verdict of the last run. One that fails is the last. */
  verdict: Verdict;
  /** Whether, on a case with no answer and no checker, it did not print what the first solver did. */
  differs: boolean;
  timesMs: number[];
  memoryKib: number;
}

/** Gathers the suites that have the same cases. One with no cases borrows those of a neighbour. */
export function groupByCases(suites: readonly Suite[]): Suite[][] {
  const lender = suites.find(({ cases }) => cases.length);
  const filled = suites.map((suite) =>
    suite.cases.length || !lender ? suite : { ...lender, solver: suite.solver }
  );
  return [
    ...Map.groupBy(filled, ({ cases }) => cases.map(({ input }) => input).join("\0")).values(),
  ];
}

/** Times suites that have the same cases, one process at a time. Gives a row for each case. */
export async function timeSuites(
  suites: readonly Suite[],
  runs: number,
  prepare: (suite: Suite) => Promise<Program>,
  onRun: (solver: string, name: string, run: number) => void,
): Promise<Timing[][]> {
  const entrants = await Promise.all(suites.map(async (suite) => ({
    program: await prepare(suite),
    judge: await prepareJudge(suite),
  })));
  const rows = [];
  for (const one of suites[0].cases) {
    const given = readCase(one), [first] = entrants;
    // Where no answer is known, the first solver's stands for it.
    const borrows = !given.expected && !first.judge.interactor &&
      (entrants.length > 1 || !!first.judge.checker);
    const trial = borrows &&
      await judgeCase(first.program, given, { settings: first.judge.settings });
    const data = trial && passed(trial.verdict) ? { ...given, expected: trial.output } : given;
    const row = suites.map((): Timing => ({
      verdict: "RAN",
      differs: false,
      timesMs: [],
      memoryKib: 0,
    }));
    // The solvers take turns, so that a change in the machine's load falls on all alike.
    for (let run = 1; run <= runs; run++) {
      for (const [i, { program, judge }] of entrants.entries()) {
        if (!passed(row[i].verdict)) continue;
        onRun(suites[i].solver.name, one.name, run);
        const { verdict, timeMs = 0, memoryKib } = await judgeCase(program, data, judge);
        const differs = borrows && !judge.checker && verdict === "WA";
        row[i].verdict = differs ? "RAN" : verdict;
        row[i].differs ||= differs && i > 0;
        row[i].timesMs.push(timeMs);
        row[i].memoryKib = Math.max(row[i].memoryKib, memoryKib ?? 0);
      }
    }
    rows.push(row);
  }
  return rows;
}
