export type { Attempt, Checker } from "./checker.ts";
export { InputError } from "./input_error.ts";
export { type ColumnKinds, Reader } from "./reader.ts";
export { run, runInMemory, type Solve } from "./run.ts";
export type { Source } from "./scanner.ts";
export { type Printable, type Sink, Writer } from "./writer.ts";
export * from "./debug.ts";
export * from "./interactor.ts";
