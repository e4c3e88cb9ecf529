// Times a plug-in copy of `tracer` against the built-in, and counts a trivial Python agent's
// decisions a second. Both go through the command line on one worker, start-up and store included.
//
//   deno run -A benchmarks/evidence/plugin_speed.ts
import { join } from "node:path";
import { type JsonObject, loadKit, Table, type View } from "../../mod.ts";
import { Background, SKIRMISH } from "./processes.ts";

const REPEATS = 3;
const PLUGIN_ROUNDS = 400_000;
const PYTHON_ROUNDS = 600;
const RULES = { map: "keep", level: 3 };

const FILES = {
  "copy.ts": `import { steerToward } from "skirmish";
export default {
  name: "copy",
  create: () => ({ act: (view) => steerToward(view, view.hero.x, view.hero.y) }),
};`,
  "first.py": `import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "act":
        print(json.dumps({"action": message["view"]["legal"][0]}), flush=True)`,
};

const folder = await Deno.makeTempDir();
let runs = 0;

async function timed(experiment: JsonObject): Promise<{ seconds: number; figures: string }> {
  const name = `run${runs++}`;
  await Deno.writeTextFile(
    join(folder, `${name}.json`),
    JSON.stringify({ ...experiment, rules: RULES }),
  );
  const flags = ["--out", name, "--workers", "1", "--allow-exec", "--json"];
  const began = performance.now();
  await using command = new Background([...SKIRMISH, "run", `${name}.json`, ...flags], folder);
  await command.json();
  const seconds = (performance.now() - began) / 1000;
  const [{ metrics, faults }] = JSON.parse(command.stdout).matchups;
  if (faults > 0) throw new Error(`${name} had faults`);
  return { seconds, figures: JSON.stringify(metrics) };
}

/** The Python agent's decisions, counted by playing its rounds with the same policy here. */
async function decisionsOfFirst(): Promise<number> {
  const { arena, agents } = await loadKit("dungeon");
  let decisions = 0;
  const first = {
    name: "first",
    create: () => ({ act: (view: View) => (decisions++, view.legal[0]) }),
  };
  const lineups = [first, agents.find(({ name }) => name === "tracer")!]
    .map((agent) => ({ members: [{ agent }] }));
  const table = new Table({ arena, rules: RULES, lineups });
  for (let round = 0; round < PYTHON_ROUNDS; round++) table.play(round);
  return decisions;
}

try {
  for (const [name, text] of Object.entries(FILES)) {
    await Deno.writeTextFile(join(folder, name), text);
  }
  const bot = { name: "first", command: ["python3", "first.py"] };
  const decisions = await decisionsOfFirst();
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const against = (monsters: string): JsonObject => ({
      rounds: PLUGIN_ROUNDS,
      entrants: { hero: "wanderer", monsters },
    });
    const [builtIn, plugin] = [await timed(against("tracer")), await timed(against("./copy.ts"))];
    const python = await timed({
      rounds: PYTHON_ROUNDS,
      entrants: { hero: [bot], monsters: "tracer" },
    });
    console.log(
      `plug-in: ${(100 * builtIn.seconds / plugin.seconds).toFixed(0)}% of the built-in's speed,`,
      `${plugin.figures === builtIn.figures ? "the same" : "OTHER"} figures;`,
      `Python: ${Math.round(decisions / python.seconds)} decisions a second over ${decisions}`,
    );
  }
} finally {
  await Deno.remove(folder, { recursive: true });
}
