import { Random, runInMemory, type Solve, Writer } from "../../mod.ts";
import { workload } from "./workload.ts";

const random = new Random(1);
const tokens = (bytes: Uint8Array) => new TextDecoder().decode(bytes).trim().split(/\s+/);
const inputOf = (n: number, token: () => unknown) => () =>
  new TextEncoder().encode(random.array(n, token).join(" "));
const reading = (solve: Solve) => (bytes: Uint8Array) => runInMemory(solve, bytes);
const last = (values: unknown[]) => `${values.at(-1)}\n`;

for (const n of [1_000, 1_000_000]) {
  workload(
    `read ${n} integers`,
    inputOf(n, () => random.int(0, 1e9)),
    reading((input, out) => out.line(input.ints(n)[n - 1])),
  )
    .beside("split", (bytes) => last(tokens(bytes).map(Number)));

  workload(
    `read ${n} bigints`,
    inputOf(n, () => random.bigint(0n, 10n ** 18n)),
    reading((input, out) => out.line(input.bigints(n)[n - 1])),
  )
    .beside("split", (bytes) => last(tokens(bytes).map(BigInt)));

  workload(
    `read ${n} reals`,
    inputOf(n, () => random.float(1, 1e4).toFixed(6)),
    reading((input, out) => out.line(input.floats(n)[n - 1])),
  )
    .beside("split", (bytes) => last(tokens(bytes).map(Number)));

  workload(
    `read ${n} words`,
    inputOf(n, () => random.string(8)),
    reading((input, out) => out.line(input.words(n)[n - 1])),
  )
    .beside("split", (bytes) => last(tokens(bytes)));

  for (
    const [kind, value] of Object.entries({
      integers: () => random.int(0, 1e9),
      bigints: () => random.bigint(0n, 10n ** 18n),
    })
  ) {
    workload(`write ${n} ${kind}`, () => random.array<number | bigint>(n, value), (values) => {
      let length = 0;
      const out = new Writer((bytes) => length += bytes.length);
      out.lines(values);
      out.flush();
      return length;
    }).beside("join", (values) => new TextEncoder().encode(`${values.join("\n")}\n`).length);
  }
}
