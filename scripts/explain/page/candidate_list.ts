import type { Candidate, MazePage } from "./data.ts";
import { element } from "./dom.ts";
import { ARROWS } from "./geometry.ts";
import { count } from "./words.ts";

/** The stitches to choose among, each a button with a bar of its three costs. */
export class CandidateList {
  readonly element: HTMLElement;
  readonly #list: HTMLElement;
  readonly #buttons: HTMLElement[];
  #marked: number | undefined;

  constructor(page: MazePage, choose: (index: number) => void) {
    const { candidates, starEdges, stitches, cells, headings } = page, width = page.rows[0].length;
    const name = (node: number): string =>
      `(${cells[node] % width},${Math.floor(cells[node] / width)})${ARROWS[headings[node]] ?? ""}`;
    const totals = candidates.map(totalOf), longest = Math.max(...totals);
    this.#buttons = candidates.map(({ from, to, costs }, i) => {
      const bars = ["first", "seam", "second"].map((look, part) => {
        const bar = element("i", look);
        bar.style.width = `${100 * costs[part] / longest}%`;
        return bar;
      });
      const button = element(
        "button",
        "candidate",
        element("span", "edge", `${name(from)} to ${name(to)}`),
        element("span", "best", totals[i] === totals[0] ? "best" : ""),
        element("span", "sum", `${costs.join(" + ")} = `, element("b", "", `${totals[i]}`)),
        element("span", "bars", ...bars),
      );
      button.ariaPressed = "false";
      button.addEventListener("click", () => choose(i));
      return button;
    });
    this.#list = element("div", "candidates", ...this.#buttons);
    const note = starEdges === 0
      ? "No run from the start enters a star."
      : `${count(stitches)} of the ${count(starEdges, "☆-edge")} can go on to the exit.`;
    const advice = stitches > candidates.length
      ? ` These are the best ${candidates.length}.`
      : stitches > 0
      ? " Choose one to walk it."
      : "";
    this.element = element(
      "div",
      "choice",
      element("h2", "", "Candidate stitches"),
      element("p", "rule", note + advice),
      this.#list,
    );
  }

  /** Marks the candidate that the map shows, if any, and scrolls the list to it. */
  mark(index: number | undefined): void {
    if (index === this.#marked) return;
    this.#marked = index;
    this.#buttons.forEach((button, i) => button.ariaPressed = `${i === index}`);
    const button = this.#buttons[index ?? 0], list = this.#list;
    if (!button) return;
    const lowest = button.offsetTop + button.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(button.offsetTop, Math.max(list.scrollTop, lowest));
  }
}

/** The steps in a candidate's route. */
export function totalOf({ costs: [first, seam, second] }: Candidate): number {
  return first + seam + second;
}
