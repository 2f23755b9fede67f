import { totalOf } from "../judging/score.ts";
import { printable } from "../judging/text.ts";
import type { Objective } from "../workspace/problem.ts";
import type { Entry, Run } from "./runs.ts";

/** Which way is better, for a heading. */
export function direction(way: Objective): string {
  return `${way === "maximize" ? "higher" : "lower"} is better`;
}

/** A share as a percentage, or a dash if there is none. */
export function percent(share: number | undefined): string {
  return share === undefined ? "-" : `${(100 * share).toFixed(2)}%`;
}

/** A case's score, or its verdict if it has none. */
export function outcome({ score, verdict }: Entry): string {
  return `${score ?? verdict}`;
}

/** The total of `entries`. It names those that add nothing, which would flatter a cost. */
export function total(entries: readonly Entry[]): string {
  const scores = entries.flatMap(({ score }) => score ?? []),
    lacking = entries.length - scores.length;
  return `${totalOf(scores)}${lacking ? ` (${lacking} without a score)` : ""}`;
}

/** A run in a line. */
export function title({ id, solver, hash, note, entries, planned }: Run): string {
  const cut = entries.length < planned ? `, cut short at ${entries.length} of ${planned}` : "";
  return printable(`Run ${id}: ${solver} ${hash.slice(0, 8)}${note ? ` "${note}"` : ""}${cut}`);
}

/** `rows` in columns: the first set to the left, and the others to the right. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  return rows.map((row) =>
    row.map((cell, i) => i ? cell.padStart(widths[i]) : cell.padEnd(widths[i])).join("  ")
  );
}
