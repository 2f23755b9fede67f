// What the runners that hold the library to a bound share.

/** The files beside `runner` whose names end in `suffix`, in order. */
export function subjectsIn(runner: string, suffix: string) {
  const names = [...Deno.readDirSync(new URL(".", runner))].map(({ name }) => name).sort();
  return names.filter((name) => name.endsWith(suffix)).map((name) => ({
    subject: name.slice(0, -suffix.length),
    url: new URL(name, runner).href,
  }));
}

/** Whether `label` holds one of `parts`. No parts choose everything. */
export function isChosen(label: string, parts: string[]) {
  return parts.length === 0 || parts.some((part) => label.includes(part));
}

/** A Markdown table, printed a row at a time, whose last column names each bound that is missed. */
export class BoundTable {
  #rows = 0;
  #misses = 0;

  constructor(...headings: string[]) {
    console.log(`| Workload | ${headings.join(" | ")} | Bound |`);
    console.log(`|-|${"-:|".repeat(headings.length)}-|`);
  }

  row(label: string, figures: string[], met: Record<string, boolean>) {
    const missed = Object.keys(met).filter((bound) => !met[bound]);
    this.#rows++;
    if (missed.length > 0) this.#misses++;
    const verdict = missed.length > 0 ? `MISSED: ${missed.join(", ")}` : "met";
    console.log(`| ${[label, ...figures, verdict].join(" | ")} |`);
  }

  /** Prints the count, and fails the process if a bound was missed or nothing was chosen. */
  end() {
    console.log(`\n${this.#rows - this.#misses} of ${this.#rows} workloads meet the bound`);
    if (this.#misses > 0 || this.#rows === 0) Deno.exitCode = 1;
  }
}
