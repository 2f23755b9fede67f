import { byId, setText } from "./dom.ts";
import { count } from "./words.ts";

/** Something that can be shown at any moment from 0 to its `length`. */
export interface Timeline {
  /** The last step. It may change between calls of `show`. */
  readonly length: number;
  /** The steps that the first speed should get through in about `SECONDS`. */
  readonly span: number;
  /** The steps in `[from, to)` that each have something to read, so that play slows down for them. */
  readonly slow?: readonly [from: number, to: number];
  /** While it plays, `time` falls between steps. */
  show(time: number): void;
}

// In steps a second.
const SPEEDS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000, 20000];
const SECONDS = 20;
const LEAPS = 20;
const SECONDS_TO_READ = 1.5;

/** The controls at the foot of the page, and the keys that do the same. */
export class Player {
  readonly #play = byId("play");
  readonly #scrubber = byId<HTMLInputElement>("scrubber");
  readonly #speed = byId<HTMLSelectElement>("speed");
  #timeline: Timeline = { length: 0, span: 0, show() {} };
  #time = 0;
  #usualSpeed = 1;
  // The animation frame that is awaited, while it plays.
  #frame: number | undefined;

  /** Takes charge of `timeline`, and shows its beginning. */
  load(timeline: Timeline): void {
    this.#timeline = timeline;
    const usual = this.#usualSpeed =
      SPEEDS.find((speed) => speed >= Math.max(2, timeline.span / SECONDS)) ?? SPEEDS.at(-1)!;
    for (const speed of SPEEDS.filter((speed) => speed <= Math.max(10, timeline.length))) {
      this.#speed.add(new Option(`${count(speed, "step")}/s`, `${speed}`, false, speed === usual));
    }
    this.#play.addEventListener("click", () => this.#toggle());
    byId("back").addEventListener("click", () => this.#step(-1));
    byId("step").addEventListener("click", () => this.#step(1));
    this.#scrubber.addEventListener("input", () => this.seek(this.#scrubber.valueAsNumber));
    document.addEventListener("keydown", (event) => this.#press(event));
    // Space plays or pauses wherever the focus is. It is Enter that presses a button.
    document.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
    this.seek(0);
  }

  /** Pauses on a step. */
  seek(step: number): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    this.#play.ariaLabel = "Play";
    this.#show(step);
  }

  /** Plays from a step. */
  playFrom(step: number): void {
    this.seek(step);
    this.#play.ariaLabel = "Pause";
    let before: number | undefined;
    const advance = (now: number): void => {
      // A hidden tab gets no frames, and should not leap ahead when it comes back.
      const seconds = Math.min(now - (before ?? now), 250) / 1000;
      const time = this.#timeAfter(seconds);
      before = now;
      if (time >= this.#timeline.length) return this.seek(time);
      this.#show(time);
      this.#frame = requestAnimationFrame(advance);
    };
    this.#frame = requestAnimationFrame(advance);
  }

  #timeAfter(seconds: number): number {
    const time = this.#time,
      speed = Number(this.#speed.value),
      [from, to] = this.#timeline.slow ?? [0, 0];
    if (time < from) return Math.min(time + seconds * speed, from);
    if (time >= to) return time + seconds * speed;
    return time + seconds * Math.max(1, speed / this.#usualSpeed) / SECONDS_TO_READ;
  }

  #toggle(): void {
    if (this.#frame !== undefined) this.#step(0);
    else this.playFrom(this.#time < this.#timeline.length ? this.#time : 0);
  }

  #step(by: number): void {
    this.seek(Math.floor(this.#time) + by);
  }

  #changeSpeed(by: number): void {
    const speed = this.#speed;
    speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + by, speed.length - 1));
  }

  #press(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { length, span } = this.#timeline, by = event.shiftKey ? Math.ceil(span / LEAPS) : 1;
    const actions: Record<string, (() => void) | undefined> = {
      " ": () => this.#toggle(),
      ArrowLeft: () => this.#step(-by),
      ArrowRight: () => this.#step(by),
      Home: () => this.seek(0),
      End: () => this.seek(length),
      "-": () => this.#changeSpeed(-1),
      "+": () => this.#changeSpeed(1),
      "=": () => this.#changeSpeed(1),
    };
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    // Firefox would let the menu act on the key all the same.
    this.#speed.blur();
    action();
  }

  #show(time: number): void {
    const { length } = this.#timeline;
    this.#time = Math.max(0, Math.min(time, length));
    const step = Math.floor(this.#time), position = byId("position");
    this.#scrubber.max = `${length}`;
    this.#scrubber.value = `${step}`;
    this.#scrubber.style.setProperty("--played", `${step / length}`);
    position.style.minWidth = `${2 * count(length).length + 2}ch`;
    setText(position, `${count(step)} / ${count(length)}`);
    this.#timeline.show(this.#time);
  }
}
