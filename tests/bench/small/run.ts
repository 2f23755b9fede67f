// Prints the time and the held memory of 200,000 tiny cases, for the kit and for plain JavaScript.
// The kit may take 0.5 s, or twice the plain time if that is longer, and hold three times as much.
// Operands choose workloads by a part of "subject: name".
import { BoundTable, isChosen, subjectsIn } from "../bound_table.ts";
import { denoRun, timeInTurn } from "../whole_process.ts";
import { registered } from "./small.ts";

const measure = ["--v8-flags=--expose-gc", `${import.meta.dirname}/measure.ts`];
const table = new BoundTable("cpkit, ms", "Plain, ms", "cpkit, MiB", "Plain, MiB");
for (const { subject, url } of subjectsIn(import.meta.url, "_bench.ts")) {
  registered.clear();
  await import(url);
  for (const name of registered.keys()) {
    const label = `${subject}: ${name}`;
    if (!isChosen(label, Deno.args)) continue;
    const [{ stdout }] = await timeInTurn([{ argv: denoRun(...measure, url, name) }], 1);
    const figures: number[] = JSON.parse(stdout), [ms, plainMs, mib, plainMib] = figures;
    table.row(label, figures.map((figure) => figure.toFixed(0)), {
      time: ms <= Math.max(500, 2 * plainMs),
      memory: mib <= 3 * plainMib,
    });
  }
}
table.end();
