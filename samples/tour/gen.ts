import { inputText, type Random } from "../../mod.ts";

export function generate(random: Random, size: number): string {
  const n = Math.max(2, size);
  return inputText(n, ...random.array(n, () => random.ints(2, 0, 1000)));
}
