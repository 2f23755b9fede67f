import { Board } from "./board.ts";
import type { GridPage, Recording } from "./data.ts";
import { element, setText, shape } from "./dom.ts";
import { Replay } from "./replay.ts";
import { count } from "./words.ts";

// Up to this many cells on a side, each has room for its distance in figures.
const NUMBERED_SIDE = 24;

// More of the frontier than a line can show. As many again are listed as it is scrolled.
const CHIPS = 24;

/** Pixels: of a cell in the frontier, and of any other by its distance. */
export interface CellColours {
  readonly frontier: number;
  readonly distances: Uint32Array;
}

/** One search of a grid: its map, its count of steps, what it has just done, and its frontier. */
export class SearchCard {
  readonly element: HTMLElement;
  readonly #page: GridPage;
  readonly #recording: Recording;
  readonly #colours: CellColours;
  readonly #board: Board;
  readonly #replay: Replay;
  readonly #pathLayers: ((outline: string) => void)[];
  readonly #numbers: SVGElement[];
  readonly #ring: SVGElement;
  readonly #steps = element("b", "steps");
  readonly #story = element("p", "story");
  readonly #size = element("span", "size");
  readonly #chips = element("ol", "");
  #shown = -1;

  constructor(page: GridPage, recording: Recording, colours: CellColours) {
    this.#page = page;
    this.#recording = recording;
    this.#colours = colours;
    const { title, frontier, steps, added } = recording;
    const board = this.#board = new Board(page, `The map, under ${title.toLowerCase()}`);
    this.#replay = new Replay(recording, board.pixels.length);
    this.#pathLayers = [board.path("casing"), board.path("path")];
    const numbered = board.element.classList.toggle("numbered", board.side <= NUMBERED_SIDE);
    this.#numbers = !numbered ? [] : Array.from(board.pixels, (_, cell) => {
      const [x, y] = board.centre(cell);
      return board.add(shape("text", { class: "number", x, y, dy: "0.36em" }));
    });
    this.#ring = board.add(
      shape("rect", { class: "taken", x: -0.5, y: -0.5, width: 1, height: 1 }),
    );
    board.badge(page.goal, "G", numbered);
    board.badge(page.start, "S", numbered);
    this.#chips.addEventListener("scroll", () => {
      const { scrollLeft, scrollWidth, clientWidth, childElementCount } = this.#chips;
      if (scrollLeft + 2 * clientWidth > scrollWidth) this.#list(childElementCount + CHIPS);
    });

    const total = steps === null ? `over ${count(page.searchLimit, "step")}` : count(steps, "step");
    const rule = `A ${frontier}: it takes the ${frontier === "queue" ? "oldest" : "newest"} cell.`;
    const cut = steps === added.length ? "" : ` The trace is cut at ${count(added.length)}.`;
    this.element = element(
      "section",
      "card search",
      element("h2", "", title),
      element("p", "tally", this.#steps, ` of ${total}`),
      element("p", "rule", rule + cut),
      board.element,
      this.#story,
      element("div", "frontier", this.#size, this.#chips),
    );
  }

  /** Shows the search after `step` steps, or at the end of its recording. */
  show(step: number): void {
    const replay = this.#replay, board = this.#board, { frontier: kind, steps } = this.#recording;
    replay.seek(step);
    if (replay.step === this.#shown) return;
    this.#shown = replay.step;
    const { distances, frontier, taken } = replay, done = replay.step === steps;

    const { pixels } = board, shades = this.#colours.distances;
    for (let cell = 0; cell < pixels.length; cell++) {
      pixels[cell] = distances[cell] < 0 ? 0 : shades[distances[cell]];
    }
    for (const cell of frontier) pixels[cell] = this.#colours.frontier;
    board.paint();
    this.#numbers.forEach((text, cell) =>
      setText(text, distances[cell] < 0 ? "" : `${distances[cell]}`)
    );
    for (const draw of this.#pathLayers) draw(done ? board.line(this.#page.path) : "");
    this.#ring.setAttribute("transform", taken < 0 || done ? "scale(0)" : board.placing(taken));

    setText(this.#steps, count(replay.step));
    setText(this.#story, this.#tell());
    setText(
      this.#size,
      done ? `The ${kind} is empty.` : `${count(frontier.length)} in the ${kind}, next first`,
    );
    this.#list(CHIPS);
  }

  // Lists the cells that will be taken next.
  #list(most: number): void {
    const { frontier } = this.#replay,
      chips = this.#chips,
      length = Math.min(most, frontier.length);
    while (chips.childElementCount > length) chips.lastChild!.remove();
    for (let i = 0; i < length; i++) {
      const cell = frontier[this.#recording.frontier === "queue" ? i : frontier.length - 1 - i];
      setText(chips.children[i] ?? chips.appendChild(element("li", "")), this.#name(cell));
    }
  }

  #tell(): string {
    const { step, taken, distances, repeats, corrected } = this.#replay,
      { added, steps } = this.#recording;
    const { start, goal, path } = this.#page;
    if (step === 0) return `Begins with S, at ${this.#name(start)}. Cells are (y,x), from 0.`;
    const answer = path.length > 0
      ? `G is ${count(path.length - 1, "move")} from S.`
      : "G cannot be reached.";
    const waste = repeats > 0 ? ` ${count(repeats, "step")} took a cell again.` : "";
    if (step === steps) return `Done: ${answer}${waste || " No cell was taken twice."}`;
    if (step === added.length) return `The trace was cut here. In the end, ${answer}`;
    const news = added[step - 1] > 0
      ? `adds ${count(added[step - 1], "cell")} at ${count(distances[taken] + 1)}`
      : "adds nothing";
    const mended = corrected.map(([cell, was]) =>
      `${cell === goal ? "G" : this.#name(cell)} from ${count(was)}`
    );
    return `Takes ${this.#name(taken)} at distance ${count(distances[taken])}, and ${news}` +
      (mended.length ? `: it has corrected ${mended.join(", ")}.` : ".");
  }

  #name(cell: number): string {
    const { width } = this.#board;
    return `(${Math.floor(cell / width)},${cell % width})`;
  }
}
