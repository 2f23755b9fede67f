import { statIfAny } from "./files.ts";

/** A text that changes whenever one of `paths` is written, replaced, made or removed. */
export function stampOf(paths: readonly string[]): string {
  return paths.map((path) => {
    const info = statIfAny(path);
    return info && [info.size, info.ino, info.mtime?.getTime(), info.ctime?.getTime()].join();
  }).join(";");
}

/**
 * Whether one of `paths` may have changed at `time` or later. Work that began then may have seen
 * older contents than a stamp now stands for.
 */
export function touchedSince(time: number, paths: readonly string[]): boolean {
  return paths.some((path) => {
    const info = statIfAny(path);
    const changed = (info?.ctime ?? info?.mtime)?.getTime() ?? 0;
    // Deno gives `ctime` in whole seconds, and the coarsest file systems keep every other one.
    // Beyond that, a file's clock lags by a tick.
    const grain = changed % 1000 ? 0 : info?.mtime?.getMilliseconds() ? 1000 : 2000;
    return changed + grain + 20 >= time && changed <= Date.now();
  });
}
