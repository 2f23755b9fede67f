import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { kitRoot } from "../scripts/workspace/roots.ts";

const prose = (page: string) => Deno.readTextFileSync(page).replace(/^```[^]*?^```/gm, "");

/** The anchors of a page's headings, as GitHub spells them. */
function anchors(page: string) {
  const headings = prose(page).match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((text) => text.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));
}

Deno.test("every link in the manual leads to a file and a heading that exist", () => {
  const docs = readdirSync(join(kitRoot, "docs"), { recursive: true }).map((name) =>
    `docs/${name}`
  );
  const pages = ["README.md", "CHANGELOG.md", ...docs.filter((name) => name.endsWith(".md"))];
  const links = pages.flatMap((name) => {
    const page = join(kitRoot, name), text = prose(page).replace(/`.*?`/g, "");
    return Array.from(
      text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
      ([link, path, anchor]) => {
        const file = path ? join(dirname(page), path) : page;
        const holds = existsSync(file) && (!anchor || anchors(file).includes(anchor));
        return { place: `${name}: ${link}`, holds };
      },
    );
  });
  assert.ok(links.length > 100);
  assert.deepEqual(links.filter(({ holds }) => !holds).map(({ place }) => place), []);
});
