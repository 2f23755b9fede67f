import assert from "node:assert/strict";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { isFile } from "../../scripts/workspace/files.ts";
import { Folder } from "../support/commands.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

function executablePath() {
  const folders = Deno.env.get("PATH")?.split(delimiter) ?? [];
  const path = Deno.env.get("CHROMIUM") ||
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(isFile);
  if (!path) throw new Error("Cannot find Chromium: put it on PATH, or set CHROMIUM to its path");
  return path;
}

export function launch() {
  return chromium.launch({ executablePath: executablePath(), args: ["--disable-quic"] });
}

export interface Subject {
  solver: string;
  input: string;
  /** The name of the input file. */
  name?: string;
  context?: BrowserContextOptions;
}

/**
 * Has the command write a page, opens it offline and calls `use`. Fails if the page reports an
 * error, or asks for anything but itself.
 */
export async function withPage(subject: Subject, use: (page: Page, file: string) => Promise<void>) {
  const { solver, input, name = "a.in", context } = subject;
  using folder = new Folder({ [name]: input });
  const { code, stderr } = await folder.run("explain", [solver, name, "-o", "page.html"]);
  assert.equal(code, 0, stderr);
  await using browser = await launch();
  const page = await browser.newPage({ offline: true, ...context });
  const url = pathToFileURL(folder.path("page.html")).href, events: string[] = [];
  page.on("request", (request) => events.push(request.url()));
  page.on("pageerror", (error) => events.push(error.message));
  page.on("console", (message) => message.type() === "error" && events.push(message.text()));
  await page.goto(url);
  await use(page, folder.path("page.html"));
  assert.deepEqual(events, [url]);
}
