import { join } from "node:path";
import { readText } from "../workspace/files.ts";
import type { PageData } from "./page/data.ts";

const PAGE = join(import.meta.dirname!, "page");

/** The page as one file, with its style, its script and `data` inside it. */
export async function html(data: PageData): Promise<string> {
  const parts: Record<string, string> = {
    style: `<style>\n${readText(join(PAGE, "style.css"))}</style>`,
    // With no "<" left in it, no text of the user's can end the element or open a comment.
    data: `<script id="data" type="application/json">${
      JSON.stringify(data).replaceAll("<", "\\u003c")
    }</script>`,
    script: `<script>\n${await pageScript()}</script>`,
  };
  return readText(join(PAGE, "index.html")).replace(/<!-- (\w+) -->/g, (_, name) => parts[name]);
}

async function pageScript(): Promise<string> {
  const esbuild = await import("esbuild");
  try {
    const { outputFiles } = await esbuild.build({
      absWorkingDir: PAGE,
      entryPoints: ["./main.ts"],
      bundle: true,
      format: "iife",
      target: "es2022",
      // Stops the search for a tsconfig.json in the folders above the kit.
      tsconfigRaw: {},
      write: false,
    });
    return outputFiles[0].text;
  } finally {
    await esbuild.stop();
  }
}
