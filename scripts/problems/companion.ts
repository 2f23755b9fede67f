import { UserError } from "../cli/user_error.ts";
import type { Draft } from "./draft.ts";
import { identify, slug, webUrl } from "./names.ts";

const MOST_SAMPLES = 500;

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
  const url = webUrl(address), identity = url && identify(url);
  return {
    name: identity?.name ?? slug(title),
    title,
    settings: {
      url: url?.href,
      target: identity?.target,
      timeLimit: typeof timeLimit === "number" ? timeLimit / 1000 : undefined,
      memoryLimit,
      interactive: payload.interactive === true || undefined,
    },
    samples: tests,
    warnings: [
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
