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
    // A file's clock lags by a tick, which is two seconds on the coarsest file systems.
    return changed + (changed % 1000 ? 20 : 2000) >= time && changed <= Date.now();
  });
}
