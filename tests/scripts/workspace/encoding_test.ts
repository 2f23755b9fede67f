import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { PlainText, plainText } from "../../../scripts/workspace/encoding.ts";
import { assertRun, cases, linuxTest, problem, unwatched } from "../../support/judging.ts";
import { fc, property } from "../../support/property.ts";

const crlf = (text: string) => text.replaceAll("\n", "\r\n");
const SAVED = {
  clean: (text: string) => Buffer.from(text),
  crlf: (text: string) => Buffer.from(crlf(text)),
  cr: (text: string) => Buffer.from(text.replaceAll("\n", "\r")),
  bom: (text: string) => Buffer.from(`\ufeff${text}`),
  utf16le: (text: string) => Buffer.from(`\ufeff${crlf(text)}`, "utf16le"),
  utf16be: (text: string) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};

const texts = fc.array(fc.constantFrom("1", " ", "\n", "☆", "😀")).map((parts) => parts.join(""));

property(
  "however a text was saved and is cut, it comes out clean",
  [texts, fc.integer({ min: 3, max: 9 })],
  (text, step) => {
    for (const save of Object.values(SAVED)) {
      const bytes = save(text), cleaner = new PlainText(), pieces = [];
      for (let at = 0; at < bytes.length; at += step) {
        pieces.push(cleaner.next(bytes.subarray(at, at + step)));
      }
      assert.equal(Buffer.concat(pieces).toString(), text);
      assert.equal(Buffer.from(plainText(bytes)).toString(), text);
    }
  },
);

linuxTest("solvers, checkers and interactors all get the clean file", async () => {
  const [input, expected] = ["ab\n☆\n", "ab-☆-\n"];
  const same = (file: string, text: string) => `printf '${text}' | cmp - "${file}" >&2 || exit 1\n`;
  const bothClean = `#!/bin/sh\n${same("$1", input)}${same("$3", expected)}`;
  using folder = problem(
    'console.log(require("fs").readFileSync(0, "utf8").split("\\n").join("-"))',
    {
      "saved/problem.json": SAVED.utf16le('{\n"version": 1, "compare": "exact" }\n'),
      "referee": bothClean,
      ...cases(
        Object.fromEntries(
          Object.entries(SAVED).map(([name, save]) => [name, [input, expected].map(save)]),
        ),
        "saved",
      ),
    },
  );
  for (const flags of [[], ["--checker", "referee"], ["--interactor", "referee"]]) {
    assertRun(await unwatched(folder, ["a", "--samples", "saved", ...flags]), 0, /"utf16be"/);
  }
  assert.equal((await folder.run("run", ["a"], { stdin: SAVED.utf16le(input) })).stdout, expected);
});
