// The main function of the process that asks a generator module about itself, and for its largest inputs.

import { type GeneratorModule, largestInputs } from "../../algorithms/random/mod.ts";

/** Writes the module's `unfollowed` into the folder that is given; with a seed, its largest inputs too. */
export function drive(module: GeneratorModule): void {
  const [folder, seed] = Deno.args, { unfollowed } = module;
  const quotes = Array.isArray(unfollowed) ? unfollowed.map(String) : undefined;
  const shapes = [], easedAt = [];
  for (const { shape, input, eased } of seed ? largestInputs(module, Number(seed)) : []) {
    Deno.writeTextFileSync(`${folder}/${shapes.length}.in`, input);
    if (eased) easedAt.push(shapes.length);
    shapes.push(String(shape));
  }
  Deno.writeTextFileSync(
    `${folder}/survey.json`,
    JSON.stringify({ unfollowed: quotes, shapes, easedAt }),
  );
}
