// How a checker or interactor module, built into a program, talks to the runner. It is called as
// `program role input expected [output]`, and gives its reason on stderr.

/** What judges a solver's output. */
export type Role = "checker" | "interactor";

/** Its exit statuses. They are not testlib's 0 and 1, which a stray exit or a crash would give. */
export const MODULE_STATUS = { AC: 42, WA: 43, FAIL: 44 } as const;

/** An interactor's last byte, since Deno cannot close its stdout: the runner closes it instead. */
export const END_OF_REPLIES = 4;
