import { lcpArray, manacher, Random, RollingHash, suffixArray, zAlgorithm } from "../../mod.ts";
import { workload } from "./workload.ts";

const N = 500_000;

function text(alphabet?: string) {
  return () => new Random(1).string(N, alphabet);
}

/** A checksum of every thousandth value, which costs next to nothing. */
export function sampled(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i += 1000) sum += values[i];
  return sum;
}

export const suffixes = workload("suffixArray", text(), (s) => sampled(suffixArray(s)));

export const sharedPrefixes = workload("lcpArray", () => {
  const s = text()();
  return { s, order: suffixArray(s) };
}, ({ s, order }) => sampled(lcpArray(s, order)));

export const prefixMatches = workload("zAlgorithm", text("ab"), (s) => sampled(zAlgorithm(s)));

workload("manacher", text("ab"), (s) => sampled(manacher(s)));

workload("RollingHash", text("ab"), (s) => {
  const hashes = new RollingHash(s), seen = new Set<bigint>();
  let matches = 0;
  for (let i = 0; i + 10 <= N; i++) if (hashes.equal(0, 10, i, i + 10)) matches++;
  for (let i = 0; i + 10 <= N; i += 10) seen.add(hashes.hash(i, i + 10));
  return matches + seen.size;
});
