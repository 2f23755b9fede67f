import { lcp_array, suffix_array, z_algorithm } from "ac-library-js";
import { prefixMatches, sampled, sharedPrefixes, suffixes } from "../strings_bench.ts";

suffixes.beside("ac-library-js", (s) => sampled(suffix_array(s)));

sharedPrefixes.beside("ac-library-js", ({ s, order }) => sampled(lcp_array(s, order)));

prefixMatches.beside("ac-library-js", (s) => sampled(z_algorithm(s)));
