// Reads `deno bench --json` from stdin, and prints how many times faster than the fastest peer the
// kit is in each group, and over them all.

interface Bench {
  group: string;
  name: string;
  results: { ok: { min: number } }[];
}

const { benches }: { benches: Bench[] } = await new Response(Deno.stdin.readable).json();
const peers = Object.keys(
  JSON.parse(Deno.readTextFileSync(new URL("deno.json", import.meta.url))).imports,
);
const ms = (bench: Bench) => bench.results[0].ok.min / 1e6;

const rows = [...Map.groupBy(benches, (bench) => bench.group)].flatMap(([group, entrants]) => {
  const kit = entrants.find(({ name }) => name === "cpkit")!;
  const [peer] = entrants.filter(({ name }) => peers.some((known) => name.startsWith(known))).sort((
    a,
    b,
  ) => ms(a) - ms(b));
  return peer ? [{ group, kit, peer, ratio: ms(peer) / ms(kit) }] : [];
}).sort((a, b) => a.ratio - b.ratio);

console.log("| Workload | cpkit, ms | Fastest peer | Peer, ms | Times faster |\n|-|-:|-|-:|-:|");
for (const { group, kit, peer, ratio } of rows) {
  console.log(
    `| ${
      [group, ms(kit).toFixed(1), peer.name, ms(peer).toFixed(1), ratio.toFixed(1)].join(" | ")
    } |`,
  );
}
const mean = Math.exp(rows.reduce((sum, { ratio }) => sum + Math.log(ratio), 0) / rows.length);
const median = rows[rows.length >> 1].ratio, least = rows[0].ratio;
const [a, b, c] = [mean, median, least].map((ratio) => ratio.toFixed(2));
console.log(`\nOver ${rows.length} workloads: geometric mean ${a}, median ${b}, least ${c}`);
