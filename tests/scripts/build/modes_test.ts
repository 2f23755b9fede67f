import assert from "node:assert/strict";
import { inProcess, printedBy, RUNTIMES } from "../../support/bundles.ts";
import { Folder } from "../../support/commands.ts";

const GCD = import.meta.resolve("../../../algorithms/numbers/gcd.ts");
const MODE =
  '(() => { try { Object.freeze([0])[0] = 1; return "sloppy"; } catch { return "strict"; } })()';

inProcess("each module keeps its own mode", async () => {
  using folder = new Folder({
    "typed.ts": `export const mode = (_ = 0) => ${MODE}; console.log("typed", ${MODE});`,
    "strict.js": `"use strict"; exports.mode = () => ${MODE};`,
    "effect.js": `total = 1; console.log("effect", ${MODE});`,
    "lib.js": `exports.mode = () => ${MODE} + " " + require("./strict.js").mode();`,
    "a.ts": `import { mode } from "./typed.ts"; import "./effect.js"; import lib from "./lib.js";
      import { gcd } from "${GCD}";
      const { EOL } = await import("node:os");
      console.log(${MODE}, mode(), lib.mode(), gcd(total, EOL.length));`,
    "b.js": `count = 0; const { mode } = require("./typed.ts"), { gcd } = require("${GCD}");
      var package = 2; with (Math) console.log(${MODE}, mode(), \`\${gcd(package, abs(-4))}\\\\\`);`,
  });
  const expected = {
    "a.ts": "typed strict\neffect sloppy\nstrict strict sloppy strict 1\n",
    "b.js": "typed strict\nsloppy strict 2\\\n",
  };
  for (const [file, printed] of Object.entries(expected)) {
    for (const runtime of RUNTIMES.filter(({ name }) => name !== "library-checker")) {
      const { stdout, stderr } = await printedBy({ entry: folder.path(file) }, runtime);
      assert.equal(stdout, printed, `${file} on ${runtime.name}: ${stderr}`);
    }
  }
});
