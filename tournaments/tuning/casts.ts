import { quote, suggest } from "../../arenas/files/nearest.ts";
import type { JsonObject } from "../../arenas/json.ts";
import type { Experiment } from "../experiments/experiment.ts";
import type { Matchup, Plan } from "../plan.ts";
import { describeMatchup, listOf, playerSide } from "../statistics/wording.ts";
import type { Wishes } from "./targets.ts";
import type { Fit } from "./tuning.ts";

/** One matchup's share in a figure: one player of a mix, or one seating of a round robin. */
export interface Part {
  readonly matchup: Matchup;
  readonly weight: number;
  /** The side whose payoff is meant. */
  readonly side: number;
}

/** Who plays in one fit, and under what varied rules. */
export interface Cast extends Pick<Fit, "name" | "player" | "entrants" | "vary"> {
  /** For each target, the plan's matchups that its figure is a mean of. */
  readonly parts: readonly (readonly Part[])[];
}

/** The key of `vary` that tells levels or stages apart. */
export function levelKeyOf({ arena, stages }: Plan): string | undefined {
  return arena.levels?.rule ?? (stages && "stage");
}

/** The list whose difficulty is tuned. */
export function playerListOf({ arena }: Plan): string {
  return arena.roundRobin ?? arena.sides[playerSide(arena)];
}

/** One cast for each opponent and each combination of varied rules other than the level. */
export function castsOf(experiment: Experiment, { block, targets }: Wishes): Cast[] {
  const { plan } = experiment;
  const list = playerListOf(plan);
  const levelKey = levelKeyOf(plan);
  const players = plan.entrants.filter((entrant) => entrant.list === list);
  const subject = subjectOf(experiment, players.map(({ name }) => name), block.entrant);
  const mixed = players.filter(({ name }) => name !== subject || players.length === 1);
  const total = mixed.reduce((sum, { weight = 1 }) => sum + weight, 0);
  const mix = mixed.map(({ name, weight = 1 }) => ({ name, weight: weight / total }));

  const groups = Map.groupBy(plan.matchups, (matchup) => JSON.stringify(setting(matchup)));
  return [...groups.values()].map((matchups) => {
    const { entrants, vary } = setting(matchups[0]);
    const shares = matchups.flatMap(partOf);
    const parts = targets.map(({ level }) => {
      const label = plan.stages && !plan.campaign ? level : matchups[0].vary[levelKey!];
      return shares.filter(({ matchup }) => matchup.vary[levelKey!] === label);
    });
    const names = listOf(mix.map(({ name }) => name));
    const named: Record<string, string> = subject === undefined
      ? { names, ...entrants }
      : { subject, names };
    const alone = Object.entries(entrants).map(([side, name]) => [side, [{ name, weight: 1 }]]);
    return {
      name: describeMatchup({ entrants: named, vary }),
      player: subject ?? names,
      entrants: { [list]: mix, ...Object.fromEntries(alone) },
      vary,
      parts,
    };
  });

  function setting(matchup: Matchup): { entrants: Record<string, string>; vary: JsonObject } {
    const others = Object.entries(matchup.entrants).filter(([side]) => side !== list);
    return {
      entrants: Object.fromEntries(subject === undefined ? others : []),
      vary: Object.fromEntries(Object.entries(matchup.vary).filter(([key]) => key !== levelKey)),
    };
  }

  function partOf(matchup: Matchup): Part[] {
    const names = plan.arena.sides.map((side) => matchup.entrants[side]);
    const side = subject === undefined ? playerSide(plan.arena) : names.indexOf(subject);
    if (side < 0) return [];
    const mixedName = names[subject === undefined ? side : 1 - side];
    const { weight } = mix.find(({ name }) => name === mixedName)!;
    const seatings = subject !== undefined && players.length > 1 ? 2 : 1;
    return [{ matchup, weight: weight / seatings, side }];
  }
}

/** In a round robin, the entrant whose results are tuned, against all the others. */
function subjectOf(
  experiment: Experiment,
  names: readonly string[],
  given?: string,
): string | undefined {
  const path = ["tune", "entrant"];
  if (!experiment.plan.arena.roundRobin) {
    if (given !== undefined) throw experiment.error(path, '"entrant" is only for a round robin');
    return undefined;
  }
  if (given === undefined || names.includes(given)) return given ?? names[0];
  throw experiment.error(path, `unknown entrant ${quote(given)}`, suggest(given, names));
}
