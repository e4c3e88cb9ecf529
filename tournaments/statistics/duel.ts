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

  // A side that has one of the names is the likelier one, and so is its error the useful one.
  const entered = lists.filter(({ entrants }) => entrants.some(({ name }) => names.includes(name)));
  const duels: Duel[] = [];
  const errors: InputError[] = [];
  for (const list of entered.length > 0 ? entered : lists) {
    try {
      duels.push(await setUp(experiment, design, list, names));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error);
    }
  }
  if (duels.length > 1) {
    const hint = `Choose with ${sides.map((name) => `--side ${name}`).join(" or ")}.`;
    throw new InputError(`${names.map(quote).join(" and ")} can play either side`, { hint });
  }
  if (duels.length === 1) return duels[0];
  const { problem, hint, place } =
    errors.find(({ problem }) => !problem.includes(quote(names[0]))) ??
      errors[0];
  // A name that was typed on the command line has no place in the experiment.
  const own = place?.file === experiment.error([], "").place?.file;
  throw new InputError(problem, { hint, place: own ? undefined : place });
}

async function setUp(
  experiment: Experiment,
  design: Design,
  list: List,
  names: readonly string[],
): Promise<Duel> {
  const { sides, roundRobin } = experiment.plan.arena;
  const words = names.map((name) =>
    list.entrants.some((entrant) => entrant.name === name) || !isFile(name)
      ? name
      : pathFrom(experiment.folder, resolve(name))
  );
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
