import type { Paint } from "../cli/colour.ts";
import type { Progress } from "../cli/progress.ts";
import type { Suite } from "../workspace/suite.ts";
import { judgeCase, prepareJudge, readCase } from "../judging/judge.ts";
import { prepareSolver } from "../judging/program.ts";
import { formatMemory, formatTime } from "./report.ts";
import type { Runtime } from "../judging/runtime.ts";
import { passed, type Verdict } from "../judging/verdict.ts";

/** How one solver did on one case, over several runs. */
export interface Timing {
  /** The verdict of the last run. One that fails is the last. */
  verdict: Verdict;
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
  runtimeOf: (suite: Suite) => Runtime | undefined,
  progress: Progress,
): Promise<Timing[][]> {
  const entrants = await Promise.all(suites.map(async (suite) => ({
    program: await prepareSolver(suite.solver, suite.settings, runtimeOf(suite)),
    judge: await prepareJudge(suite),
  })));
  const rows = [];
  for (const one of suites[0].cases) {
    const data = readCase(one);
    const row = suites.map((): Timing => ({ verdict: "RAN", timesMs: [], memoryKib: 0 }));
    // The solvers take turns, so that a change in the machine's load falls on all alike.
    for (let run = 1; run <= runs; run++) {
      for (const [i, { program, judge }] of entrants.entries()) {
        if (!passed(row[i].verdict)) continue;
        progress.update(`${suites[i].solver.name} on ${one.name}, run ${run} of ${runs}`);
        const { verdict, timeMs = 0, memoryKib } = await judgeCase(program, data, judge);
        row[i].verdict = verdict;
        row[i].timesMs.push(timeMs);
        row[i].memoryKib = Math.max(row[i].memoryKib, memoryKib ?? 0);
      }
    }
    rows.push(row);
  }
  return rows;
}

/** A table with a column for each solver: the median time, the spread and the peak memory. */
export function timingTable(
  suites: readonly Suite[],
  rows: readonly Timing[][],
  paint: Paint,
): string {
  const totals = suites.map((_, i) =>
    rows.every((row) => passed(row[i].verdict))
      ? rows.reduce((sum, row) => sum + median(row[i].timesMs), 0)
      : undefined
  );
  const totalCell = (total: number | undefined, i: number): string => {
    if (total === undefined) return "-";
    const ratio = i && totals[0] ? ` (${(total / totals[0]).toFixed(2)} of the first)` : "";
    return formatTime(total) + ratio;
  };
  const table = [
    ["case", ...suites.map(({ solver }) => solver.name)],
    ...rows.map((row, i) => [suites[0].cases[i].name, ...row.map(cell)]),
    ["total", ...totals.map(totalCell)],
  ];
  const widths = table[0].map((_, i) =>
    table.reduce((most, row) => Math.max(most, row[i].length), 0)
  );
  return table.map((row, y) => {
    const line = row.map((text, x) => text.padEnd(widths[x])).join("    ").trimEnd();
    return y === 0 || y === table.length - 1 ? paint("bold", line) : line;
  }).join("\n");
}

function cell({ verdict, timesMs, memoryKib }: Timing): string {
  if (!passed(verdict)) return verdict;
  const spread = `${Math.round(Math.min(...timesMs))}-${Math.round(Math.max(...timesMs))}`;
  return `${formatTime(median(timesMs))} (${spread}), ${formatMemory(memoryKib)}`;
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b), middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}
