export { Annealing, type AnnealingOptions } from "./annealing.ts";
export { type BeamOptions, type BeamResult, beamSearch } from "./beam_search.ts";
export { Deadline } from "./deadline.ts";
