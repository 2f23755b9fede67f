// The main function of the process that asks a generator module about itself, and for its largest inputs.

import { type GeneratorModule, largestInputs } from "../../algorithms/random/mod.ts";

/** Writes the module's `unfollowed` into the folder that is given; with a seed, its largest inputs too. */
export function drive(module: GeneratorModule): void {
  const [folder, seed] = Deno.args, { unfollowed } = module;
  const quotes = Array.isArray(unfollowed) ? unfollowed.map(String) : undefined, shapes = [];
  for (const { shape, input } of seed ? largestInputs(module, Number(seed)) : []) {
    Deno.writeTextFileSync(`${folder}/${shapes.length}.in`, input);
    shapes.push(String(shape));
  }
  Deno.writeTextFileSync(`${folder}/survey.json`, JSON.stringify({ unfollowed: quotes, shapes }));
}
