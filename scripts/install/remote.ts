import { join } from "node:path";
import { capture } from "../cli/capture.ts";
import { kitRoot } from "../workspace/roots.ts";

/** The hosts on which a path for ssh is also a page, and not a folder on somebody's machine. */
const FORGES = /^(github\.com|gitlab\.com|codeberg\.org|bitbucket\.org|git\.sr\.ht)$/;
const PRIVATE_HOST = /^[^.]*$|^[\d.]+$|^\[|\.(local|localhost|localdomain|internal|lan|home|arpa)$/;

/** The page of the repository that the kit was cloned from, if it may be a public one. */
export async function kitRemote(): Promise<string | undefined> {
  // Left to search, git would find any repository that the kit was unpacked in.
  const args = ["--git-dir", join(kitRoot, ".git"), "config", "--local", "remote.origin.url"];
  const answer = await capture("git", args).catch(() => undefined);
  return answer?.success ? pageOf(answer.stdout.trim()) : undefined;
}

/** The web address of a git remote: its host and its path, and nothing else of it. */
export function pageOf(remote: string): string | undefined {
  const url = URL.parse(remote.replace(/^([^/:]+):(?!\/)/, "ssh://$1/"));
  if (!url || PRIVATE_HOST.test(url.hostname)) return;
  const path = url.pathname.replace(/(\.git)?\/?$/, "");
  // A slash in a password makes the rest of it look like a path.
  if (remote.includes("@") && !url.username && !url.password || path.includes("@")) return;
  if (/^https?:$/.test(url.protocol)) return url.origin + path;
  if (FORGES.test(url.hostname)) return `https://${url.hostname}${path}`;
}
