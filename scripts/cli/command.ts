import { parseArgs } from "node:util";
import { UserError } from "./user_error.ts";

/** A flag of a command. One with a `value` placeholder takes text; any other is a switch. */
export interface Flag {
  readonly help: string;
  readonly value?: string;
  readonly short?: string;
  /** Whether it may be given several times, each with a value. */
  readonly multiple?: true;
}

/** The flags of a command, by their long names. */
export type Flags = Readonly<Record<string, Flag>>;

/** What the user gave for each flag. */
export type FlagValues<F extends Flags> = {
  readonly [Name in keyof F]?: F[Name] extends { multiple: true } ? string[]
    : F[Name] extends { value: string } ? string
    : boolean;
};

/** A subcommand of `cpkit`, which is also a `deno task`. */
export interface Command<F extends Flags = Flags> {
  readonly name: string;
  /** The operands, as the usage line shows them: `<solver> <input file>`. */
  readonly operands: string;
  /** The least and the most operands. */
  readonly arity: readonly [number, number];
  readonly summary: string;
  readonly flags: F;
  /** Does the job, and gives the exit status: 0 for success, 1 if a case failed. */
  run(operands: string[], flags: FlagValues<F>): number | Promise<number>;
}

/** Gives `command` its type, with the flags' values inferred from their descriptions. */
export function defineCommand<const F extends Flags>(command: Command<F>): Command<F> {
  return command;
}

/** Runs `command` and ends the process with its status, or with 2 if it cannot do its job. */
export function main<F extends Flags>(
  command: Command<F>,
  args: string[] = Deno.args,
): Promise<never> {
  return exitAfter(() => {
    const { positionals, values } = parse(command, args);
    if (values.help) {
      console.log(help(command));
      return 0;
    }
    const [least, most] = command.arity;
    if (positionals.length < least || positionals.length > most) {
      const cause = positionals.length < least ? "too few" : "too many";
      throw new UserError(`Cannot run ${command.name}: ${cause} operands. ${usage(command)}`);
    }
    return command.run(positionals, values as FlagValues<F>);
  });
}

/** Ends the process with the status that `job` gives, or else tells what it threw. */
export async function exitAfter(job: () => number | Promise<number>): Promise<never> {
  try {
    Deno.exit(await job());
  } catch (error) {
    // A reader such as `head` may leave early. The status is the one that SIGPIPE would give.
    if (error instanceof Deno.errors.BrokenPipe) Deno.exit(141);
    // An error with a code comes from the system (no such file, no permission): no trace is needed.
    const expected = error instanceof UserError || (error instanceof Error && "code" in error);
    console.error(expected ? error.message : error);
    Deno.exit(error instanceof UserError ? error.status : 2);
  }
}

function parse(
  command: Command,
  args: string[],
): { positionals: string[]; values: Record<string, unknown> } {
  const options = Object.fromEntries(
    allFlags(command).map(([name, { value, short, multiple = false }]) => [
      name,
      { type: value ? "string" as const : "boolean" as const, multiple, ...(short && { short }) },
    ]),
  );
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    const cause = (error as Error).message.split(/\.\s/)[0];
    throw new UserError(`Cannot run ${command.name}: ${cause}. --help lists the flags`);
  }
}

function allFlags(command: Command): [string, Flag][] {
  return Object.entries({ ...command.flags, help: { short: "h", help: "Show this help" } });
}

function usage({ name, operands }: Command): string {
  return `Usage: cpkit ${name} ${operands && `${operands} `}[flags]`;
}

function help(command: Command): string {
  const rows = allFlags(command).map(([name, { value, short, help }]) => [
    `${short ? `-${short}, ` : ""}--${name}${value ? ` ${value}` : ""}`,
    help,
  ]);
  const width = Math.max(...rows.map(([flag]) => flag.length));
  const table = rows.map(([flag, help]) => `  ${flag.padEnd(width)}  ${help}`);
  return [command.summary, "", usage(command), "", ...table].join("\n");
}
