/** A fault in the input. `run` shows it as one line, without a stack trace, and exits with 1. */
export class InputError extends Error {
  /** `reader` is the `Reader` that met the fault, if one did. */
  constructor(message: string, readonly reader?: object) {
    super(message);
  }
}
