/// <reference lib="dom" />
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { article, example, openMap } from "../scripts/explain/inputs.ts";
import { inFirefox, type Subject, withPage } from "./browser.ts";

const grid = { solver: "abc007_c", input: Deno.readTextFileSync(example) };
const maze = { solver: "maze", input: Deno.readTextFileSync(article) };

function pageTest(name: string, subject: Subject, use: (page: Page) => Promise<void>) {
  // Playwright leaves timers and signal listeners of its own.
  Deno.test(name, { sanitizeOps: false, sanitizeResources: false }, () => withPage(subject, use));
}

const texts = (page: Page, selector: string) => page.locator(selector).allTextContents();
const step = async (page: Page) => Number(await page.getByRole("slider").inputValue());
const seek = (page: Page, step: number) => page.getByRole("slider").fill(`${step}`);
const button = (page: Page, name: string) => page.getByRole("button", { name });
const outline = (page: Page, look: string) => page.locator(`.board ${look}`).getAttribute("d");

async function stopClock(page: Page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

// The colour of each cell on the nth map, or "" for a bare one.
function colours(page: Page, nth = 0) {
  return page.locator("canvas").nth(nth).evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
    return Array.from(new Uint32Array(data.buffer), (pixel) => pixel ? pixel.toString(16) : "");
  });
}

pageTest("BFS runs beside DFS, with frontiers, colours and counts", grid, async (page) => {
  await seek(page, 5);
  assert.deepEqual(await texts(page, ".tally"), ["5 of 21 steps", "5 of 21 steps"]);
  assert.deepEqual(await texts(page, ".frontier ol"), ["(1,4)(3,2)(4,1)", "(5,2)(3,2)(1,2)"]);
  const [bfs, dfs] = [await colours(page, 0), await colours(page, 1)];
  const amber = (cells: string[]) => cells.flatMap((c, cell) => c === "ff33c2ff" ? cell : []);
  assert.deepEqual([amber(bfs), amber(dfs)], [[12, 26, 33], [10, 26, 42]]);
  assert.equal(bfs[10], bfs[17], "cells at one distance have one colour");
  assert.equal(new Set([bfs[9], bfs[10], bfs[11], bfs[13]]).size, 4);
  assert.equal(await outline(page, ".path >> nth=0"), "");
  await seek(page, 21);
  assert.match((await texts(page, ".story"))[1], /^Done: G is 11 moves from S/);
  assert.match((await outline(page, ".path >> nth=0"))!, /^M1.5,1.5L.*L4.5,3.5$/);
  await seek(page, 5);
  assert.deepEqual(await colours(page, 1), dfs);
});

pageTest("the buttons play, pause and step at the chosen speed", grid, async (page) => {
  await stopClock(page);
  await button(page, "Step forward").click();
  await button(page, "Step forward").click();
  await button(page, "Step back").click();
  assert.equal(await step(page), 1);
  await page.getByLabel("Speed").selectOption("5");
  await button(page, "Play").click();
  await page.clock.runFor(1100);
  await button(page, "Pause").click();
  await page.clock.runFor(1000);
  assert.equal(await step(page), 6);
  await page.getByLabel("Speed").selectOption("20");
  await button(page, "Play").click();
  await page.clock.runFor(1000);
  assert.equal(await step(page), 21);
  await button(page, "Play").click();
  assert.equal(await step(page), 0, "from the end it starts again");
});

pageTest("the keyboard does it all, wherever the focus is", grid, async (page) => {
  const keys = ["ArrowLeft", "ArrowRight", "Shift+ArrowRight", "End", "ArrowRight", "Home"];
  for (const focus of ["body", "#scrubber", "#play"]) {
    await page.focus(focus);
    const steps = [];
    for (const key of keys) steps.push(await page.keyboard.press(key).then(() => step(page)));
    assert.deepEqual(steps, [0, 1, 3, 21, 21, 0]);
  }
  for (const key of "++---") await page.keyboard.press(key);
  assert.equal(await page.getByLabel("Speed").inputValue(), "1");
  await page.keyboard.press("Space");
  await page.locator("#position", { hasNotText: /^0 / }).waitFor();
  await button(page, "Step back").click();
  await page.keyboard.press("Space");
  assert.equal(await button(page, "Pause").count(), 1, "Space plays after a click too");
});

pageTest(
  "a cut trace says so",
  { solver: "abc007_c_dfs", input: openMap(48, 48) },
  async (page) => {
    await page.keyboard.press("End");
    assert.deepEqual(await texts(page, ".tally"), [
      "2,304 of 2,304 steps",
      "100,000 of 624,960 steps",
    ]);
    assert.match((await texts(page, ".story"))[1], /trace was cut.*94 moves/);
  },
);

