import { InputError, Reader } from "../../mod.ts";
import type { Paint } from "../cli/colour.ts";
import { UserError } from "../cli/user_error.ts";
import { statIfAny } from "../workspace/files.ts";
import { shownPath } from "../workspace/roots.ts";
import { LIMITS } from "./limits.ts";
import { count } from "./page/words.ts";

/** What the user asks to have explained. */
export interface Subject {
  /** The absolute path of the input file. */
  readonly path: string;
  /** Its name without folders, which is all that the output tells of it. */
  readonly name: string;
  readonly paint: Paint;
}

/** Reads a file with a solver's own `parse`, but refuses a large map as soon as its size is read. */
export function readInput<T>(path: string, mostCells: number, parse: (input: Reader) => T): T {
  const info = statIfAny(path);
  if (!info || info.isDirectory) {
    const cause = info ? "it is a folder" : "there is no such file";
    throw new UserError(`Cannot read ${shownPath(path)}: ${cause}`);
  }
  using file = Deno.openSync(path);
  try {
    return parse(new SmallMapReader(file, mostCells));
  } catch (error) {
    throw error instanceof InputError ? new UserError(error.message) : error;
  }
}

class SmallMapReader extends Reader {
  readonly #mostCells: number;

  constructor(file: Deno.FsFile, mostCells: number) {
    super((buffer) => file.readSync(buffer) ?? 0);
    this.#mostCells = mostCells;
  }

  override gridSize(maxCells: number): [number, number] {
    const [height, width] = super.gridSize(maxCells);
    if (height * width > this.#mostCells || Math.max(height, width) > LIMITS.side) {
      throw new UserError(
        `Cannot explain a map of ${height} by ${width}: it is too large to show. ` +
          `The limit is ${count(this.#mostCells, "cell")}, and ${count(LIMITS.side)} on a side`,
      );
    }
    return [height, width];
  }
}
