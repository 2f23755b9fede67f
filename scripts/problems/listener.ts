import { UserError } from "../cli/user_error.ts";
import { parseCompanion } from "./companion.ts";
import { type Draft, oneLine } from "./draft.ts";
import { saveProblems } from "./save.ts";

const MOST_MIB = 16;

/** Takes problems on both loopback addresses, either of which "localhost" may mean. */
export function listen(port: number): Deno.HttpServer<Deno.NetAddr> {
  const serve = (hostname: string, port: number): Deno.HttpServer<Deno.NetAddr> =>
    Deno.serve({ hostname, port, onListen() {} }, respond);
  let server: Deno.HttpServer<Deno.NetAddr> | undefined;
  try {
    server = serve("127.0.0.1", port);
    serve("::1", server.addr.port);
  } catch (error) {
    if (error instanceof Deno.errors.AddrInUse) {
      throw new UserError(
        `Cannot listen on port ${port}: it is in use. Stop the other listener, or choose another ` +
          "with --port and add it to Competitive Companion's custom ports",
      );
    }
    // With the first address bound, any other failure means that the machine has no IPv6.
    if (!server) throw error;
  }
  return server;
}

async function respond(request: Request): Promise<Response> {
  // A browser names the origin of every POST, so no web page can pass for the extension.
  const origin = request.headers.get("origin");
  if (origin !== null && !/^(chrome|moz|safari-web)-extension:\/\//.test(origin)) {
    return refuse(403, `it comes from a web page (${origin})`);
  }
  if (request.method !== "POST") return refuse(405, "it is not a POST");
  let draft: Draft;
  try {
    const body = await bodyOf(request);
    if (body === undefined) return refuse(413, `it is over ${MOST_MIB} MiB`);
    draft = parseCompanion(body);
  } catch (error) {
    return refuse(400, (error as Error).message);
  }
  try {
    saveProblems(draft);
    return new Response("Saved\n");
  } catch (error) {
    console.error(`Cannot save ${draft.name}: ${(error as Error).message}`);
    return new Response("Cannot save the problem\n", { status: 500 });
  }
}

// The text of the body, or undefined as soon as it proves too long.
async function bodyOf(request: Request): Promise<string | undefined> {
  const chunks: BlobPart[] = [];
  let room = MOST_MIB * 2 ** 20;
  if (Number(request.headers.get("content-length")) > room) return;
  for await (const chunk of request.body ?? []) {
    if ((room -= chunk.length) < 0) return;
    chunks.push(chunk);
  }
  return await new Blob(chunks).text();
}

function refuse(status: number, cause: string): Response {
  const message = `Refused a request: ${oneLine(cause)}`;
  console.error(message);
  // The body may be unread, so the sender must not use this connection again.
  return new Response(`${message}\n`, { status, headers: { connection: "close" } });
}
