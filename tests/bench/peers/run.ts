// Prints the kit's time on each workload beside the fastest library and the fastest built-in or plain
// way. Each workload has a process of its own. A rival whose name starts with that of a package in
// deno.json is a library. Operands choose workloads by a part of "subject: name".
import { isChosen, subjectsIn } from "../bound_table.ts";
import { registered } from "../workload.ts";
import config from "./deno.json" with { type: "json" };

// The ports of the AtCoder Library and of C++'s standard library.
const CONTEST_LIBRARIES = ["ac-library-js", "js-sdsl", "tstl"];
const LIBRARIES = Object.keys(config.imports);

type Timed = [name: string, ms: number];

const isOneOf = (packages: string[], [name]: Timed) => packages.some((p) => name.startsWith(p));
const columns = (way?: Timed) => way ? [way[0], way[1].toFixed(1)] : ["", ""];

/** The kit's time, and its rivals from the fastest to the slowest. */
function measure(url: string, group: string) {
  const { success, stdout } = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "measure.ts", url, group],
    cwd: import.meta.dirname,
    stderr: "inherit",
  }).outputSync();
  if (!success) throw new Error(`Cannot time ${group}`);
  const { cpkit, ...rivals }: Record<string, number> = JSON.parse(new TextDecoder().decode(stdout));
  return { ms: cpkit, rivals: Object.entries(rivals).sort((a, b) => a[1] - b[1]) };
}

function printMedian(title: string, ratios: number[]) {
  const n = ratios.sort((a, b) => a - b).length;
  if (n === 0) return;
  const median = (ratios[n - 1 >> 1] + ratios[n >> 1]) / 2;
  console.log(`- ${title}: median ${median.toFixed(2)}, least ${ratios[0].toFixed(2)} (of ${n})`);
}

const overAll: number[] = [], inContests: number[] = [], overContestLibraries: number[] = [];
console.log("| Workload | cpkit, ms | Library | ms | Built-in or plain | ms | Times faster |");
console.log("|-|-:|-|-:|-|-:|-:|");
for (const { subject, url } of subjectsIn(import.meta.url, "_bench.ts")) {
  registered.clear();
  await import(url);
  for (const [group, { ways }] of registered) {
    if (ways.size === 1 || !isChosen(`${subject}: ${group}`, Deno.args)) continue;
    const { ms, rivals } = measure(url, group), ratio = rivals[0][1] / ms;
    const library = columns(rivals.find((way) => isOneOf(LIBRARIES, way)));
    const plain = columns(rivals.find((way) => !isOneOf(LIBRARIES, way)));
    console.log(
      `| ${[group, ms.toFixed(1), ...library, ...plain, ratio.toFixed(2)].join(" | ")} |`,
    );
    overAll.push(ratio);
    const contest = rivals.find((way) => isOneOf(CONTEST_LIBRARIES, way));
    if (contest) inContests.push(ratio), overContestLibraries.push(contest[1] / ms);
  }
}
if (overAll.length === 0) throw new Error(`Cannot find a workload named ${Deno.args.join(" or ")}`);
console.log("\nTimes faster than");
printMedian("the fastest way of all", overAll);
printMedian("the fastest way of all, where a contest library has one", inContests);
printMedian("the fastest contest library", overContestLibraries);
