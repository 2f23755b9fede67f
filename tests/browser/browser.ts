import assert from "node:assert/strict";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type BrowserContextOptions, chromium, firefox, type Page } from "playwright-core";
import { isFile } from "../../scripts/workspace/files.ts";
import { Folder } from "../support/commands.ts";

/** `CPKIT_BROWSER=firefox` drives the system's Firefox, through WebDriver BiDi. */
export const inFirefox = Deno.env.get("CPKIT_BROWSER") === "firefox";

function executablePath(variable: string, ...names: string[]) {
  const folders = Deno.env.get("PATH")?.split(delimiter) ?? [];
  const path = Deno.env.get(variable) ||
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isFile);
  if (!path) {
    throw new Error(`Cannot find ${names[0]}: put it on PATH, or set ${variable} to its path`);
  }
  return path;
}

export function launch() {
  if (!inFirefox) {
    const names = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
    return chromium.launch({
      executablePath: executablePath("CHROMIUM", ...names),
      args: ["--disable-quic"],
    });
  }
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: executablePath("FIREFOX", "firefox", "firefox-esr", "firefox.exe"),
    // No telemetry and no probes; and with no name to look up, nothing else gets out.
    firefoxUserPrefs: {
      "network.dns.disabled": true,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "datareporting.policy.dataSubmissionEnabled": false,
      "datareporting.healthreport.uploadEnabled": false,
      "toolkit.telemetry.enabled": false,
      "network.trr.mode": 5,
      "network.proxy.type": 0,
    },
  });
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
  // Firefox does not report the loading of a file.
  assert.deepEqual(events, inFirefox ? [] : [url]);
}
