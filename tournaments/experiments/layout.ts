import type { Kit } from "../../agents/kit.ts";
import { quote, suggest } from "../../arenas/files/nearest.ts";
import type { JsonObject } from "../../arenas/json.ts";
import type { Settings } from "../../arenas/settings.ts";
import { campaignMetrics } from "../execution/campaign.ts";
import type { ArenaInfo, Entrant, Matchup, Variant } from "../plan.ts";
import type { Contender } from "./entrants.ts";
import type { Input } from "./input.ts";
import { keyOf } from "./keys.ts";
import { checkCount } from "./schedule.ts";
import type { Draft } from "./seating.ts";
import type { Survey } from "./survey.ts";
import type { Venue } from "./venue.ts";

/** A matchup, with what it was made from and what seating it showed. */
export interface Seated {
  readonly draft: Draft;
  readonly matchup: Matchup;
  readonly survey: Survey;
}

/** An arena's declarations as plain data. */
export function arenaInfo({ arena }: Kit, more: Settings = {}, inCampaign = false): ArenaInfo {
  const { name, description, version, roundRobin, player, levels, campaign, variants } = arena;
  return JSON.parse(JSON.stringify({
    ...{ name, description, version, roundRobin, player, levels, campaign, variants },
    sides: arena.sides.map((side) => side.name),
    rules: { ...arena.rules, ...more },
    metrics: { ...arena.metrics, ...inCampaign ? campaignMetrics() : {} },
    derived: arena.derived ?? {},
    presentation: arena.presentation ?? {},
  }));
}

/** The entrants as a plan lists them. */
export function entrantsOf(contenders: readonly Contender[], seated: readonly Seated[]): Entrant[] {
  const marks = new Map(contenders.map((contender) => [contender, new Set<string>()]));
  for (const { draft, survey } of seated) {
    for (const [side, contender] of draft.contenders.entries()) {
      for (const mark of survey.marks[side]) marks.get(contender)!.add(mark);
    }
  }
  return contenders.map((contender) => {
    const members = contender.members.map(({ agent }) => agent.name);
    return {
      name: contender.name,
      list: contender.list.name,
      ...contender.weight === undefined ? {} : { weight: contender.weight },
      agent: members.join("+"),
      members,
      equipment: contender.labels,
      marks: [...marks.get(contender)!],
    };
  });
}

/** For each list, the rungs of the kit's ladder that are entered as they are, if there are two. */
export function laddersOf(
  { ladder = [] }: Kit,
  lists: readonly (readonly Contender[])[],
): Record<string, string[]> {
  const ladders = lists.map((contenders): [string, string[]] => [
    contenders[0].list.name,
    ladder.filter((rung) =>
      contenders.some(({ name, members: [{ reference }] }) =>
        name === rung && reference.kind === "builtIn" && reference.name === rung
      )
    ),
  ]);
  return Object.fromEntries(ladders.filter(([, rungs]) => rungs.length > 1));
}

/** What games and agents had to say, each thing once, after the entrants that it is about. */
export function remarksOf(seated: readonly Seated[]): string[] {
  const said = seated
    .flatMap(({ draft, survey }) => survey.remarks.map((remark) => ({ ...remark, draft })));
  const namesOn = (side: number, among: readonly { draft: Draft }[]): string[] => [
    ...new Set(among.map(({ draft }) => draft.contenders[side].name)),
  ];
  const everyone = seated[0].draft.contenders.map((_, side) => namesOn(side, seated));
  return [...Map.groupBy(said, ({ text }) => text)].map(([text, occasions]) => {
    // A game's remark is about the side of which it concerns only some entrants.
    const side = occasions[0].side ??
      everyone.findIndex((all, side) => namesOn(side, occasions).length < all.length);
    if (side < 0) return text;
    const names = namesOn(side, occasions.filter((each) => (each.side ?? side) === side));
    return `${names.join(", ")}: ${text}`;
  });
}

/** The variant matchups that an experiment asks for. */
export async function variantsOf(
  { experiment, root }: Input,
  matchups: readonly Matchup[],
  venue: Venue,
): Promise<Variant[]> {
  const { arena } = venue.kit;
  const spot = root.at("variants");
  if (!experiment.variants) return [];
  if (!arena.variants) throw spot.keyError(`${quote(arena.name)} has no variants`);
  const entered = new Set(matchups.flatMap(({ entrants }) => Object.values(entrants)));
  const chosen = experiment.variants === true ? [...entered] : experiment.variants;
  for (const [index, name] of chosen.entries()) {
    if (entered.has(name)) continue;
    throw spot.at(index).error(`unknown entrant ${quote(name)}`, suggest(name, entered));
  }
  const variants: Variant[] = [];
  for (const [base, matchup] of matchups.entries()) {
    if (!Object.values(matchup.entrants).every((name) => chosen.includes(name))) continue;
    for (const { side, label, equipment } of await venue.substitutions(matchup.recipe)) {
      const recipe = reequipped(matchup, side, equipment);
      variants.push({ ...matchup, key: keyOf(recipe, arena.version), recipe, label, side, base });
    }
    checkCount(matchups.length + variants.length, spot);
  }
  return variants;
}

function reequipped({ recipe }: Matchup, side: number, equipment: JsonObject): Matchup["recipe"] {
  const lineup = recipe.lineups[side];
  const members = lineup.members
    .map((member) => ({ ...member, equipment: { ...member.equipment, ...equipment } }));
  return { ...recipe, lineups: recipe.lineups.with(side, { ...lineup, members }) };
}
