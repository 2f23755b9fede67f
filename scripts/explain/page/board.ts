import type { MapData } from "./data.ts";
import { element, shape } from "./dom.ts";

// Up to this many cells on a side, a map is drawn as tiles with room for detail.
const TILED_SIDE = 52;

/**
 * A map in three layers: a canvas with one pixel for each cell, the walls, and lines and marks on
 * top. A frame therefore costs little however large it is shown. Drawings measure in cells.
 */
export class Board {
  readonly element: HTMLElement;
  readonly width: number;
  /** The longer side, in cells. */
  readonly side: number;
  readonly tiled: boolean;
  /** The size of a mark: one cell, or more where a cell is too small to see. */
  readonly unit: number;
  /** The colour of each cell, or 0 for bare floor. `paint` shows them. */
  readonly pixels: Uint32Array;
  readonly #image: ImageData;
  readonly #context: CanvasRenderingContext2D;
  readonly #marks: SVGElement;

  constructor({ rows }: MapData, description: string) {
    const height = rows.length, width = this.width = rows[0].length;
    this.side = Math.max(height, width);
    this.tiled = this.side <= TILED_SIDE;
    this.unit = Math.max(1, this.side / 24);
    const canvas = Object.assign(element("canvas", ""), { width, height });
    this.#context = canvas.getContext("2d")!;
    this.#image = new ImageData(width, height);
    this.pixels = new Uint32Array(this.#image.data.buffer);
    // A very thin map is stretched to be seen, but its marks keep their shape.
    const viewBox = `0 0 ${width} ${height}`, frame = { viewBox, preserveAspectRatio: "none" };
    const scenery = shape("svg", frame, shape("path", { class: "walls", d: walls(rows) }));
    if (this.tiled) scenery.append(shape("path", { class: "gaps", d: gaps(height, width) }));
    this.#marks = shape("svg", { viewBox });
    this.element = element("div", "board", canvas, scenery, this.#marks);
    this.element.role = "img";
    this.element.ariaLabel = description;
    for (const [name, value] of Object.entries({ height, width, unit: this.unit })) {
      this.element.style.setProperty(`--${name}`, `${value}`);
    }
  }

  paint(): void {
    this.#context.putImageData(this.#image, 0, 0);
  }

  /** Puts a drawing on top of those that are there. */
  add(drawing: SVGElement): SVGElement {
    return this.#marks.appendChild(drawing);
  }

  /** Adds an empty path, and returns the function that sets its outline. */
  path(look: string): (outline: string) => void {
    const path = this.add(shape("path", { class: look }));
    return (outline) => {
      if (path.getAttribute("d") !== outline) path.setAttribute("d", outline);
    };
  }

  /** Adds a disc with a letter, such as the start's. One that is `aside` leaves the middle free. */
  badge(cell: number, letter: string, aside = false): SVGElement {
    const disc = [shape("circle", { r: 0.4 }), shape("text", { dy: "0.36em" }, letter)];
    const transform = this.placing(cell) + (aside ? " translate(-.36,-.34) scale(.5)" : "");
    return this.add(shape("g", { class: "badge", transform }, ...disc));
  }

  /** The transform that puts a mark on a cell. */
  placing(cell: number): string {
    return `translate(${this.centre(cell)}) scale(${this.unit})`;
  }

  /** The `[x, y]` of the middle of a cell. */
  centre(cell: number): [number, number] {
    return [cell % this.width + 0.5, Math.floor(cell / this.width) + 0.5];
  }

  /** The outline of a line through `cells`. */
  line(cells: readonly number[]): string {
    return cells.map((cell, i) => `${i ? "L" : "M"}${this.centre(cell)}`).join("");
  }
}

function walls(rows: string[]): string {
  return rows.flatMap((row, y) =>
    Array.from(
      row.matchAll(/#+/g),
      ({ index, 0: { length } }) => `M${index},${y}h${length}v1h-${length}z`,
    )
  ).join("");
}

// A sheet a little larger than the map, with a rounded hole over each cell.
function gaps(height: number, width: number): string {
  const hole = "h.6q.16,0 .16,.16v.6q0,.16-.16,.16h-.6q-.16,0-.16-.16v-.6q0-.16 .16-.16z";
  const holes = Array.from(
    { length: height * width },
    (_, cell) => `M${cell % width}.2,${Math.floor(cell / width)}.04${hole}`,
  );
  return `M-.04-.04H${width}.04V${height}.04H-.04z${holes.join("")}`;
}
