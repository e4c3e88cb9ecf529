import type { Breach } from "../../agents/conformance/breach.ts";
import { DEFAULT_LIMITS } from "../execution/limits.ts";
import { Runner } from "../execution/runner.ts";
import type { Matchup, Plan, Recipe } from "../plan.ts";
import { type Grants, sandboxFlags, withGrantAdvice } from "../plugins/grants.ts";
import { GuestProcess } from "../plugins/guest_process.ts";

const ERRANDS = import.meta.resolve("./errands.ts");

/** Each fresh process gives a module one more chance to remember a different first round. */
const FRESH_LOADS = 4;
/** The suite plays each round some thirty times, more slowly than a run does. */
const SLOWDOWN = 300;

/** How plug-ins and commands are examined. */
export interface ExamineOptions {
  readonly rounds: number;
  readonly grants?: Grants;
}

/** Runs the conformance suite on matchups, in sandboxes. Returns the first one's breaches. */
export async function examine(
  plan: Plan,
  matchups: readonly Matchup[],
  options: ExamineOptions,
): Promise<Breach[]> {
  for (const matchup of matchups) {
    const began = performance.now();
    const fault = await firstFault(plan, matchup, options);
    if (fault) return [fault];
    const seconds = DEFAULT_LIMITS.start + SLOWDOWN * (performance.now() - began) / 1000;
    const breaches = await conformanceOf(matchup.recipe, seconds, options);
    if (breaches.length > 0) return breaches;
  }
  return [];
}

/** Plays as a run would, since a run knows whom to blame for a hang, an exit or runaway memory. */
async function firstFault(
  plan: Plan,
  matchup: Matchup,
  { rounds, grants }: ExamineOptions,
): Promise<Breach | undefined> {
  const limits = { ...matchup.recipe.limits, faults: 1 };
  const strict = { ...matchup, recipe: { ...matchup.recipe, limits } };
  await using runner = await Runner.open({ workers: 1, grants });
  const [fault] = (await runner.play(plan, { matchups: [strict], count: rounds })).faults(strict);
  if (!fault) return undefined;
  const problem = [`it ${fault.cause}`, fault.detail].filter(Boolean).join("\n");
  return { check: "plays", problem, round: fault.round, agent: matchup.seats[fault.seat].agent };
}

async function conformanceOf(
  recipe: Recipe,
  seconds: number,
  { rounds, grants }: ExamineOptions,
): Promise<Breach[]> {
  const afresh = async (name: string, argument: unknown): Promise<unknown> => {
    await using guest = new GuestProcess(sandboxFlags([recipe], grants));
    return await guest.ask({ module: ERRANDS, name, args: [recipe, argument] }, seconds);
  };
  const openings = Array.from(
    { length: Math.min(FRESH_LOADS, rounds) },
    (_, at) => rounds - 1 - at,
  );
  const elsewhere = await Promise.all(
    openings.map((round) => afresh("transcribeRecipe", [round, 0])),
  );
  const breaches = await afresh("checkRecipe", { rounds, elsewhere: elsewhere.flat() }) as Breach[];
  return breaches.map((breach) => ({ ...breach, problem: withGrantAdvice(breach.problem) }));
}
