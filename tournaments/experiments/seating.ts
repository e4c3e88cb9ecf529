import { InputError } from "../../arenas/errors.ts";
import { quote } from "../../arenas/files/nearest.ts";
import type { Json, JsonObject } from "../../arenas/json.ts";
import { defaultsOf } from "../../arenas/settings.ts";
import type { Matchup, MemberRecipe, Recipe } from "../plan.ts";
import type { Contender } from "./entrants.ts";
import { keyOf } from "./keys.ts";
import { type Assignment, slotFor } from "./knobs.ts";
import type { Member } from "./members.ts";
import type { Spot } from "./spot.ts";
import type { Survey } from "./survey.ts";
import type { Venue } from "./venue.ts";

/** A matchup as the experiment puts it: who plays, and what is set. */
export interface Draft {
  /** One for each of the arena's sides. */
  readonly contenders: readonly Contender[];
  readonly vary: JsonObject;
  /** Of two for one knob, the later holds. */
  readonly assignments: readonly Assignment[];
  /** In a campaign, what each stage sets after those. */
  readonly stages?: readonly (readonly Assignment[])[];
}

/** Turns drafts into matchups, having seated each to see that it can be played. */
export class Seater {
  readonly #surveys = new Map<string, Survey>();
  readonly #started = new Set<object>();

  constructor(
    private readonly venue: Venue,
    private readonly common: Pick<Recipe, "seed" | "limits">,
    /** What an error points at if the arena gives it no place. */
    private readonly spot: Spot,
  ) {}

  async seat(draft: Draft): Promise<{ matchup: Matchup; survey: Survey }> {
    const { arena } = this.venue.kit;
    const recipe = await this.#recipeOf(draft);
    const key = keyOf(recipe, arena.version);
    const survey = this.#surveys.get(key) ?? await this.#survey(recipe, draft);
    this.#surveys.set(key, survey);
    const entrants = Object.fromEntries(
      draft.contenders.map(({ name }, side) => [arena.sides[side].name, name]),
    );
    const { derived, seats, figures } = survey;
    return {
      matchup: { key, entrants, vary: draft.vary, derived, seats, figures, recipe },
      survey,
    };
  }

  /** Every rule, once `assignments` have been made. */
  async rulesOf(assignments: readonly Assignment[]): Promise<JsonObject> {
    const entries: [string, Json][] = [];
    for (const { knob, value, spot } of assignments) {
      if (knob.kind !== "rule") continue;
      const what = `rule ${quote(knob.name)}`;
      entries.push([knob.name, await this.venue.files.valueOf(knob.setting, value, what, spot)]);
    }
    return {
      ...defaultsOf<JsonObject>(this.venue.kit.arena.rules),
      ...Object.fromEntries(entries),
    };
  }

  async #recipeOf({ contenders, assignments, stages }: Draft): Promise<Recipe> {
    const rules: JsonObject[] = [];
    for (const stage of stages ?? [[]]) rules.push(await this.rulesOf([...assignments, ...stage]));
    const lineups = [];
    for (const contender of contenders) {
      const members = [];
      for (const member of contender.members) {
        members.push(await this.#memberRecipe(contender, member, assignments));
      }
      lineups.push(contender.byNumber ? { members, byNumber: true } : { members });
    }
    const arena = this.venue.reference;
    return { arena, ...this.common, rules: rules[0], lineups, ...(stages && { stages: rules }) };
  }

  async #memberRecipe(
    contender: Contender,
    member: Member,
    assignments: readonly Assignment[],
  ): Promise<MemberRecipe> {
    const values = {
      options: { ...defaultsOf<JsonObject>(member.agent.options ?? {}), ...member.options },
      equipment: {
        ...defaultsOf<JsonObject>(contender.list.side.equipment ?? {}),
        ...contender.equipment,
      },
    };
    for (const { knob, value, spot } of assignments) {
      const slot = slotFor(knob, contender, member);
      if (!slot) continue;
      const what = `option ${quote(knob.name)}`;
      const checked = await this.venue.files.valueOf(slot.setting, value, what, spot);
      values[slot.field] = { ...values[slot.field], [knob.name]: checked };
    }
    return { agent: member.reference, ...values };
  }

  async #survey(recipe: Recipe, { contenders }: Draft): Promise<Survey> {
    const members = contenders.map((contender) => contender.members);
    try {
      const inspectors = members.map((team) => team.map(({ agent }) => agent));
      const survey = await this.venue.survey(recipe, inspectors);
      const untried = members.flat()
        .filter(({ reference }) => reference.kind === "command" && !this.#started.has(reference));
      if (untried.length > 0) await (await this.venue.sandbox()).start(recipe);
      for (const { reference } of untried) this.#started.add(reference);
      return survey;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // Code in a sandbox knows a script or a command only by its name.
      const named = members.flat().find(({ agent: { name } }) =>
        error.place ? error.place.file === name : error.problem.startsWith(quote(name))
      );
      if (error.place && !named) throw error;
      const subject = error.place ? `in ${quote(error.place.file)}, ` : "";
      throw (named?.spot ?? this.spot).error(subject + error.problem, error.hint);
    }
  }
}
