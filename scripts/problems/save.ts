import { join } from "node:path";
import { UserError } from "../cli/user_error.ts";
import type { Sample } from "../statement/text.ts";
import { isFile, readText, writeAtomically } from "../workspace/files.ts";
import { type Problem, readProblem, SETTINGS, writeProblem } from "../workspace/problem.ts";
import { shownPath, workspaceRoot } from "../workspace/roots.ts";
import { type Draft, oneLine } from "./draft.ts";
import { identify, webUrl } from "./names.ts";
import { solverSource, titleIn } from "./template.ts";

/**
 * Adds to the workspace whatever it lacks of a problem, and tells the user. Nothing that exists is
 * changed, except that `problem.json` gains the settings that it does not have.
 */
export function saveProblem(draft: Draft): void {
  const workspace = workspaceRoot(), name = freeName(draft), folder = samplesFolder(name);
  const notes = [...draft.warnings];
  const settings = saveSettings(folder, draft.settings, notes);
  draft.samples.forEach((sample, i) => {
    if (!saveSample(join(folder, `sample-${i + 1}`), sample)) {
      notes.push(`Kept your sample-${i + 1}, which differs from the judge's`);
    }
  });
  // The solver comes last, so a problem that has one is whole.
  const path = join(workspace, "solvers", `${name}.ts`), kept = existingSolver(name);
  if (!kept) writeAtomically(path, solverSource(draft, workspace, path));

  const count = draft.samples.length, where = shownPath(folder);
  if (settings.interactive) {
    notes.push(`It is interactive: to test it, write ${where}/interactor.ts`);
  } else if (count === 0 && !kept) notes.push(`Add cases to ${where} as NAME.in and NAME.out`);
  const facts = [
    count > 0 && `${count} sample${count === 1 ? "" : "s"}`,
    settings.timeLimit && `${settings.timeLimit} s`,
    settings.memoryLimit && `${settings.memoryLimit} MiB`,
    settings.tolerance && `tolerance ${settings.tolerance.toExponential()}`,
    settings.target,
  ].filter(Boolean).join(", ");
  console.log(`${kept ? "Kept" : "Wrote"} ${shownPath(kept ?? path)}${facts && ` (${facts})`}`);
  for (const note of notes) console.log(`  ${oneLine(note)}`);
}

/** Whether the workspace already has this problem's solver and first sample. */
export function isSaved(draft: Draft): boolean {
  const name = freeName(draft), folder = samplesFolder(name);
  return existingSolver(name) !== undefined && storedUrl(folder) !== undefined &&
    isFile(join(folder, "sample-1.in"));
}

function samplesFolder(name: string): string {
  return join(workspaceRoot(), "samples", name);
}

function existingSolver(name: string): string | undefined {
  return ["ts", "js"].map((end) => join(workspaceRoot(), "solvers", `${name}.${end}`)).find(isFile);
}

// Two problems whose URLs give one name must not share a folder.
function freeName({ name, title, settings }: Draft): string {
  const url = webUrl(settings.url);
  for (let n = 1;; n++) {
    const candidate = n === 1 ? name : `${name}_${n}`;
    const owner = url && storedUrl(samplesFolder(candidate));
    if (!owner) return candidate;
    const { key, exact } = identify(url);
    if (identify(owner).key === key && (exact || !hasOtherTitle(candidate, title))) {
      return candidate;
    }
  }
}

// Some judges show a whole contest at one address, so only the titles tell its problems apart.
function hasOtherTitle(name: string, title = ""): boolean {
  const solver = existingSolver(name), stored = solver && titleIn(readText(solver));
  return stored !== undefined && stored !== oneLine(title);
}

function storedUrl(folder: string): URL | undefined {
  const stored = storedSettings(folder);
  return stored instanceof UserError ? undefined : webUrl(stored.url);
}

function storedSettings(folder: string): Problem | UserError {
  try {
    return readProblem(folder);
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

function saveSettings(folder: string, offered: Problem, notes: string[]): Problem {
  const stored = storedSettings(folder);
  if (stored instanceof UserError) {
    notes.push(stored.message);
    return {};
  }
  const added = Object.entries(offered).filter(([name, value]) =>
    !(name in stored) && SETTINGS[name as keyof Problem].accepts(value)
  );
  const settings = { ...stored, ...Object.fromEntries(added) };
  if (added.length > 0 || !isFile(join(folder, "problem.json"))) writeProblem(folder, settings);
  return settings;
}

// If the user has changed either half of a sample, the judge's other half no longer goes with it.
function saveSample(stem: string, { input, output }: Sample): boolean {
  const halves = [[`${stem}.out`, output], [`${stem}.in`, input]] as const;
  if (
    halves.some(([path, text]) => isFile(path) && asFile(readText(path)) !== asFile(text ?? ""))
  ) {
    return false;
  }
  for (const [path, text] of halves) {
    if (text !== undefined && !isFile(path)) writeAtomically(path, asFile(text));
  }
  return true;
}

function asFile(text: string): string {
  const lines = text.replaceAll("\r\n", "\n");
  return lines === "" || lines.endsWith("\n") ? lines : `${lines}\n`;
}
