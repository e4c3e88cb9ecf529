// Hides some rules or a hero's traits, gives the tuner only the curve that they make, and prints
// how far its answer is from that curve when played afresh.
//
//   deno run -A benchmarks/evidence/tuning.ts speeds [trials] [rounds] [first trial]
//   deno run -A benchmarks/evidence/tuning.ts traits [trials] [rounds] [first trial]
import type { JsonObject } from "../../arenas/json.ts";
import { Random } from "../../arenas/random.ts";
import { runExperiment } from "../../reports/run_experiment.ts";
import { tuneExperiment } from "../../reports/tune_experiment.ts";

const LEVELS = [1, 2, 3, 4, 5];
const STAGES = ["keep", "cloister"];
const MAZE_SIDES = [13, 15, 17];
const TEAMS = ["classic", "tracer+ambush", "tracer+pincer", "tracer+random"];

/** One hidden setting, and how near the tuner came to its curve. */
export interface Trial {
  readonly description: string;
  readonly reached: boolean;
  /** The rounds that the tuner took. */
  readonly rounds: number;
  /** The greatest difference between the hidden curve and the answer's. */
  readonly miss: number;
}

/** How hard a trial looks. */
export interface Effort {
  /** For each level of each curve. */
  readonly rounds: number;
  readonly tolerance?: number;
  readonly workers?: number;
}

/** Hides `baseSpeed` and `speedPerLevel`, and fits them to all five levels. */
export function hiddenSpeeds(trial: number, effort: Effort): Promise<Trial> {
  const draw = drawing(trial);
  const hidden = { baseSpeed: draw(2, 3.2), speedPerLevel: draw(0.05, 0.3) };
  return recover(trial, hidden, effort, (curve) => ({ targets: byLevel(curve, LEVELS) }), LEVELS);
}

/** Hides a hero's traits, calibrates on three levels, and predicts the other two. */
export function hiddenTraits(trial: number, effort: Effort): Promise<Trial> {
  const draw = drawing(trial);
  const hidden = {
    reaction: draw(0.2, 1.2),
    slips: draw(0, 0.12),
    sight: draw(5, 12),
    foresight: Math.round(draw(3, 9)),
    patience: draw(2, 8),
  };
  const seen = trial % 2 ? [1, 2, 3] : [1, 3, 5];
  const unseen = LEVELS.filter((level) => !seen.includes(level));
  return recover(trial, hidden, effort, (curve) => ({ observed: byLevel(curve, seen) }), unseen);
}

async function recover(
  trial: number,
  hidden: JsonObject,
  { rounds, tolerance, workers }: Effort,
  blockOf: (curve: readonly number[]) => JsonObject,
  judged: readonly number[],
): Promise<Trial> {
  const [map, monsters] = [mapOf(trial), TEAMS[trial % TEAMS.length]];
  const game = { entrants: { hero: "casual", monsters }, vary: { level: LEVELS } };
  const curveUnder = async (rules: JsonObject, seed: number): Promise<number[]> => {
    const experiment = { ...game, seed, rounds, rules: { ...map, ...rules } };
    const { matchups } = await runExperiment(experiment, { workers });
    return matchups.map(({ metrics }) => metrics.cleared.mean!);
  };
  const wanted = await curveUnder(hidden, 1000 + trial);
  const tune = { ...blockOf(wanted), tolerance };
  const tuned = await tuneExperiment({ ...game, seed: trial, rules: map, tune }, { workers });
  const got = await curveUnder(tuned.rules, 2000 + trial);
  const points = wanted.map((rate) => (100 * rate).toFixed(0)).join(" ");
  return {
    description: `${Object.values(map).join(" ")}, ${monsters}, curve ${points}, ` +
      `hidden ${Object.values(hidden)}, found ${Object.values(tuned.rules)}`,
    reached: tuned.reached,
    rounds: tuned.rounds,
    miss: Math.max(...judged.map((level) => Math.abs(got[level - 1] - wanted[level - 1]))),
  };
}

/** Two trials in five are on built-in stages, and each of the rest on a maze of its own. */
function mapOf(trial: number): JsonObject {
  if (trial % 5 < STAGES.length) return { map: STAGES[trial % 5] };
  const side = MAZE_SIDES[trial % 5 - STAGES.length];
  return { map: "generated", mazeSeed: trial, mazeWidth: side, mazeHeight: side };
}

function drawing(trial: number): (low: number, high: number) => number {
  const random = new Random(trial);
  return (low, high) => Number(random.between(low, high).toFixed(2));
}

function byLevel(curve: readonly number[], levels: readonly number[]): JsonObject {
  return Object.fromEntries(levels.map((level) => [level, curve[level - 1]]));
}

if (import.meta.main) {
  const [kind, trials = 20, rounds = 40_000, first = 0] = Deno.args;
  const [play, allowed] = kind === "traits" ? [hiddenTraits, 0.05] : [hiddenSpeeds, 0.02];
  let passed = 0;
  for (let trial = Number(first); trial < Number(first) + Number(trials); trial++) {
    const { description, reached, rounds: spent, miss } = await play(trial, { rounds: +rounds });
    if (miss <= allowed) passed++;
    const verdict = `${reached ? "reached" : "not reached"} in ${spent} rounds`;
    console.log(`${trial}: off by ${(100 * miss).toFixed(1)} points; ${verdict}; ${description}`);
  }
  console.log(`${passed} of ${trials} trials were within ${100 * allowed} points.`);
}
