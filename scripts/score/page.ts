// A comparison as one file, with no script and nothing to fetch.

import type { Product } from "../workspace/destination.ts";
import { cellsOf, type Comparison } from "./comparison.ts";
import type { Change } from "./standing.ts";

const OPENING = `<!DOCTYPE html>\n<html lang="en"><meta name="generator" content="cpkit score">`;

/** The page, as what `-o` may replace. */
export const PAGE: Product = {
  name: "an earlier comparison",
  matches: (text) => text.replace("\r", "").startsWith(OPENING),
};

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums }
body { max-width: 900px; margin: 24px auto; padding: 0 16px; overflow-wrap: anywhere }
p { margin: 4px 0 }
figure { margin: 24px 0 }
svg { width: calc(100% - 72px); height: 340px; margin: 12px 8px 28px 64px; overflow: visible }
text, figcaption { fill: currentColor; font-size: 13px; opacity: 0.75 }
line { stroke: currentColor; opacity: 0.15 }
line.zero { opacity: 0.6 }
circle { color: gray; fill: currentColor; stroke: currentColor; stroke-width: 1.5; fill-opacity: 0.6 }
.gained { color: light-dark(#1f6fe0, #5aa9ff) }
.lost { color: light-dark(#d55e00, #ffa04d) }
.beyond { fill-opacity: 0 }
table { display: inline-table; margin: 0 32px 20px 0; border-collapse: collapse; vertical-align: top }
th, td { padding: 2px 0 2px 16px; text-align: right }
tr > :first-child { padding-left: 0; text-align: left }
th { border-bottom: 1px solid gray }`;

/** The page for a comparison: its facts, a plot of each case's gain, and its tables. */
export function comparisonPage({ heading, facts, changes, tables }: Comparison): string {
  const row = (cells: string[], i: number): string =>
    `<tr>${cells.map((cell) => tag(i ? "td" : "th", cell)).join("")}</tr>`;
  return `${OPENING}
<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">${tag("title", heading)}<style>${STYLE}</style>
${tag("h1", heading)}
${facts.map((fact) => tag("p", fact)).join("\n")}
<figure>${plot(changes)}
<figcaption>The gain on each case: above the line is better. A hollow point is off the scale, since
one run has no score or the first has 0.</figcaption></figure>
${tables.map((table) => `<table>${table.map(row).join("\n")}</table>`).join("\n")}
</html>
`;
}

// Places are percentages, so that the plot fits any width while its text and points keep their size.
function plot(changes: readonly Change[]): string {
  const most = changes.reduce(
    (most, { gain }) => Math.max(most, Number.isFinite(gain) ? Math.abs(gain) : 0),
    0,
  );
  const unit = 10 ** Math.floor(Math.log10(most || 0.01));
  const reach = unit * ([1, 2, 4, 6].find((step) => step * unit >= most) ?? 10);
  const y = (gain: number): string =>
    `${(50 - 50 * Math.max(-1, Math.min(gain / reach, 1))).toFixed(2)}%`;
  const rules = [-1, -0.5, 0, 0.5, 1].map((share) => {
    const at = y(share * reach),
      label = `${share > 0 ? "+" : ""}${+(100 * share * reach).toPrecision(3)}%`;
    return `<line class="${share ? "" : "zero"}" x2="100%" y1="${at}" y2="${at}"/>` +
      tag("text", label, `x="-8" y="${at}" dy="4" text-anchor="end"`);
  });
  const points = changes.map((change, i) => {
    const { gain } = change, [name, before, after, shown] = cellsOf(change);
    const look = `${gain > 0 ? "gained" : gain < 0 ? "lost" : ""}${
      Number.isFinite(gain) ? "" : " beyond"
    }`;
    const x = (100 * (i + 0.5) / changes.length).toFixed(2);
    return `<circle class="${look}" cx="${x}%" cy="${y(gain)}" r="${
      changes.length > 200 ? 2 : 4
    }">` +
      `${tag("title", `${name}: ${before} to ${after}, ${shown}`)}</circle>`;
  });
  return [
    '<svg role="img" aria-label="The gain on each case">',
    ...rules,
    tag("text", cellsOf(changes[0])[0], 'y="100%" dy="22"'),
    tag("text", cellsOf(changes.at(-1)!)[0], 'x="100%" y="100%" dy="22" text-anchor="end"'),
    ...points,
    "</svg>",
  ].join("\n");
}

/** An element that holds `text`, which stays text. */
function tag(name: string, text: string, attributes = ""): string {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<${name}${attributes && ` ${attributes}`}>${escaped}</${name}>`;
}
