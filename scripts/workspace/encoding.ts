// Text as editors and shells save it, made into text as a judge gives it.

const LF = 10, CR = 13;

/** The decoder for a text that starts with `bytes`: UTF-16 if its byte-order mark says so. */
export function decoderFor(bytes: Uint8Array): TextDecoder {
  const mark = bytes[0] << 8 | bytes[1];
  return new TextDecoder(mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8");
}

/** A whole text as UTF-8, with no byte-order mark and with LF for each line end. */
export function plainText(bytes: Uint8Array): Uint8Array {
  return new PlainText().next(bytes);
}

/** Does what `plainText` does, to a text that comes in pieces. A clean piece is not copied. */
export class PlainText {
  #decoder: TextDecoder | undefined;
  #marked = false;
  #afterCr = false;

  next(bytes: Uint8Array): Uint8Array {
    if (!this.#decoder) {
      this.#decoder = decoderFor(bytes);
      this.#marked = this.#decoder.encoding !== "utf-8" ||
        bytes.subarray(0, 3).join() === "239,187,191";
    }
    // Without a mark, bytes that are not UTF-8 stay as they are.
    if (this.#marked) {
      bytes = new TextEncoder().encode(this.#decoder.decode(bytes, { stream: true }));
    }
    if (!this.#afterCr && !bytes.includes(CR)) return bytes;
    const plain = new Uint8Array(bytes.length);
    let size = 0;
    for (let i = 0; i < bytes.length; i++) {
      if (bytes[i] !== LF || !this.#afterCr) plain[size++] = bytes[i] === CR ? LF : bytes[i];
      this.#afterCr = bytes[i] === CR;
    }
    return plain.subarray(0, size);
  }
}
