import type { Place, Trap } from "../build/traps/trap.ts";
import type { Paint } from "../cli/colour.ts";
import type { Watched } from "../judging/suite_run.ts";
import { shownPath } from "../workspace/roots.ts";

/** A trap as `--json` gives it. */
export function shownTrap({ file, line, message }: Trap): Place & { message: string } {
  return { file: shownPath(file), line, message };
}

/** Tells of each trap the first time that it happens at its place. */
export class TrapLog {
  readonly #told = new Set<string>();

  constructor(private readonly paint: Paint) {}

  /** How many places have had a trap. */
  get size(): number {
    return this.#told.size;
  }

  /** The lines for those of `traps` that are news. */
  news(traps: readonly Trap[]): string[] {
    const fresh = traps.filter(({ file, line, kind }) => {
      const place = `${file}:${line} ${kind}`;
      return !this.#told.has(place) && this.#told.add(place);
    });
    return fresh.map(shownTrap).map(({ file, line, message }) =>
      `${this.paint("yellow", `${file}:${line}:`)} ${message}`
    );
  }

  /** The lines for what the watched build showed on a case. */
  caseLines({ case: name, traps, cut }: Watched): string[] {
    const lines = this.news(traps).map((line) => `    ${line}`);
    if (lines.length) {
      lines.unshift(
        this.paint("yellow", `  ${lines.length === 1 ? "A trap" : "Traps"} in ${name}`),
      );
    }
    if (cut) {
      lines.push(
        `  The watched run of ${name} was stopped at its limit, so it may have missed a trap`,
      );
    }
    return lines;
  }
}
