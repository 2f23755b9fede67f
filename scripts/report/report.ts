import type { Trap } from "../build/traps/trap.ts";
import type { Paint, Style } from "../cli/colour.ts";
import { totalOf } from "../judging/score.ts";
import type { Judged } from "../judging/suite_run.ts";
import { passed, type Result, type Verdict, type WrongPart } from "../judging/verdict.ts";
import type { Suite } from "../workspace/suite.ts";
import { dialogue, diff, head, tail } from "./excerpt.ts";
import { hintFor } from "./hints.ts";
import { shownTrap } from "./traps.ts";

/** A result without its bytes, which is all that outlives the report of its case. */
export type Row = Pick<Judged, "solver" | "case" | "verdict" | "timeMs" | "memoryKib" | "score">;

/** The row of a case. */
export function rowOf({ solver, case: name, verdict, timeMs, memoryKib, score }: Judged): Row {
  return { solver, case: name, verdict, timeMs, memoryKib, score };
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

/** The line that every case of `suite` gets, and its details beneath. */
export function caseLines(judged: Judged, { cases }: Suite, paint: Paint): string[] {
  const { verdict, case: name, timeMs, memoryKib, score } = judged;
  let line = `  ${paintVerdict(verdict, paint)} ${name}`;
  if (timeMs !== undefined) {
    const width = cases.reduce((most, one) => Math.max(most, one.name.length), name.length);
    line += " ".repeat(width - name.length) + formatTime(timeMs).padStart(10) +
      formatMemory(memoryKib).padStart(10) + (score === undefined ? "" : `   score ${score}`);
  }
  // Every case has the same compile error, so the last tells of it.
  if (verdict === "CE" && name !== cases.at(-1)!.name) return [line];
  return [line, ...details(judged, paint).map((text) => `       ${text}`)];
}

/** The line of a case whose answer is not known, with its share of each limit, and why it failed. */
export function limitLines(judged: Judged, suite: Suite, paint: Paint): string[] {
  const { verdict, timeMs, memoryKib, input, stderr } = judged;
  if (timeMs === undefined) return caseLines(judged, suite, paint);
  const { timeLimit, memoryLimit } = suite.settings;
  const share = (part: number, limit: string): string => {
    const text = `${`${Math.round(100 * part)}`.padStart(4)}% of ${limit}`;
    return part > 0.5 ? paint("yellow", text) : text;
  };
  const shares = [
    share(timeMs / 1000 / timeLimit, `${timeLimit} s`),
    ...memoryKib ? [share(memoryKib / 1024 / memoryLimit, `${memoryLimit} MiB`)] : [],
    `   input ${Math.ceil(input.length / 1000)} KB`,
  ];
  // What was printed is not judged, and after a passed limit the verdict says it all.
  const [line, ...details] = caseLines({ ...judged, output: new Uint8Array() }, suite, paint);
  const isPlain = passed(verdict) || verdict.endsWith("LE") && !stderr;
  return [line + shares.join(""), ...isPlain ? [] : details];
}

/** The line for `--json`. */
export function jsonLine(row: Row, traps: readonly Trap[]): string {
  const { timeMs = 0, memoryKib = null } = row;
  return JSON.stringify({
    ...row,
    timeMs: +timeMs.toFixed(1),
    memoryKib,
    traps: traps.map(shownTrap),
  });
}

/** What a user needs to see of a result: for a failure, the reason, the input and the diff. */
export function details(result: Result, paint: Paint): string[] {
  const { verdict, reason, input, output, expected, difference, transcript, stderr } = result;
  const { wrongPart } = result;
  const lines = reason ? tail(reason, 30) : [];
  const hint = hintFor(result);
  if (hint) lines.push(paint("yellow", `Hint: ${hint}`));
  const section = (title: string, body: string[]): void => {
    lines.push(paint("bold", title), ...body.map((line) => `  ${line}`));
  };
  const ran = verdict !== "CE" && (verdict !== "FAIL" || result.timeMs !== undefined);
  if (wrongPart) {
    lines.push(...wrongPartLines(wrongPart, paint));
    section("that test case alone", head(new TextEncoder().encode(wrongPart.text)));
  } else if (ran && !passed(verdict)) section("input", head(input));
  if (transcript && !passed(verdict)) section("transcript", dialogue(transcript, paint));
  if (difference && expected) {
    section("diff (- expected, + output)", diff(output, expected, difference, paint));
  } else if (ran && !transcript && verdict !== "AC") {
    if (output.length || verdict === "WA" || verdict === "RAN") section("output", head(output));
    if (expected && verdict === "WA") section("expected", head(expected));
  }
  if (stderr?.trim()) section("stderr", tail(stderr, passed(verdict) ? 10 : 30));
  return lines;
}

function wrongPartLines(part: WrongPart, paint: Paint): string[] {
  const { index, count, line, passesAlone, mayBeLate } = part;
  const doubt = mayBeLate ? ", unless the one before printed too few lines" : "";
  const hint = "Hint: it passes alone, so something is left over from an earlier test case";
  return [
    `The first wrong test case is ${index + 1} of ${count}, from line ${line} of the input${doubt}`,
    ...passesAlone ? [paint("yellow", hint)] : [],
  ];
}

/** The last line of a run: the count of each verdict, any score, and the slowest and largest case. */
export function summary(rows: readonly Row[], paint: Paint, traps = 0): string {
  const counts = Object.entries(Object.groupBy(rows, ({ verdict }) => verdict))
    .map(([verdict, group]) => `${group.length} ${verdict}`).join(", ");
  const allPassed = rows.every(({ verdict }) => passed(verdict));
  const total = `${rows.length} ${rows.length === 1 ? "case" : "cases"}`;
  const parts = [paint(allPassed ? "green" : "red", `${total}: ${counts}`)];
  if (traps) parts.push(paint("yellow", `${traps} ${traps === 1 ? "trap" : "traps"}`));
  const slowest = rows.reduce((a, b) => (b.timeMs ?? 0) > (a.timeMs ?? 0) ? b : a);
  if (slowest.timeMs === undefined) return parts[0];
  const several = rows.some(({ solver }) => solver !== slowest.solver);
  if (!several && rows.some(({ score }) => score !== undefined)) {
    parts.push(`total score ${totalOf(rows.map(({ score = 0 }) => score))}`);
  }
  const name = several ? `${slowest.case} of ${slowest.solver}` : slowest.case;
  const memory = formatMemory(rows.reduce((most, row) => Math.max(most, row.memoryKib ?? 0), 0));
  parts.push(`slowest ${name} (${formatTime(slowest.timeMs)})`, `peak memory ${memory}`);
  return parts.join("; ");
}
