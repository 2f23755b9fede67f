// How a checker or interactor module, built into a program, talks to the runner. It is called as
// `program role input expected output ruling`, and writes a `Ruling` to the last file as JSON.

/** What judges a solver's output. */
export type Role = "checker" | "interactor";

/** An interactor's last byte, since Deno cannot close its stdout: the runner closes it instead. */
export const END_OF_REPLIES = 4;
