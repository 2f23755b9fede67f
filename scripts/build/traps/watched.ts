import { importLater } from "../../cli/later.ts";
import { basename, join } from "node:path";
import { isFile, namesIn, readText, writeAtomically } from "../../workspace/files.ts";
import { stampOf } from "../../workspace/stamps.ts";
import { type Build, sourceMapOf } from "../build.ts";
import { cacheFile, isFresh, remembered } from "../cache.ts";
import { originOf } from "../origins.ts";
import { isUserFile } from "../ownership.ts";
import { withoutKit } from "../without_kit.ts";

const SILENCE = /\/[/*]\s*no-traps?\b/;

/** The script of a build that also reports the traps in the user's own code. It is kept with the builds. */
export async function watchedScript(build: Build): Promise<string> {
  const folders = [import.meta.dirname!, join(import.meta.dirname!, "runtime")];
  const own = folders.flatMap((folder) => namesIn(folder).map((name) => join(folder, name)));
  const folder = await cacheFile([build.file, stampOf(own)], "watched");
  const file = join(folder, basename(build.file));
  if (isFresh(file)) return file;

  const [{ instrument }, runtime] = await Promise.all([
    importLater<typeof import("./instrument.ts")>(import.meta, "./instrument.ts"),
    remembered("runtime of traps", async () => {
      const { runtimeCode } = await importLater<typeof import("./runtime_code.ts")>(
        import.meta,
        "./runtime_code.ts",
      );
      return { value: await runtimeCode(), inputs: [...own, join(folders[0], "../targets.ts")] };
    }),
  ]);
  const map = sourceMapOf(build);
  const sources = new Map(map.sources.filter(isUserFile).map((path) => [path, linesOf(path)]));
  const script = readText(build.file).replace(/^\/\/# sourceMappingURL=.*\s*$(?![^])/m, "");
  const code = instrument(
    script,
    {
      runtime,
      outline: withoutKit(script, map),
      placeOf: (position) => {
        const origin = originOf(map, position);
        return origin && sources.has(origin.source)
          ? { file: origin.source, line: origin.line }
          : undefined;
      },
      isSilenced: ({ file, line }) => {
        const [above = "", own = ""] = [line - 2, line - 1].map((i) => sources.get(file)?.[i]);
        return SILENCE.test(own) || above.trimStart().search(SILENCE) === 0;
      },
    },
  );
  writeAtomically(file, code);
  return file;
}

function linesOf(path: string): string[] {
  return isFile(path) ? readText(path).split(/\r\n?|[\n\u2028\u2029]/) : [];
}
