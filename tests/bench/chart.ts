// Reads the table of the comparison with C++ from stdin, and prints it as the SVG in the manual.

const text = await new Response(Deno.stdin.readable).text();
const rows = [...text.matchAll(/^(\w+) +\d+ +\d+ +([\d.]+)$/gm)]
  .map(([, name, ratio]) => ({ name, ratio: Number(ratio) })).sort((a, b) => a.ratio - b.ratio);

const LEFT = 210, UNIT = 240, TOP = 44, PITCH = 24, bottom = TOP + PITCH * rows.length;
const bars = rows.map(({ name, ratio }, i) => `
  <text x="${LEFT - 10}" y="${TOP + PITCH * i + 16}" text-anchor="end">${name}</text>
  <rect x="${LEFT}" y="${TOP + PITCH * i + 4}" width="${
  (UNIT * ratio).toFixed(0)
}" height="16" rx="3" fill="${ratio < 1 ? "#1f6fe0" : "#e8710a"}"/>`);
const ticks = [0, 0.5, 1, 1.5, 2].map((tick) => `
  <path d="M${LEFT + UNIT * tick} ${TOP}V${bottom}" stroke="#1b2333" opacity="${
  tick === 1 ? 1 : 0.15
}"/>
  <text x="${LEFT + UNIT * tick}" y="${bottom + 18}" text-anchor="middle">${
  tick === 1 ? "C++" : tick
}</text>`);

console.log(
  `<svg xmlns="http://www.w3.org/2000/svg" width="720" height="${
    bottom + 32
  }" font-family="sans-serif" font-size="13" fill="#1b2333">
  <rect width="100%" height="100%" rx="8" fill="#fff"/>
  <text x="${LEFT}" y="26" font-weight="bold">Time of the kit over time of C++ (shorter is faster)</text>${
    bars.join("")
  }${ticks.join("")}
</svg>`,
);
