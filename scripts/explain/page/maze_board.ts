import { Board } from "./board.ts";
import type { Candidate, MazePage, Wave } from "./data.ts";
import { shape } from "./dom.ts";
import { cellsAlong, DIRECTIONS, stride } from "./geometry.ts";
import type { Ramp } from "./ramp.ts";

// A small arrowhead for each heading, against the side of the cell that a run comes in by.
const ARROWHEADS = DIRECTIONS.map(([dy, dx]) =>
  `m${-0.14 * dx},${-0.14 * dy}l${-0.24 * dx + 0.15 * dy},${-0.24 * dy + 0.15 * dx}` +
  `l${-0.3 * dy},${-0.3 * dx}z`
);

/** The map of a maze, which shows either a wave or a route. */
export class MazeBoard {
  readonly element: HTMLElement;
  /** Whether there is room to show each node. */
  readonly showsNodes: boolean;
  readonly #page: MazePage;
  readonly #board: Board;
  readonly #draw: Record<string, (outline: string) => void>;
  readonly #walker: SVGElement;
  // For each wave, the distance at which it first touches each cell.
  readonly #arrivals: Map<Wave, Float64Array>;

  constructor(page: MazePage) {
    this.#page = page;
    const board = this.#board = new Board(page, "The maze");
    this.element = board.element;
    this.showsNodes = board.tiled;
    const looks = ["nodes", "tips", "ahead", "half first", "half second", "half seam"];
    this.#draw = Object.fromEntries(looks.map((look) => [look, board.path(look)]));
    const stars = Array.from(page.rows.join("").matchAll(/\*/g), ({ index }) => index);
    // Stars grow like the other marks, unless they are so many that they would hide the map.
    const size = Math.max(
      1,
      Math.min(board.unit, Math.sqrt(board.pixels.length / stars.length) / 6),
    );
    board.path("stars")(stars.map((cell) => star(board.centre(cell), size)).join(""));
    board.badge(page.goal, "G");
    board.badge(page.start, "S");
    this.#walker = board.add(shape("circle", { class: "walker", r: 0.36 }));
    this.#arrivals = new Map([page.fromStart, page.toExit].map((w) => [w, this.#arrive(w)]));
  }

  /** Shows a wave that has come as far as `distance`. */
  showWave(wave: Wave, ramp: Ramp, distance: number): void {
    const board = this.#board, { cells, headings } = this.#page, nodes: string[] = [];
    const arrivals = this.#arrivals.get(wave)!, whole = Math.floor(distance);
    for (let cell = 0; cell < arrivals.length; cell++) {
      board.pixels[cell] = arrivals[cell] <= distance ? ramp.at(arrivals[cell]) : 0;
    }
    // The runs that are under way. Those that are on one cell with one heading share a tip.
    const tips = new Map<string, string>();
    wave.nodes.forEach((node, i) => {
      const end = cells[node], left = wave.distances[i] - whole;
      if (left <= 0) {
        if (!this.showsNodes || headings[node] < 0) return;
        return nodes.push(`M${board.centre(end)}${ARROWHEADS[headings[node]]}`);
      }
      const origin = cells[wave.origins[i]], step = stride(origin, end, board.width);
      if (left > (end - origin) / step) return;
      const cell = end - left * step;
      tips.set(`${cell},${step}`, `M${this.#between(cell, cell + step, distance - whole)}h0`);
    });
    this.#show({ nodes: nodes.join(""), tips: [...tips.values()].join("") });
  }

  /** Shows a route in its three parts: all of it, or with a marker that has `walked` some steps. */
  showRoute(candidate: Candidate | undefined, walked?: number): void {
    const board = this.#board;
    board.pixels.fill(0);
    if (!candidate) return this.#show({});
    const cells = cellsAlong(candidate.corners, board.width), [first, seam] = candidate.costs;
    const last = cells.length - 1, reach = walked ?? last, whole = Math.floor(reach);
    const head = this.#between(cells[whole], cells[Math.min(whole + 1, last)], reach - whole);
    const part = (from: number, to: number): string => {
      if (reach <= from || from === to) return "";
      return board.line(cells.slice(from, Math.min(to, whole) + 1)) +
        (reach < to ? `L${head}` : "");
    };
    this.#show({
      "ahead": board.line(candidate.corners),
      "half first": part(0, first),
      "half seam": part(first, first + seam),
      "half second": part(first + seam, last),
    }, walked === undefined ? undefined : head);
  }

  #show(outlines: Record<string, string>, walker?: number[]): void {
    this.#board.paint();
    for (const [look, draw] of Object.entries(this.#draw)) draw(outlines[look] ?? "");
    const placing = walker ? `translate(${walker}) scale(${this.#board.unit})` : "scale(0)";
    this.#walker.setAttribute("transform", placing);
  }

  // The point that lies `share` of the way from one cell to another.
  #between(from: number, to: number, share: number): number[] {
    const end = this.#board.centre(to);
    return this.#board.centre(from).map((value, axis) => value + (end[axis] - value) * share);
  }

  #arrive({ nodes, distances, origins }: Wave): Float64Array {
    const { cells } = this.#page, { pixels, width } = this.#board;
    const arrivals = new Float64Array(pixels.length).fill(Infinity);
    nodes.forEach((node, i) =>
      cellsAlong([cells[node], cells[origins[i]]], width).forEach((cell, back) => {
        arrivals[cell] = Math.min(arrivals[cell], distances[i] - back);
      })
    );
    return arrivals;
  }
}

function star([x, y]: number[], size: number): string {
  const corners = Array.from({ length: 10 }, (_, i) => {
    const radius = size * (i % 2 ? 0.23 : 0.48), angle = i * Math.PI / 5;
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });
  return `M${corners.join("L")}z`;
}
