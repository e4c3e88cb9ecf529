// Gives `skirmish run` one input past each limit on files and experiments, and prints how long the
// refusal takes and how much memory it needs. It uses GNU time, from Debian's package `time`.
//
//   deno run -A benchmarks/evidence/refusals.ts
import { join } from "node:path";
import { Background, SKIRMISH, temporaryFolder } from "./processes.ts";

const MOST_SECONDS = 1;
const MOST_MEGABYTES = 500;

const many = (count: number, item: (index: number) => string | number): string =>
  Array.from({ length: count }, (_, index) => item(index)).join("");

const AS_MAP = "rules: { map: ./input.txt }";
const AS_SCRIPT = "entrants: { monsters: [./input.yaml] }";
const AS_CARDS = "{ arena: cards, rules: { cards: ./input.txt } }";

/** An experiment, and the text of the file that it names. */
const INPUTS: Readonly<Record<string, readonly [experiment: string, file?: string]>> = {
  "a 100 MB experiment": ["#".repeat(100_000_000)],
  "doubling aliases": [
    `a0: &a0 [x]\n${many(60, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]\n`)}`,
  ],
  "100,000 aliases": [`a: &a x\nb: [${"*a,".repeat(100_000)}]`],
  "200,000 values": [`a: [${"1,".repeat(200_000)}]`],
  "200,000 nested lists": ["[".repeat(200_000) + "]".repeat(200_000)],
  "18 million matchups": [
    `vary: { level: &n [${many(1000, (n) => `${n + 1},`)}], lives: *n }`,
  ],
  "a team of 50,000": [`entrants: { monsters: ${"tracer+".repeat(50_000)}tracer }`],
  "a map 990 cells square": [AS_MAP, `990,990\n${`${"c,".repeat(990)}\n`.repeat(990)}`],
  "a .lay map 1,400 cells square": [AS_MAP, `${"%".repeat(1400)}\n`.repeat(1400)],
  "a map a million rows long": [AS_MAP, `1,999000\n${"c\n".repeat(999_000)}`],
  "a script nested 90 deep": [
    AS_SCRIPT,
    `actions: ${"[{ sequence: ".repeat(90)}[]${"}]".repeat(90)}`,
  ],
  "a script of 40,000 actions": [AS_SCRIPT, `actions: [${"look,".repeat(40_000)}]`],
  "15,000 cards": [AS_CARDS, `name,cost,attack,health\n${many(15_000, (n) => `c${n},1,1,1\n`)}`],
  "250,000 cards": [AS_CARDS, `name,cost,attack,health\n${many(250_000, (n) => `c${n},1,1,1\n`)}`],
};

for (const [name, [experiment, file = ""]] of Object.entries(INPUTS)) {
  using folder = temporaryFolder();
  const files = { "experiment.yaml": experiment, "input.txt": file, "input.yaml": file };
  for (const [path, text] of Object.entries(files)) {
    Deno.writeTextFileSync(join(folder.path, path), text);
  }
  const command = [...SKIRMISH, "run", "experiment.yaml", "--workers", "1"];
  const run = new Background(
    ["time", "--quiet", "--format", "%e %U %S %M", ...command],
    folder.path,
  );
  const code = await run.ended;
  const lines = run.stderr.trim().split("\n");
  const [wall, user, system, kilobytes] = lines.at(-1)!.split(" ").map(Number);
  const [cpu, megabytes] = [user + system, Math.round(kilobytes / 1024)];
  console.log(`${name}: exit ${code}, ${wall} s, ${cpu.toFixed(2)} CPU s, ${megabytes} MB`);
  console.log(`  ${lines[0].slice(0, 120)}`);
  if (code !== 2 || wall > MOST_SECONDS || megabytes > MOST_MEGABYTES) Deno.exitCode = 1;
}
