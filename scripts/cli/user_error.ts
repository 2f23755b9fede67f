/** A reason why a command cannot do its job. It is shown as its message alone, with exit status 2. */
export class UserError extends Error {}
