import { Random } from "../../../algorithms/random/random.ts";
import { workload } from "../workload.ts";

/** Marks a structure, or a result, as what one case holds in memory, and returns it. */
export type Hold = <T>(value: T) => T;

/** Solves one tiny input, which it must not change, and returns a checksum. */
export type Way<Input> = (input: Input, hold: Hold) => number;

/** One way of a workload, as a run over all the cases. */
export type Run = (hold: Hold) => number;

/** What the files that are loaded so far have registered. Each entry makes its inputs on a call. */
export const registered = new Map<string, () => { kit: Run; plain: Run }>();

export const drop: Hold = (value) => value;

const CASES = 200_000, DIFFERENT = 10_000;

/** Registers a workload of 200,000 tiny cases: the kit's way beside that of plain JavaScript. */
export function small<Input>(
  name: string,
  make: (random: Random) => Input,
  kit: Way<Input>,
  plain: Way<Input>,
) {
  const prepare = () => {
    const random = new Random(1), inputs = random.array(DIFFERENT, () => make(random));
    const over = (way: Way<Input>): Run => (hold) => {
      let checksum = 0;
      for (let i = 0; i < CASES; i++) checksum += way(inputs[i % DIFFERENT], hold);
      return checksum;
    };
    return { kit: over(kit), plain: over(plain) };
  };
  registered.set(name, prepare);
  workload(`small cases: ${name}`, prepare, (runs) => runs.kit(drop))
    .beside("plain JavaScript", (runs) => runs.plain(drop));
}
