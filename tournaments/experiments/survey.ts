// What planning learns by running an arena's or an agent's code. The exports take and give plain
// data, so that they can be called in a sandbox where that code is a plug-in's.
import type { AnyAgent } from "../../agents/agent.ts";
import { memberOf, Table, type TableSetup } from "../../agents/table.ts";
import type { JsonObject } from "../../arenas/json.ts";
import type { Settings } from "../../arenas/settings.ts";
import { assemble, kitOf } from "../assemble.ts";
import type { ArenaReference, Matchup, Recipe } from "../plan.ts";
import { figuresOf } from "../tracks/recorder.ts";

/** What a matchup looks like once its agents are seated. */
export interface Survey extends Pick<Matchup, "seats" | "derived" | "figures"> {
  /** For each side, the ways in which it does not compete on equal terms. */
  readonly marks: readonly (readonly string[])[];
  /** What the game has to say, and what an agent of `side` has to say. */
  readonly remarks: readonly { readonly side?: number; readonly text: string }[];
}

/** One part of a side's equipment taken away. */
export interface Substitution {
  readonly side: number;
  readonly label: string;
  readonly equipment: JsonObject;
}

/**
 * Starts a round of each stage, and so throws an `InputError` for whatever does not fit.
 * `inspectors` holds, by side and member, agents that know their files better than the recipe does.
 */
export async function surveyRecipe(
  recipe: Recipe,
  inspectors?: readonly (readonly AnyAgent[])[],
): Promise<Survey> {
  const setup = await assemble(recipe);
  const stages = (recipe.stages ?? [recipe.rules])
    .map((rules) => surveyStage({ ...setup, rules }, inspectors));
  return {
    ...stages.reduce((most, stage) => stage.seats.length > most.seats.length ? stage : most),
    derived: recipe.stages ? {} : stages[0].derived,
    figures: Math.max(...stages.map(({ figures = 0 }) => figures)),
    marks: recipe.lineups.map((_, side) => stages.flatMap(({ marks }) => marks[side])),
    remarks: stages.flatMap(({ remarks }) => remarks),
  };
}

/** The rules that an arena has only under `rules`. */
export async function moreRulesOf(arena: ArenaReference, rules: JsonObject): Promise<Settings> {
  return (await kitOf(arena)).arena.moreRules?.(rules) ?? {};
}

/** The variants that the arena declares for a recipe. */
export async function substitutionsOf(recipe: Recipe): Promise<Substitution[]> {
  const { arena, lineups } = await assemble(recipe);
  return lineups.flatMap(({ members }, side) =>
    (arena.variants?.of(recipe.rules, memberOf(members[0], arena, side)) ?? [])
      .map(({ label, equipment }) => ({ side, label, equipment }))
  );
}

function surveyStage(setup: TableSetup, inspectors?: readonly (readonly AnyAgent[])[]): Survey {
  const table = new Table(setup);
  table.start(0);
  const { game, agents, contexts } = table;
  const said = game.seats.flatMap(({ side, member }, seat) => {
    const text = (inspectors?.[side][member] ?? agents[seat]).inspect?.(contexts[seat], game);
    return text ? [{ side, text }] : [];
  });
  const derived = Object.entries(setup.arena.derived ?? {});
  return {
    seats: game.seats.map(({ side, name }, seat) => ({ side, name, agent: agents[seat].name })),
    derived: Object.fromEntries(derived.map(([name, value]) => [name, value.of(setup.rules)])),
    marks: setup.lineups.map((_, side) =>
      game.seats.flatMap((seat) => seat.side === side ? seat.marks ?? [] : [])
    ),
    remarks: [...(game.remarks ?? []).map((text) => ({ text })), ...said],
    figures: figuresOf(game),
  };
}