pageTest("MAZE has two waves, stitches to choose among, and a walk", maze, async (page) => {
  const start = 34, exit = 11, reached = async () => (await colours(page)).map(Boolean);
  const act = async (name: string) => {
    await button(page, name).click();
    await page.keyboard.press("ArrowRight");
    assert.match((await texts(page, "[aria-current]"))[0], new RegExp(name));
  };
  assert.deepEqual(await texts(page, "dd"), ["23 × 23", "383", "785", "101"]);
  await seek(page, 2);
  assert.deepEqual((await reached()).flatMap((on, cell) => on ? cell : []), [start, 57, 80]);
  await seek(page, 87);
  assert.deepEqual(await texts(page, ".story"), ["Distance 87: 383 of 383 nodes settled."]);
  await seek(page, 89);
  assert.deepEqual((await reached()).flatMap((on, cell) => on ? cell : []), [exit, start]);
  await act("Stitch");
  assert.deepEqual(await texts(page, ".sum b"), ["101", "103", "109", "113", "113", "127"]);

  await button(page, "64 + 5 + 40").click();
  await page.keyboard.press("End");
  assert.deepEqual(await texts(page, "[aria-pressed=true] b"), ["109"]);
  assert.deepEqual(await texts(page, ".story"), ["109 of 109 steps: 8 more than the best."]);
  assert.match((await outline(page, ".seam"))!, /^M13.5,11.5L.*L8.5,11.5$/);
  const walker = () => page.locator(".board .walker").getAttribute("transform");
  assert.match((await walker())!, /^translate\(11.5,0.5\)/);
  await seek(page, await step(page) - 43);
  assert.match((await walker())!, /^translate\(11.5,11.5\)/, "it passes over the star");
});

pageTest("a maze with no route says so", { solver: "maze", input: "1 3 2 >#G" }, async (page) => {
  await page.keyboard.press("End");
  assert.match((await texts(page, ".story"))[0], /the answer is -1/);
});

pageTest("Space plays or pauses after a speed or a stitch is chosen", maze, async (page) => {
  const speed = page.getByLabel("Speed"), playing = () => button(page, "Pause").count();
  await speed.focus();
  await speed.selectOption("1");
  await page.keyboard.press("Space");
  assert.equal(await playing(), 1);
  assert.equal(await page.locator("select:focus").count(), 0, "so its menu cannot be open");
  const stitch = button(page, "64 + 5 + 40");
  for (const choose of [() => stitch.click(), () => stitch.press("Enter")]) {
    await choose();
    await page.keyboard.press("Shift+ArrowRight");
    const before = await step(page);
    await page.keyboard.press("Space");
    assert.equal(await playing(), 1);
    await page.keyboard.press("Space");
    assert.equal(await playing(), 0);
    assert.ok(await step(page) >= before, "the walk goes on from where it was");
  }
});

pageTest("each step is the next stitch, and play leaves time to read it", maze, async (page) => {
  await stopClock(page);
  const sum = async () => /= (\d+)/.exec((await texts(page, ".story"))[0])?.[1];
  await button(page, "Stitch").click();
  const first = await step(page), stepped = [await sum()], played = [];
  for (let i = 0; i < 6; i++) stepped.push(await button(page, "Step forward").click().then(sum));
  assert.deepEqual(stepped, ["127", "113", "113", "109", "103", "101", undefined]);
  await seek(page, first - 1);
  await button(page, "Play").click();
  for (let i = 0; i < 4; i++) played.push(await page.clock.runFor(700).then(() => step(page)));
  assert.deepEqual(played, [first, first, first + 1, first + 1]);
});

const trap = Deno.readTextFileSync(
  new URL("../../samples/abc007_c/first_visit_trap.in", import.meta.url),
);
pageTest(
  "G's distance shows, and so does its correction",
  { ...grid, input: trap },
  async (page) => {
    const dfs = page.locator(".search").nth(1), disc = dfs.locator(".badge circle").first();
    const [, width, , , y, x] = trap.split(/\s+/).map(Number);
    const number = dfs.locator(".number").nth((y - 1) * width + x - 1), seen = [];
    for (let at = 6; at <= 9; at++) {
      await seek(page, at);
      seen.push(`${await number.textContent()}: ${await dfs.locator(".story").textContent()}`);
    }
    // The number is in the middle of the cell, which the disc must leave free.
    const [mark, map] = [(await disc.boundingBox())!, (await dfs.locator(".board").boundingBox())!];
    const cells = (pixels: number) => pixels * width / map.width;
    assert.ok(
      cells(mark.x + mark.width - map.x) < x - 0.55 &&
        cells(mark.y + mark.height - map.y) < y - 0.55,
    );
    assert.match(seen.join("\n"), /^6: [^]*^2: .*corrected G from 6/m);
  },
);

