/** What a tool printed, and whether it succeeded. */
export interface Captured {
  readonly success: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs a tool to its end, with no colour in its output. */
export async function capture(
  program: string,
  args: string[],
  { cwd, env, signal }: Pick<Deno.CommandOptions, "cwd" | "env" | "signal"> = {},
): Promise<Captured> {
  const options = { args, cwd, signal, env: { ...plainEnvironment(), ...env }, clearEnv: true };
  const { success, stdout, stderr } = await new Deno.Command(program, options).output();
  const decoder = new TextDecoder();
  return { success, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

/** This process's environment, less what makes a runtime decorate its output. */
export function plainEnvironment(): Record<string, string> {
  const { FORCE_COLOR: _colour, RUST_BACKTRACE: _trace, ...rest } = Deno.env.toObject();
  return { ...rest, NO_COLOR: "1" };
}
