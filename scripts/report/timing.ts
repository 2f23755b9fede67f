import type { Paint } from "../cli/colour.ts";
import type { Timing } from "../judging/timing.ts";
import { passed } from "../judging/verdict.ts";
import { shownPath } from "../workspace/roots.ts";
import type { Suite } from "../workspace/suite.ts";
import { formatMemory, formatTime } from "./report.ts";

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
    ["case", ...suites.map(({ solver }) => titleOf(solver, suites))],
    ...rows.map((row, i) => [suites[0].cases[i].name, ...row.map((one) => cell(one, row[0]))]),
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

/** A solver's name; or its path, if it has a namesake, as `a.ts` has in a compiled `a`. */
function titleOf({ name, path }: Suite["solver"], suites: readonly Suite[]): string {
  const isShared = suites.some(({ solver }) => solver.name === name && solver.path !== path);
  return isShared ? shownPath(path).replace(/^[^\\/]*$/, "./$&") : name;
}

function cell(timing: Timing, first: Timing): string {
  const { verdict, differs, timesMs, memoryKib } = timing;
  if (!passed(verdict)) return verdict;
  const spread = `${Math.round(Math.min(...timesMs))}-${Math.round(Math.max(...timesMs))}`;
  const compared = timing !== first && passed(first.verdict);
  return [
    `${formatTime(median(timesMs))} (${spread})`,
    formatMemory(memoryKib),
    ...compared ? [`${(median(timesMs) / median(first.timesMs)).toFixed(2)}x`] : [],
    ...differs ? ["OUTPUT DIFFERS"] : [],
  ].join(", ");
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b), middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}
