// The worker for a solver. It runs the very script that a process would, from the top, and takes
// over where the script calls `run`. So what is tested is whatever the solver hands to `run`.

import type { RunHook } from "../../io/run.ts";
import { Batch } from "./batch.ts";

declare const require: unknown;

const batch = new Batch(), { file, folder, text } = batch.order.script!;
const load = new Function("require", "module", "exports", "__filename", "__dirname", text);

let due = true, ran = false;
(globalThis as { CPKIT_RUN?: RunHook }).CPKIT_RUN = (answer) => {
  if (ran) throw new Error("Cannot run in memory: `run` is called twice");
  ran = true;
  due = batch.serve(answer);
};
while (due) {
  due = ran = false;
  const own = { exports: {} };
  load(require, own, own.exports, file, folder);
}
