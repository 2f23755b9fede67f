import { Buffer } from "node:buffer";
import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import {
  decodedMappings,
  encodedMappings,
  presortedDecodedMap,
  TraceMap,
  traceSegment,
} from "@jridgewell/trace-mapping";
import { NO_SOURCE, type Segment, type SourceMap } from "./origins.ts";

/** Decodes a map of esbuild's. `locate` turns each of its sources into a path or a URL. */
export function decodeMap(json: string, locate = (source: string) => source): SourceMap {
  const map = new TraceMap(json);
  return {
    sources: map.sources.map((url) => locate(decodeURIComponent(url!))),
    // Names are not kept, and esbuild ignores a map that refers to one it lacks.
    lines: decodedMappings(map).map((line) =>
      line.filter(({ length }) => length > 1).map((segment) => segment.slice(0, 4) as Segment)
    ),
  };
}

/**
 * The map of `code`, a rewrite whose `lines` of segments lead into code that `first` describes. Up
 * to the next segment, the text is taken to be as it was.
 */
export function followedBy(
  first: SourceMap,
  code: string,
  lines: readonly number[][][],
): SourceMap {
  const tracer = tracerOf(first), nowhere: Segment = [0, first.sources.length, 0, 0];
  const traced = code.split("\n").map(({ length }, i) => {
    const line: Segment[] = [], pieces = lines[i] ?? [];
    pieces.forEach(([start, , row, column], j) => {
      const next = pieces[j + 1], shift = start - column;
      const cut = next?.[2] === row && next[3] > column ? next[3] : Infinity;
      const end = Math.min((next?.[0] ?? length) - shift, cut);
      const found = traceSegment(tracer, row, column) as Segment | null,
        old = first.lines[row] ?? [];
      if (found) line.push([start, found[1], found[2], found[3]]);
      for (let k = old.indexOf(found!) + 1; k < old.length && old[k][0] < end; k++) {
        line.push([old[k][0] + shift, old[k][1], old[k][2], old[k][3]]);
      }
    });
    // Deno would give a line without segments the last place of the line before.
    return line.length ? line : [nowhere];
  });
  return { sources: [...first.sources, NO_SOURCE], lines: traced };
}

/** The comment that carries `map` inside a script. */
export function mapComment(map: SourceMap): string {
  const sources = map.sources.map((path) => isAbsolute(path) ? pathToFileURL(path).href : path);
  const json = { version: 3, sources, names: [], mappings: encodedMappings(tracerOf(map)) };
  const data = Buffer.from(JSON.stringify(json)).toString("base64");
  return `//# sourceMappingURL=data:application/json;base64,${data}\n`;
}

function tracerOf({ lines }: SourceMap): TraceMap {
  return presortedDecodedMap({ version: 3, sources: [], names: [], mappings: [...lines] });
}
