import { join } from "node:path";
import { UserError } from "../cli/user_error.ts";
import type { Sample } from "../statement/text.ts";
import { isFile, readText, writeAtomically } from "../workspace/files.ts";
import { type Problem, SETTINGS, writeProblem } from "../workspace/problem.ts";
import { shownPath } from "../workspace/roots.ts";
import { importedTarget } from "../workspace/settings.ts";
import { type Draft, oneLine } from "./draft.ts";
import { webUrl } from "./names.ts";
import { existingSolver, freeName, samplesFolder, storedSettings, storedUrl } from "./places.ts";
import { awaitsStatement, format, writeSources } from "./sources.ts";

/**
 * Adds to the workspace whatever it lacks of each problem, and tells the user. Nothing that exists is
 * changed, except that `problem.json` gains the settings that it does not have, and that a solver which
 * has not been touched gains its reading code.
 */
export function saveProblems(...drafts: Draft[]): void {
  format(drafts.flatMap(saveProblem));
}

// It gives the new files that are still to be formatted.
function saveProblem(draft: Draft): readonly string[] {
  const name = freeName(draft), folder = samplesFolder(name);
  const notes = [...draft.warnings];
  const target = draft.settings.target && importedTarget(draft.settings.target);
  const settings = saveSettings(folder, { ...draft.settings, target }, notes);
  draft.samples.forEach((sample, i) => {
    if (!saveSample(join(folder, `sample-${i + 1}`), sample)) {
      notes.push(`Kept your sample-${i + 1}, which differs from the judge's`);
    }
  });
  const { verb, path, notes: more, rough } = writeSources(name, {
    ...draft,
    settings: { ...settings, url: draft.settings.url ?? webUrl(settings.url)?.href },
  });
  notes.push(...more);

  const count = draft.samples.length, where = shownPath(folder);
  if (settings.interactive) {
    notes.push(`It is interactive: to test it, write ${where}/interactor.ts`);
  } else if (count === 0 && verb === "Wrote") {
    notes.push(`Add cases to ${where} as NAME.in and NAME.out`);
  }
  const facts = [
    count > 0 && `${count} sample${count === 1 ? "" : "s"}`,
    settings.timeLimit && `${settings.timeLimit} s`,
    settings.memoryLimit && `${settings.memoryLimit} MiB`,
    settings.tolerance && `tolerance ${settings.tolerance.toExponential()}`,
    settings.target,
  ].filter(Boolean).join(", ");
  console.log(`${verb} ${shownPath(path)}${facts && ` (${facts})`}`);
  for (const note of notes) console.log(`  ${oneLine(note)}`);
  return rough;
}

/** Whether the workspace has all that this problem's page could give it. */
export function isSaved(draft: Draft): boolean {
  const name = freeName(draft);
  return existingSolver(name) !== undefined && storedUrl(name) !== undefined &&
    isFile(join(samplesFolder(name), "sample-1.in")) && !awaitsStatement(name);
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
