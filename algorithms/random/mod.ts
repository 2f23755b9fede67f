export { inputText, type InputToken } from "./input_text.ts";
export { Random } from "./random.ts";
export { randomGraph, type RandomGraphOptions } from "./random_graph.ts";
export { randomGrid, type RandomGridOptions } from "./random_grid.ts";
export { randomTree, type RandomTreeOptions } from "./random_tree.ts";
