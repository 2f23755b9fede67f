import { join } from "node:path";
import { texts } from "../cli/flag_values.ts";
import { writeAtomically } from "./files.ts";
import { SETTINGS, type TargetName } from "./problem.ts";
import { SETTINGS_NAME, workspaceRoot } from "./roots.ts";
import { formatVersioned, type Kinds, readVersioned } from "./versioned.ts";

/** The settings in a workspace's `cpkit.json`. */
export interface WorkspaceSettings {
  /** Where the kit is published. A bundle's first comment gives it, as AtCoder's rules require. */
  readonly kitUrl?: string;
  /** The judge of a problem that names none. */
  readonly target?: TargetName;
  /** The name of an imported problem under `solvers/` and `samples/`: `{contest}/{name}`. */
  readonly layout?: string;
}

/** Where a problem comes from. Each part is safe in a path. */
export interface Origin {
  readonly site: string;
  readonly contest?: string;
}

const PLACEHOLDER = /\{(site|contest|name|index)\}/g;

const KINDS: Kinds<WorkspaceSettings> = {
  kitUrl: texts(
    "an http or https address, with no user name, password or space",
    (text) =>
      /^https?:\/\/[^/@]+(\/|$)/.test(text) && !/[\s\p{C}]/u.test(text) && URL.canParse(text),
  ),
  target: SETTINGS.target,
  layout: texts(
    "a path of letters, digits, _, -, {site} and {contest}, that ends in {name} or {index}",
    (text) =>
      /\{(name|index)\}$/.test(text) &&
      text.replace(PLACEHOLDER, "x").split("/").every((part) => /^[\p{L}\p{N}_-]+$/u.test(part)),
  ),
};

/** The settings of `workspace`; none if it has no `cpkit.json`. */
export function readSettings(workspace: string = workspaceRoot()): WorkspaceSettings {
  return readVersioned(join(workspace, SETTINGS_NAME), KINDS);
}

/** Writes the `cpkit.json` of `workspace`, in place of any that is there. */
export function writeSettings(workspace: string, settings: WorkspaceSettings): void {
  writeAtomically(join(workspace, SETTINGS_NAME), formatVersioned(SETTINGS_NAME, settings, KINDS));
}

/** What the workspace's layout makes of an imported problem's `name`. With no contest, the site stands in. */
export function placedName(name: string, { site, contest }: Origin): string {
  const index = contest && name.startsWith(`${contest}_`) ? name.slice(contest.length + 1) : name;
  const parts: Record<string, string> = { site, contest: contest ?? site, name, index };
  return (readSettings().layout ?? "{name}").replace(PLACEHOLDER, (_, part) => parts[part]);
}

/** The target for a problem whose site suggests `target`. Only AtCoder has several to choose from. */
export function importedTarget(target: TargetName): TargetName {
  const preferred = readSettings().target;
  return target === "atcoder" && preferred?.startsWith("atcoder") ? preferred : target;
}
