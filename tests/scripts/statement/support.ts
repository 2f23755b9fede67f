import { AtcoderPage } from "../../../scripts/problems/atcoder_page.ts";
import { startersOf } from "../../../scripts/problems/starters.ts";

const escaped = (text) => text.replaceAll("<", "&lt;");
const marked = (text) =>
  escaped(text).replace(/\$(.*?)\$/g, "<var>$1</var>").replace(/`(.*?)`/g, "<code>$1</code>");

/** A statement in AtCoder's markup. Formulas are between `$`, and code between backticks. */
export function statementHtml(
  { task = "Solve it.", constraints = [], formats, output = "", samples },
) {
  return `<h3>Problem Statement</h3><p>${marked(task)}</p>
  <h3>Constraints</h3><ul>${constraints.map((text) => `<li>${marked(text)}</li>`).join("")}</ul>
  <h3>Input</h3>${formats.map((format) => `<pre>${escaped(format)}</pre>`).join("")}
  <h3>Output</h3><p>${marked(output)}</p>${
    samples.map((sample) => typeof sample === "string" ? [sample, "0"] : sample).map((
      [input, output],
      i,
    ) =>
      `<h3>Sample Input ${i + 1}</h3><pre>${input}</pre><h3>Sample Output ${
        i + 1
      }</h3><pre>${output}</pre>`
    ).join("")
  }`;
}

/** What `new` makes of such a statement. */
export function starters(statement) {
  return startersOf(
    new AtcoderPage(`<div id="task-statement">${statementHtml(statement)}</div>`).task(),
  );
}
