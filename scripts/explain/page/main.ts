// The page's script. It only replays what the command recorded, and searches nothing itself.

import type { PageData } from "./data.ts";
import { byId, element } from "./dom.ts";
import { gridView } from "./grid_view.ts";
import { mazeView } from "./maze_view.ts";
import { Player } from "./player.ts";

const data: PageData = JSON.parse(byId("data").textContent!);
const player = new Player();
const view = data.kind === "grid" ? gridView(data) : mazeView(data, player);

document.title = `${data.file} · ${view.title}`;
byId("file").textContent = data.file;
byId("title").textContent = view.title;
byId("facts").append(
  ...view.facts.map(([name, value]) =>
    element("div", "", element("dt", "", name), element("dd", "", value))
  ),
);
byId("stage").className = data.kind;
byId("stage").append(...view.cards);
byId("legend").append(...view.legend);
byId("theme").addEventListener("click", () => {
  const root = document.documentElement;
  const dark = root.style.colorScheme
    ? root.style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.style.colorScheme = dark ? "light" : "dark";
});
player.load(view);
