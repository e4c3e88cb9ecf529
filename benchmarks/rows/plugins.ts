// A plug-in against the built-in that it copies, a Python agent, training steps, and `validate`.
import { type JsonObject, openEnvironment, type View } from "../../mod.ts";
import type { Bench, Row, Timing } from "../row.ts";

const COPY_OF_TRACER = `import { steerToward } from "skirmish";
export default {
  name: "copy",
  arena: "dungeon",
  side: "monsters",
  create: () => ({ act: (view) => steerToward(view, view.hero.x, view.hero.y) }),
};`;

const FIRST_LEGAL = `import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "act":
        print(json.dumps({"action": message["view"]["legal"][0]}), flush=True)`;

const MAPS = ["cellar", "keep", "citadel"];
const PYTHON_DECISIONS = 100_000;
const PIPED_STEPS = 100_000;

function experimentOf(map: string, hero: string | JsonObject, monsters: string): JsonObject {
  return { rules: { map, level: 3 }, entrants: { hero: [hero], monsters } };
}

async function run(
  bench: Bench,
  name: string,
  experiment: JsonObject,
  rounds: number,
): Promise<{ seconds: number; digest: string }> {
  const file = bench.write(`${name}.json`, { ...experiment, rounds });
  const flags = ["--out", name, "--workers", "1", "--allow-exec", "--json"];
  const { stdout, seconds } = await bench.skirmish(["run", file, ...flags]);
  const { digest, matchups: [{ faults }] } = JSON.parse(stdout);
  if (faults > 0) throw new Error(`${name} had faults`);
  return { seconds, digest };
}

/** The actions of whole rounds in which the hero takes the first legal one: `least` or a few more. */
async function firstLegalRounds(map: string, least: number): Promise<unknown[][]> {
  const environment = await openEnvironment(experimentOf(map, "casual", "tracer"));
  const rounds: unknown[][] = [];
  for (let steps = 0; steps < least; steps += rounds.at(-1)!.length) {
    const actions: unknown[] = [];
    for (let step = await environment.reset(); !step.done;) {
      actions.push(step.view.legal[0]);
      step = await environment.step(actions.at(-1));
    }
    rounds.push(actions);
  }
  return rounds;
}

async function pluginAgainstBuiltIn(bench: Bench, map: string, rounds: number): Promise<Timing> {
  const path = bench.write("copy.ts", COPY_OF_TRACER);
  const builtIn = await run(bench, "built-in", experimentOf(map, "wanderer", "tracer"), rounds);
  const { seconds, digest } = await run(bench, "copy", experimentOf(map, "wanderer", path), rounds);
  if (digest !== builtIn.digest) throw new Error("the copy played other rounds");
  const note = `${Math.round(100 * builtIn.seconds / seconds)}% of the built-in, same digest`;
  return { count: rounds, seconds, note };
}

async function pythonDecisions(bench: Bench, map: string): Promise<Timing> {
  const rounds = await firstLegalRounds(map, PYTHON_DECISIONS);
  const bot = { name: "first", command: ["python3", bench.write("first.py", FIRST_LEGAL)] };
  const { seconds } = await run(bench, "python", experimentOf(map, bot, "tracer"), rounds.length);
  return { count: rounds.flat().length, seconds };
}

async function pipedSteps(bench: Bench, map: string): Promise<Timing> {
  const rounds = await firstLegalRounds(map, PIPED_STEPS);
  const requests = rounds
    .flatMap((
      actions,
    ) => [{ type: "reset" }, ...actions.map((action) => ({ type: "step", action }))]);
  const file = bench.write("env.json", experimentOf(map, "casual", "tracer"));
  const input = requests.map((request) => JSON.stringify(request)).join("\n");
  const { stdout, seconds } = await bench.skirmish(["env", file], input);
  if (stdout.includes('{"error"')) throw new Error("a step was refused");
  return { count: rounds.flat().length, seconds };
}

async function librarySteps(bench: Bench, map: string): Promise<Timing> {
  const environment = await openEnvironment<View>(experimentOf(map, "casual", "tracer"));
  return await bench.repeat(async () => {
    let steps = 0;
    for (let step = await environment.reset(); !step.done; steps++) {
      step = await environment.step(step.view.legal[0]);
    }
    return steps;
  });
}

export const rows: Row[] = [
  ...([["cellar", 400_000], ["keep", 400_000]] as const).map(([map, rounds]): Row => ({
    feature: "copy of tracer",
    via: "plug-in",
    input: `${map}, ${rounds / 1000}k rounds`,
    unit: "rounds",
    measure: (bench) => pluginAgainstBuiltIn(bench, map, rounds),
  })),
  ...MAPS.map((map): Row => ({
    feature: "trivial Python hero",
    via: "outside agent",
    input: map,
    unit: "decisions",
    measure: (bench) => pythonDecisions(bench, map),
  })),
  ...["cellar", "citadel"].flatMap((map): Row[] => [
    {
      feature: "env",
      via: "library",
      input: map,
      unit: "steps",
      measure: (bench) => librarySteps(bench, map),
    },
    {
      feature: "env",
      via: "command",
      input: `${map}, piped`,
      unit: "steps",
      measure: (bench) => pipedSteps(bench, map),
    },
  ]),
  {
    feature: "validate",
    via: "plug-in",
    input: "copy of tracer",
    async measure(bench) {
      const { seconds } = await bench.skirmish([
        "validate",
        bench.write("copy.ts", COPY_OF_TRACER),
      ]);
      return { count: 1, seconds };
    },
  },
];
