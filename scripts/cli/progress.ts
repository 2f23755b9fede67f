/** A line on a terminal that tells how far a long job has come. Elsewhere it shows nothing. */
export class Progress {
  #text = "";
  #shown = false;
  readonly #began = performance.now();
  readonly #timer = Deno.stderr.isTerminal() ? setInterval(() => this.#draw(), 250) : undefined;

  /** Sets what the line says. It appears only once the job has taken a while. */
  update(text: string): void {
    this.#text = text;
  }

  /** Takes the line away, so that other output can be printed. */
  clear(): void {
    if (this.#shown) write("\r\x1b[K");
    this.#shown = false;
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
    this.clear();
  }

  #draw(): void {
    const line = `${this.#text} (${Math.floor((performance.now() - this.#began) / 1000)} s)`;
    // With wrapping off, a long line stays one line.
    write(`\r\x1b[K\x1b[?7l${line}\x1b[?7h`);
    this.#shown = true;
  }
}

function write(text: string): void {
  Deno.stderr.writeSync(new TextEncoder().encode(text));
}
