import { UserError } from "../cli/user_error.ts";

const SET_CLIPBOARD =
  "[Console]::InputEncoding = [Text.Encoding]::UTF8; Set-Clipboard ([Console]::In.ReadToEnd())";

/** The programs that put their input on a clipboard. The last also serves WSL. */
const COPIERS = [
  ["pbcopy"],
  ["wl-copy"],
  ["xclip", "-selection", "clipboard"],
  ["xsel", "--clipboard", "--input"],
  ["powershell.exe", "-NoProfile", "-Command", SET_CLIPBOARD],
];

/** Puts `text` on the clipboard, with the first program that can. */
export async function copyToClipboard(text: string): Promise<void> {
  for (const [program, ...args] of COPIERS) {
    if (await pipeTo(program, args, text).catch(() => false)) return;
  }
  const advice = "On Linux it needs a display, and wl-copy, xclip or xsel";
  throw new UserError(`Cannot copy the bundle: no clipboard program worked. ${advice}`);
}

async function pipeTo(program: string, args: string[], text: string): Promise<boolean> {
  // On Linux the program stays behind to serve the clipboard, and must hold none of our pipes.
  const options = { args, stdin: "piped", stdout: "null", stderr: "null" } as const;
  const child = new Deno.Command(program, options).spawn();
  await new Blob([text]).stream().pipeTo(child.stdin);
  return (await child.status).success;
}
