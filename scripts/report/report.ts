import type { Paint, Style } from "../cli/colour.ts";
import { dialogue, diff, head, tail } from "./excerpt.ts";
import { hintFor } from "./hints.ts";
import { passed, type Result, type Verdict } from "../judging/verdict.ts";

/** A result without its bytes, which is all that outlives the report of its case. */
export interface Score extends Pick<Result, "verdict" | "timeMs" | "memoryKib"> {
  readonly solver: string;
  readonly case: string;
}

/** `verdict` in its colour, padded to the width of the longest. */
function paintVerdict(verdict: Verdict, paint: Paint): string {
  const style: Style = verdict === "AC" ? "green" : verdict === "RAN" ? "cyan" : "red";
  return paint(verdict === "FAIL" ? "yellow" : style, verdict.padEnd(4));
}

/** A time for a table. */
export function formatTime(ms: number): string {
  return `${Math.round(ms)} ms`;
}

/** An amount of memory for a table. */
export function formatMemory(kib: number | null | undefined): string {
  return kib ? `${Math.round(kib / 1024)} MiB` : "unknown";
}

/** The one line that every case gets. `width` is that of the longest name. */
export function caseLine(score: Score, width: number, paint: Paint): string {
  const line = `  ${paintVerdict(score.verdict, paint)} ${score.case}`;
  if (score.timeMs === undefined) return line;
  const figures = formatTime(score.timeMs).padStart(10) +
    formatMemory(score.memoryKib).padStart(10);
  return line + " ".repeat(width - score.case.length) + figures;
}

/** The line for `--json`. */
export function jsonLine({ timeMs = 0, memoryKib = null, ...score }: Score): string {
  const { solver, case: name, verdict } = score;
  return JSON.stringify({ solver, case: name, verdict, timeMs: +timeMs.toFixed(1), memoryKib });
}

/** What a user needs to see of a result: for a failure, the reason, the input and the diff. */
export function details(result: Result, paint: Paint): string[] {
  const { verdict, reason, input, output, expected, difference, transcript, stderr } = result;
  const lines = reason ? tail(reason, 30) : [];
  const hint = hintFor(result);
  if (hint) lines.push(paint("yellow", `Hint: ${hint}`));
  const section = (title: string, body: string[]): void => {
    lines.push(paint("bold", title), ...body.map((line) => `  ${line}`));
  };
  const ran = verdict !== "CE" && (verdict !== "FAIL" || result.timeMs !== undefined);
  if (ran && !passed(verdict)) section("input", head(input));
  if (transcript && !passed(verdict)) section("transcript", dialogue(transcript, paint));
  else if (difference && expected) {
    section("diff (- expected, + output)", diff(output, expected, difference, paint));
  } else if (ran && verdict !== "AC") {
    if (output.length || verdict === "WA" || verdict === "RAN") section("output", head(output));
    if (expected && verdict === "WA") section("expected", head(expected));
  }
  if (stderr?.trim()) section("stderr", tail(stderr, passed(verdict) ? 10 : 30));
  return lines;
}

/** The last line of a run: the count of each verdict, and the slowest and largest case. */
export function summary(scores: readonly Score[], paint: Paint): string {
  const counts = Object.entries(Object.groupBy(scores, ({ verdict }) => verdict))
    .map(([verdict, group]) => `${group.length} ${verdict}`).join(", ");
  const allPassed = scores.every(({ verdict }) => passed(verdict));
  const total = `${scores.length} ${scores.length === 1 ? "case" : "cases"}`;
  const tally = paint(allPassed ? "green" : "red", `${total}: ${counts}`);
  const slowest = scores.reduce((a, b) => (b.timeMs ?? 0) > (a.timeMs ?? 0) ? b : a);
  if (slowest.timeMs === undefined) return tally;
  const several = scores.some(({ solver }) => solver !== slowest.solver);
  const name = several ? `${slowest.case} of ${slowest.solver}` : slowest.case;
  const memory = formatMemory(
    scores.reduce((most, score) => Math.max(most, score.memoryKib ?? 0), 0),
  );
  return `${tally}; slowest ${name} (${formatTime(slowest.timeMs)}); peak memory ${memory}`;
}