pageTest("MAZE's legend explains every mark", maze, async (page) => {
  const legend = (await texts(page, "#legend li")).join("\n");
  for (const entry of ["(x,y)↓Cell", "SStart", "GExit", "Walker", "Still to walk"]) {
    assert.ok(legend.includes(entry), entry);
  }
});

/** Asserts that each part is whole in the window, above the controls. */
async function assertInView(page: Page, ...selectors: string[]) {
  const { width } = page.viewportSize()!, floor = (await page.locator("footer").boundingBox())!.y;
  for (const selector of selectors) {
    const box = (await page.locator(selector).first().boundingBox())!;
    const inside = box.x >= 0 && box.y >= 0 && box.x + box.width <= width &&
      box.y + box.height <= floor;
    assert.ok(inside, `${selector} at ${JSON.stringify(box)}, in ${width} by ${floor}`);
  }
}

const PHONES = [[390, 664], [360, 640], [844, 390], [667, 331]].map(([width, height]) => ({
  width,
  height,
}));

for (const [height, width] of [[7, 8], [50, 50], [300, 3], [3, 300]]) {
  const subject = { ...grid, input: openMap(height, width) };
  pageTest(`a ${height} by ${width} map and its frontier fit a phone`, subject, async (page) => {
    await seek(page, 20);
    for (const size of [...PHONES, { width: 1280, height: 720 }]) {
      await page.setViewportSize(size);
      await assertInView(page, ".board", ".story", "div.frontier li");
    }
  });
}

pageTest(
  "a long frontier scrolls to its end",
  { ...grid, input: openMap(60, 60) },
  async (page) => {
    await seek(page, 1800);
    const size = parseInt((await texts(page, ".size"))[0]),
      list = page.locator(".frontier ol").first();
    assert.ok(size > 48);
    await list.hover();
    for (let i = 0; i < 50 && await list.locator("li").count() < size; i++) {
      await page.mouse.wheel(2000, 0);
      await page.waitForTimeout(100);
    }
    assert.equal(new Set(await list.locator("li").allTextContents()).size, size);
  },
);

pageTest("on a phone, an act or a stitch plays in view", maze, async (page) => {
  for (const size of PHONES) {
    await page.setViewportSize(size);
    for (const name of ["From the exit", "64 + 5 + 40"]) {
      await page.evaluate(() => scrollTo(0, 1e4));
      await button(page, name).dispatchEvent("click");
      await assertInView(page, ".board", ".story");
    }
  }
});

const name = `<!--<script>"'&amp;$&<img src=x onerror=console.error(1)><!-- script -->.in`;
pageTest("a file name stays text", { ...grid, name }, async (page) => {
  assert.deepEqual(await texts(page, "#file"), [name]);
  assert.ok((await page.title()).startsWith(name));
  assert.equal(await page.locator("img").count(), 0);
});

pageTest("the theme follows the system until it is switched", maze, async (page) => {
  const isDark = () =>
    page.evaluate(() => +getComputedStyle(document.body).backgroundColor.match(/\d+/)![0] < 128);
  assert.equal(await isDark(), false);
  // Playwright cannot change the system's theme in Firefox.
  await (inFirefox
    ? button(page, "light and dark").click()
    : page.emulateMedia({ colorScheme: "dark" }));
  assert.equal(await isDark(), true);
  await button(page, "light and dark").click();
  assert.equal(await isDark(), false);
});

for (const subject of [maze, { solver: "abc007_c", input: openMap(200, 200) }]) {
  const phone = {
    name: `${"long".repeat(30)}.in`,
    context: { viewport: { width: 320, height: 640 } },
  };
  pageTest(`${subject.solver} fits a phone`, { ...subject, ...phone }, async (page) => {
    await page.keyboard.press("End");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth) <= 320);
    for (const part of await page.locator(".controls > :visible, canvas, .act, #legend li").all()) {
      const { x, width } = (await part.boundingBox())!;
      assert.ok(x >= 0 && x + width <= 320 && width > 20);
    }
    const play = (await button(page, "Play").boundingBox())!;
    assert.ok((await page.locator("footer").boundingBox())!.height < 100);
    assert.ok(play.y + play.height <= 640, "the controls are in sight without scrolling");
  });
}
