/** A reason why a command cannot do its job. It is shown as its message alone. */
export class UserError extends Error {
  /** The exit status. */
  readonly status: number = 2;
}
