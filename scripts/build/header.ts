import type { Product } from "../workspace/destination.ts";
import type { Recipe } from "./recipe.ts";

/** The comment that a bundle begins with. */
export function header({ name, target, kitUrl }: NonNullable<Recipe["submission"]>): string[] {
  return [
    oneLine(`// ${name} for ${target}, bundled with cpkit${kitUrl ? `: ${kitUrl}` : ""}`),
    "// Generated: edit the solver, not this file.",
    "// @ts-nocheck",
  ];
}

/** A bundle, which is known by how it begins. */
export const BUNDLE: Product = {
  name: "a bundle",
  matches: (text) => /^\/\/ .* for \S+, bundled with cpkit.*\r?\n\/\/ Generated: /.test(text),
};

/** `text` with nothing in it that could end a line comment. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]/gu, "?");
}
