import { element } from "./dom.ts";
import { count } from "./words.ts";

const SHADES = 256;

/** The colour `#rrggbb`, as one pixel of an ImageData. */
export function pixel(hex: string): number {
  return pack(channels(hex));
}

/** Colours for the numbers from `least` to `most`. */
export class Ramp {
  readonly #stops: string[];
  readonly #least: number;
  readonly #most: number;
  readonly #shades: Uint32Array;

  /** `stops` are `#rrggbb`, evenly spaced. */
  constructor(stops: string[], least: number, most: number) {
    this.#stops = stops;
    this.#least = least;
    this.#most = most;
    const colours = stops.map(channels);
    this.#shades = Uint32Array.from({ length: SHADES }, (_, shade) => {
      const place = shade / SHADES * (stops.length - 1), stop = Math.floor(place);
      const [from, to] = colours.slice(stop);
      return pack(from.map((value, i) => value + (to[i] - value) * (place - stop)));
    });
  }

  /** The pixel for `value`. */
  at(value: number): number {
    const share = (value - this.#least) / (this.#most - this.#least || 1);
    return this.#shades[Math.round(share * (SHADES - 1))];
  }

  /** Its entry in the legend. */
  legend(meaning: string): HTMLElement {
    const ends = [this.#least, this.#most].map((value) => element("b", "", count(value)));
    const bar = element("i", "sample ramp", ...ends);
    bar.style.background = `linear-gradient(to right, ${this.#stops})`;
    return element("li", "", bar, meaning);
  }
}

function channels(hex: string): number[] {
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
}

function pack(channels: number[]): number {
  return new Uint32Array(Uint8ClampedArray.from([...channels, 255]).buffer)[0];
}
