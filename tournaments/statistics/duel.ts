import { resolve } from "node:path";
import { InputError } from "../../arenas/errors.ts";
import { quote, suggest } from "../../arenas/files/nearest.ts";
import type { Experiment } from "../experiments/experiment.ts";
import type { Matchup } from "../plan.ts";
import { isFile, pathFrom } from "../read_source.ts";
import { type Appearance, Design, type List } from "./design.ts";

/** One entrant's part in one matchup. */
export interface Outing {
  readonly matchup: Matchup;
  readonly side: number;
  /** The opponent's share of an audience. */
  readonly weight: number;
}

/** Two entrants, set up to meet the same opponents and rules, or in a round robin each other. */
export interface Duel {
  readonly list: List;
  readonly names: readonly string[];
  /** For each of the two. */
  readonly outings: readonly (readonly Outing[])[];
}

/**
 * Finds two entrants: the experiment's own, built-in agents or teams, or files. With no `names`,
 * they are the two that one of its lists has.
 */
export async function duelOf(
  experiment: Experiment,
  names: readonly string[],
  side?: string,
): Promise<Duel> {
  const design = new Design(experiment.plan);
  const sides = design.lists.map(({ name }) => name);
  if (side !== undefined && !sides.includes(side)) {
    throw new InputError(`unknown side ${quote(side)}`, { hint: suggest(side, sides) });
  }
  const lists = design.lists.filter(({ name }) => side === undefined || name === side);
  if (names.length === 0) {
    const pairs = lists.filter(({ entrants }) => entrants.length === 2);
    if (pairs.length !== 1) {
      throw new InputError("which two entrants should be compared?", {
        hint: "Name them, as in: skirmish compare [experiment] FIRST SECOND",
      });
    }
    return await setUp(experiment, design, pairs[0], pairs[0].entrants.map(({ name }) => name));
  }
  if (names[0] === names[1]) throw new InputError(`${quote(names[0])} is named twice`);

  const trials = [];
  for (const list of lists) {
    const entered = list.entrants.filter(({ name }) => names.includes(name)).length;
    trials.push({ list, entered, refusals: await refusalsOf(experiment, list, names) });
  }
  // The side that takes the most of the names is the one meant, and its error the useful one.
  const [likeliest, next] = trials
    .sort((a, b) => a.refusals.length - b.refusals.length || b.entered - a.entered);
  if (likeliest.refusals.length > 0) throw likeliest.refusals[0];
  if (next?.refusals.length === 0 && next.entered === likeliest.entered) {
    const hint = `Choose with ${sides.map((name) => `--side ${name}`).join(" or ")}.`;
    throw new InputError(`${names.map(quote).join(" and ")} can play either side`, { hint });
  }
  return await setUp(experiment, design, likeliest.list, names);
}

/** Why each of the names that cannot be entered for a list cannot. */
async function refusalsOf(
  experiment: Experiment,
  list: List,
  names: readonly string[],
): Promise<InputError[]> {
  const { arena, matchups } = experiment.plan;
  const refusals: InputError[] = [];
  for (const name of names) {
    try {
      const entrants = { [arena.sides[list.dimension]]: wordFor(experiment, list, name) };
      await experiment.derive(matchups[0], { entrants });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // A name that was typed on the command line has no place in the experiment.
      const misplaced = error.place?.file === experiment.error([], "").place?.file;
      refusals.push(misplaced ? new InputError(error.problem, { hint: error.hint }) : error);
    }
  }
  return refusals;
}

/** A name as the experiment would write it: a path there is from its own folder. */
function wordFor({ folder }: Experiment, { entrants }: List, name: string): string {
  const entered = entrants.some((entrant) => entrant.name === name);
  return entered || !isFile(name) ? name : pathFrom(folder, resolve(name));
}

async function setUp(
  experiment: Experiment,
  design: Design,
  list: List,
  names: readonly string[],
): Promise<Duel> {
  const { sides, roundRobin } = experiment.plan.arena;
  const words = names.map((name) => wordFor(experiment, list, name));
  const [{ where: model }] = design.matchups;
  const settings = design.matchups.filter(({ where }) =>
    (roundRobin ? [0, 1] : [list.dimension]).every((at) => where[at] === model[at])
  );
  const outings: Outing[][] = [[], []];
  const seat = (
    { matchup }: Appearance,
    seated: [side: number, word: string][],
  ): Promise<Matchup> =>
    experiment.derive(matchup, {
      entrants: Object.fromEntries(seated.map(([side, word]) => [sides[side], word])),
    });
  for (const setting of settings) {
    const { weight } = setting;
    for (const [one, word] of words.entries()) {
      const side = list.dimension;
      const matchup = await seat(
        setting,
        roundRobin ? [[0, word], [1, words[1 - one]]] : [[side, word]],
      );
      outings[one].push({ matchup, side, weight });
      if (roundRobin) outings[1 - one].push({ matchup, side: 1, weight });
    }
  }
  return { list, names, outings };
}
