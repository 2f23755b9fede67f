import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { AtcoderPage } from "../../scripts/problems/atcoder_page.ts";
import { shared } from "../support/shared.ts";

/** AtCoder's real statements, each as `new` would find it on the task's page. */
export function realTasks(wanted = (_id: string) => true) {
  const packed = Deno.readFileSync(join(shared, "atcoder_statements/statements.jsonl.gz"));
  const tasks = gunzipSync(packed).toString().trim().split("\n").map((line) => JSON.parse(line));
  return tasks.filter(({ id }) => wanted(id)).map(({ id, html }) => ({
    id: id as string,
    html: html as string,
    draft: new AtcoderPage(`<div id="task-statement">${html}</div>`).task(id)!,
  }));
}
