import { basename, join } from "node:path";
import { isFile } from "./files.ts";

/** Where Cargo leaves a program, after the place for one that came ready made. */
const BUILDS = [".", "target/release", "target/debug"];

/** Which of the programs in the `tools` of an AtCoder heuristic contest `path` is, if any. */
export function toolAt(path: string): "vis" | "tester" | undefined {
  const names = [path, Deno.realPathSync(path)].map((name) => basename(name).split(".")[0]);
  return names.find((name) => name === "vis" || name === "tester");
}

/** The `tester` or else the `vis` in one of `folders`, or in its `tools/`. */
export function findTool(folders: readonly string[]): { checker?: string; interactor?: string } {
  const places = folders.flatMap((folder) => [folder, join(folder, "tools")]);
  const built = (name: string): string | undefined =>
    places.flatMap((place) => BUILDS.map((build) => join(place, build, name)))
      .flatMap((path) => [path, `${path}.exe`]).find(isFile);
  const interactor = built("tester");
  // Where there is a tester to build, the solver must not be shown the input.
  const interactive = interactor || places.some((at) => isFile(join(at, "src/bin/tester.rs")));
  return interactive ? { interactor } : { checker: built("vis") };
}
