/// <reference lib="dom" />
// Plays the page of a 200 by 200 map, and prints its size and the times between its frames.
import { Random, randomGrid } from "../../mod.ts";
import { withPage } from "./browser.ts";

const SIDE = 200, FRAMES = 300;

const rows = randomGrid(new Random(1), SIDE, SIDE, { cells: "....#" });
rows[0] = rows[SIDE - 1] = ".".repeat(SIDE);
const input = [`${SIDE} ${SIDE}`, "1 1", `${SIDE} ${SIDE}`, ...rows].join("\n");

await withPage({ solver: "abc007_c", input }, async (page, file) => {
  await page.keyboard.press("Space");
  const stamps = await page.evaluate(async (frames) => {
    const stamps: number[] = [];
    while (stamps.length <= frames) stamps.push(await new Promise(requestAnimationFrame));
    return stamps;
  }, FRAMES);
  const gaps = stamps.slice(1).map((stamp, i) => stamp - stamps[i]).sort((a, b) => a - b);
  const [median, high, worst] = [0.5, 0.95, 1].map((share) =>
    gaps[Math.floor(share * (FRAMES - 1))].toFixed(1)
  );
  console.log(`${(Deno.statSync(file).size / 1e6).toFixed(2)} MB`);
  console.log(`Frames: median ${median} ms, 95th percentile ${high} ms, worst ${worst} ms`);
});
