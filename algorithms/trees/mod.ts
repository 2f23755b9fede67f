export { diameter } from "./diameter.ts";
export { type EulerTour, eulerTour } from "./euler_tour.ts";
export { HeavyPaths } from "./heavy_paths.ts";
export { reroot, type Rerooting } from "./reroot.ts";
export { RootedTree } from "./rooted_tree.ts";
