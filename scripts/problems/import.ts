import { parse } from "node:path";
import { UserError } from "../cli/user_error.ts";
import { isFile, readText } from "../workspace/files.ts";
import { shownPath } from "../workspace/roots.ts";
import { placedName } from "../workspace/settings.ts";
import { AtcoderPage } from "./atcoder_page.ts";
import { AtcoderSite, MissingPage } from "./atcoder_site.ts";
import { oneLine } from "./draft.ts";
import { atcoderPath, slug } from "./names.ts";
import { existingSolver, namesByTitle } from "./places.ts";
import { isSaved, saveProblems } from "./save.ts";

/** Saves the AtCoder task at `url`, or every task of the contest there. */
export async function importUrl(url: URL, timeout: number): Promise<void> {
  const { contest, task } = atcoderPath(url), site = new AtcoderSite(timeout);
  if (!contest) {
    throw new UserError(
      `Cannot use ${url}: it is not an AtCoder task or contest. For other judges, run listen`,
    );
  }
  const tasks = new URL(`/contests/${contest}/tasks`, url);
  if (task) return saveProblems(await site.task(new URL(`${tasks}/${task}`)));

  const missing: string[] = [];
  for (const listed of await site.listedTasks(tasks)) {
    try {
      if (isSaved(listed)) console.log(`Kept ${listed.name}, which is already here`);
      else saveProblems(await site.task(new URL(listed.settings.url!)));
    } catch (error) {
      if (!(error instanceof MissingPage)) throw error;
      missing.push(error.message);
    }
  }
  if (missing.length > 0) throw new UserError(missing.join("\n"));
}

/** Saves the tasks on a saved page, or those that it lists. Nothing is fetched. */
export function importPage(path: string): void {
  const failure = `Cannot read ${shownPath(path)}`;
  if (!isFile(path)) throw new UserError(`${failure}: there is no such file`);
  const page = new AtcoderPage(readText(path));
  if (page.statements > 1) return savePrinted(page, parse(path).name);
  const task = page.task(parse(path).name), drafts = task ? [task] : page.listedTasks();
  if (drafts.length === 0) {
    throw new UserError(
      page.asksForLogin
        ? `${failure}: it is the login page. Log in, then save the task's page`
        : `${failure}: it is not an AtCoder task or task list. For other judges, run listen`,
    );
  }
  saveProblems(...drafts);
  if (!task) console.log("A task list has no samples: give new each task's page or URL for those");
}

// A task's name does not always follow from its letter, so one that is here already keeps its own.
function savePrinted(page: AtcoderPage, fileName: string): void {
  const known = namesByTitle(page.contest);
  const contest = slug(page.contest ?? fileName), drafts = page.printedTasks(contest);
  const placed = (name: string): string =>
    existingSolver(name) ? name : placedName(name, { site: "atcoder", contest });
  saveProblems(
    ...drafts.map((draft) => ({
      ...draft,
      name: known.get(oneLine(draft.title ?? "")) ?? placed(draft.name),
    })),
  );
}
