import { element } from "./dom.ts";
import type { Timeline } from "./player.ts";

/** The part of the page that differs between the two puzzles. */
export interface View extends Timeline {
  readonly title: string;
  /** Names and values for the top of the page. */
  readonly facts: [string, string][];
  readonly cards: HTMLElement[];
  readonly legend: HTMLElement[];
}

/** An entry of the legend. `look` is the class of its sample, and `symbol` is written on that. */
export function legendEntry(look: string, meaning: string, symbol = ""): HTMLElement {
  return element("li", "", element("i", `sample ${look}`, symbol), meaning);
}
