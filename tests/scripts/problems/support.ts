import { readdirSync } from "node:fs";
import { type Folder, startCommand } from "../../support/commands.ts";

/** Serves `respond` on a loopback port, and records each request's path and time. */
export function site(respond: (path: string) => Response | Promise<Response> | string | undefined) {
  const visits: { path: string; time: number }[] = [];
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
    const path = new URL(request.url).pathname;
    visits.push({ path, time: performance.now() });
    const reply = respond(path) ?? new Response("", { status: 404 });
    return typeof reply === "string" ? new Response(reply) : reply;
  });
  const origin = `http://127.0.0.1:${server.addr.port}`;
  return { origin, visits, [Symbol.asyncDispose]: () => server.shutdown() };
}

/** Starts `listen` in `folder` on a free port. `stop` gives all that it printed. */
export async function listener(folder: Folder) {
  const child = startCommand("listen", ["--port", "0"], { cwd: folder.root });
  const stdout = child.stdout.getReader();
  const port = Number(
    /localhost:(\d+)/.exec(new TextDecoder().decode((await stdout.read()).value))![1],
  );
  stdout.releaseLock();
  const printed = Promise.all([child.stdout, child.stderr].map(textOf));
  let stopped = false;
  const stop = async () => {
    if (!stopped) child.kill();
    stopped = true;
    await Promise.allSettled([child.status, child.stdin.close()]);
    return (await printed).join("");
  };
  async function post(body: unknown, headers = {}, host = "127.0.0.1") {
    const response = await fetch(`http://${host}:${port}/`, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: typeof body === "string" || body instanceof ReadableStream
        ? body
        : JSON.stringify(body),
    });
    await response.text();
    return response.status;
  }
  return { port, pid: child.pid, post, stop, [Symbol.asyncDispose]: async () => void await stop() };
}

async function textOf(stream: ReadableStream<Uint8Array>) {
  return (await Array.fromAsync(stream.pipeThrough(new TextDecoderStream()))).join("");
}

/** The settings of a solver in `folder`. */
export function settings(folder: Folder, name: string) {
  return JSON.parse(folder.read(`samples/${name}/problem.json`));
}

/** Every file and folder under `path`, hidden ones too. */
export function tree(path: string) {
  const names = readdirSync(path, { recursive: true }) as string[];
  return names.map((name) => name.replaceAll("\\", "/")).sort();
}
