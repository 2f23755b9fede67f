import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { kitRoot } from "../../scripts/workspace/roots.ts";

/** Each example in a doc comment of the library, as a module that takes `assert` for a global. */
export async function docExamples() {
  const files = ["io", "algorithms"].flatMap((folder) =>
    readdirSync(join(kitRoot, folder), { recursive: true }).map((name) => `${folder}/${name}`)
  );
  const examples: Record<string, string> = {};
  for (const file of files.filter((name) => name.endsWith(".ts")).sort()) {
    const url = pathToFileURL(join(kitRoot, file)), text = Deno.readTextFileSync(url);
    for (const { 1: block, index } of text.matchAll(/^ *\* ```ts\n([^]*?)^ *\* ```$/gm)) {
      const source = block.replace(/^ *\* ?/gm, "").replace(/^import assert .*/m, "")
        .replace(/(?<=from ")\.[^"]+/g, (path) => new URL(path, url).href)
        .replaceAll("import.meta.main", "false");
      // `deno test --doc` gives an example the exports of its file.
      const given = Object.keys(await import(url.href)).filter((name) =>
        !RegExp(`(import \\{[^}]*|(const|let|function|class) )\\b${name}\\b`).test(source)
      );
      const line = text.slice(0, index).split("\n").length;
      examples[`${file}:${line}`] = `import { ${given.join(", ")} } from "${url}";\n${source}`;
    }
  }
  return examples;
}
