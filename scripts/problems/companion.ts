import { UserError } from "../cli/user_error.ts";
import { type Draft, MOST_SAMPLES } from "./draft.ts";
import { identify, ownUrl, slug, webUrl } from "./names.ts";

const MAY_BE_INTERACTIVE =
  'It came with no samples, so it may be interactive: if so, set "interactive" in problem.json';

/** The problem in the JSON that Competitive Companion posts. */
export function parseCompanion(body: string): Draft {
  let payload;
  try {
    payload = JSON.parse(body);
  } catch {
    throw new UserError("it is not valid JSON");
  }
  const { name: title, url: address = "", tests, timeLimit, memoryLimit } = payload ?? {};
  if (typeof title !== "string" || typeof address !== "string" || !Array.isArray(tests)) {
    throw new UserError('it is not a problem with a "name", a "url" and "tests"');
  }
  if (!tests.every((test) => typeof test?.input === "string" && typeof test.output === "string")) {
    throw new UserError('one of its tests lacks its "input" or its "output"');
  }
  if (tests.length > MOST_SAMPLES) throw new UserError(`it has over ${MOST_SAMPLES} tests`);
  const page = webUrl(address), url = page && ownUrl(page, title), identity = url && identify(url);
  const interactive = payload.interactive === true;
  return {
    name: identity?.name ?? slug(title),
    title,
    settings: {
      url: url?.href,
      target: identity?.target ?? "node",
      timeLimit: typeof timeLimit === "number" ? timeLimit / 1000 : undefined,
      memoryLimit,
      interactive: interactive || undefined,
    },
    samples: tests,
    warnings: [
      // The extension misses many interactive tasks, which have no samples.
      ...tests.length === 0 && !interactive ? [MAY_BE_INTERACTIVE] : [],
      ...fileWarning(payload.input, "reads", "stdin"),
      ...fileWarning(payload.output, "writes", "stdout"),
    ],
  };
}

function fileWarning(
  channel: { type?: unknown; fileName?: unknown; pattern?: unknown } | undefined,
  verb: string,
  stream: string,
): string[] {
  if (channel?.type !== "file" && channel?.type !== "regex") return [];
  const name = [channel.fileName, channel.pattern].find((name) => typeof name === "string");
  return [`On the judge it ${verb} a file instead of ${stream}: ${name ?? "see the statement"}`];
}
