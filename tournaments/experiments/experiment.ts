import { resolve } from "node:path";
import type { Kit } from "../../agents/kit.ts";
import type { InputError } from "../../arenas/errors.ts";
import { type Document, type Path, valueAt } from "../../arenas/files/document.ts";
import type { Json, JsonObject } from "../../arenas/json.ts";
import type { Setting } from "../../arenas/settings.ts";
import type { Matchup, Plan } from "../plan.ts";
import { pathFrom } from "../read_source.ts";
import { Amended } from "./amended.ts";
import { type Contender, readEntrant, readEntrants } from "./entrants.ts";
import {
  commandOf,
  type ExperimentInput,
  type Input,
  type PlanOptions,
  readInput,
} from "./input.ts";
import { type Assignment, slotFor } from "./knobs.ts";
import { arenaInfo, entrantsOf, laddersOf, remarksOf, type Seated, variantsOf } from "./layout.ts";
import { ranksOf } from "./ranks.ts";
import { type Schedule, scheduleOf } from "./schedule.ts";
import { type Draft, Seater } from "./seating.ts";
import type { Spot } from "./spot.ts";
import { Venue } from "./venue.ts";

export type { ExperimentInput, PlanOptions };

const DEFAULT_SEED = 1;
const DEFAULT_ROUNDS = 1000;

/** How a derived matchup differs. Keys are those that `vary` takes. */
export interface Changes {
  readonly set?: JsonObject;
  /** In a campaign, what to set for each stage alone. */
  readonly stages?: readonly JsonObject[];
  /** By side, the name of an entrant or of a built-in agent that plays instead. */
  readonly entrants?: Readonly<Record<string, string>>;
}

/**
 * Checks an experiment and lays it out as matchups, without playing any. Throws an `InputError`
 * that gives the file, the place and the cause of the first fault.
 */
export async function planExperiment(
  input?: ExperimentInput,
  options?: PlanOptions,
): Promise<Plan> {
  await using experiment = await openExperiment(input, options);
  return experiment.plan;
}

/** Plans an experiment, and keeps it open so that further matchups can be derived from it. */
export async function openExperiment(
  given?: ExperimentInput,
  options: PlanOptions = {},
): Promise<Experiment> {
  await using cleanup = new AsyncDisposableStack();
  const venue = cleanup.use(new Venue(options.grants ?? {}));
  const input = await readInput(given, options, venue);
  const { experiment, root } = input;
  const { seed = DEFAULT_SEED, rounds = DEFAULT_ROUNDS, limits, stages, campaign } = experiment;
  const lists = await readEntrants(venue, experiment.entrants ?? {}, root.at("entrants"));
  const seater = new Seater(venue, { seed, ...limits && { limits } }, root);
  const schedule = await scheduleOf(input, lists, venue, seater);

  const used = Object.entries(schedule.moreRules)
    .filter(([key]) => Object.hasOwn({ ...experiment.rules, ...experiment.vary }, key));
  const arena = arenaInfo(
    venue.kit,
    Object.fromEntries(used),
    campaign,
  );
  const ranks = ranksOf(input, lists, arena);
  const seated: Seated[] = [];
  for (const draft of schedule.drafts) seated.push({ draft, ...await seater.seat(draft) });
  const matchups = seated.map(({ matchup }) => matchup);
  const plan: Plan = {
    experiment: root.document.value as JsonObject,
    command: commandOf(given, options),
    sources: venue.files.sources,
    arena,
    seed,
    rounds,
    stages: stages?.map(({ map, rules, target }) => ({ target, rules: { map, ...rules } })),
    campaign: campaign ?? false,
    entrants: entrantsOf(lists.flat(), seated),
    vary: schedule.vary,
    rank: ranks.rank,
    ladders: laddersOf(venue.kit, lists),
    matchups,
    variants: await variantsOf(input, matchups, venue),
    remarks: [...remarksOf(seated), ...ranks.remarks],
  };
  cleanup.move();
  const file = typeof given === "string" ? given : undefined;
  return new Experiment(plan, file, { input, venue, seater, schedule, lists, seated });
}

/** What planning worked out on the way to a plan. */
interface Workings {
  readonly input: Input;
  readonly venue: Venue;
  readonly seater: Seater;
  readonly schedule: Schedule;
  readonly lists: readonly (readonly Contender[])[];
  readonly seated: readonly Seated[];
}

/** A planned experiment, for callers that choose what to play as they go. */
export class Experiment implements AsyncDisposable {
  /** For a plug-in arena, only the declarations. */
  readonly kit: Kit;
  /** The experiment as it was written, for the places of its values. */
  readonly document: Document;
  /** What its paths are relative to. */
  readonly folder: string;
  readonly #root: Spot;
  readonly #workings: Workings;
  readonly #drafts: WeakMap<Matchup, Draft>;

  constructor(readonly plan: Plan, readonly file: string | undefined, workings: Workings) {
    this.kit = workings.venue.kit;
    this.#root = workings.input.root;
    this.document = this.#root.document;
    this.folder = this.#root.folder;
    this.#workings = workings;
    this.#drafts = new WeakMap(workings.seated.map(({ matchup, draft }) => [matchup, draft]));
  }

  /** An error about the value at `path`. */
  error(path: Path, problem: string, hint?: string): InputError {
    return this.#root.at(...path).error(problem, hint);
  }

  /** A matchup like one of the plan's, or like one derived earlier, but for `changes`. */
  async derive(matchup: Matchup, { set = {}, stages, entrants }: Changes): Promise<Matchup> {
    const base = this.#draftOf(matchup);
    const assignments = this.#assign(set);
    const contenders = [];
    for (const [side, contender] of base.contenders.entries()) {
      const name = entrants?.[this.kit.arena.sides[side].name];
      contenders.push(name === undefined ? contender : await this.#contender(name, contender));
    }
    const relabelled = Object.entries(set).filter(([key]) => Object.hasOwn(base.vary, key));
    const draft: Draft = {
      contenders,
      vary: { ...base.vary, ...Object.fromEntries(relabelled) },
      assignments: [...base.assignments, ...assignments],
      stages: base.stages
        ?.map((stage, index) => [...stage, ...assignments, ...this.#assign(stages?.[index])]),
    };
    const derived = (await this.#workings.seater.seat(draft)).matchup;
    this.#drafts.set(derived, draft);
    return derived;
  }

  /**
   * What a key of `vary` takes, and its value in a matchup. If the key stands for nothing, the
   * `InputError` points at `path`.
   */
  settingOf(key: string, matchup: Matchup, path: Path = []): { setting: Setting; value: Json } {
    const knob = this.#workings.schedule.knobs.find(key, this.#root.at(...path));
    const { rules, lineups } = matchup.recipe;
    for (const [side, contender] of this.#draftOf(matchup).contenders.entries()) {
      for (const [index, member] of contender.members.entries()) {
        const slot = slotFor(knob, contender, member);
        if (!slot) continue;
        return {
          setting: slot.setting,
          value: lineups[side].members[index][slot.field][knob.name]!,
        };
      }
    }
    const value = knob.kind === "rule" ? rules[knob.name] : undefined;
    return { setting: knob.setting, value: value ?? knob.setting.default };
  }

  /** The experiment with these keys fixed, and its paths as a file in `folder` would write them. */
  withValues(set: JsonObject, folder: string): JsonObject {
    const copy = new Amended(this.document);
    const { mentions } = this.#workings.venue.files;
    for (const { spot, written, absolute } of mentions) {
      if (spot.document !== this.document) continue;
      const text = String(valueAt(copy.value, spot.path) ?? written);
      const parts = text === written ? [text] : text.split("+").map((part) => part.trim());
      const moved = pathFrom(resolve(folder), absolute);
      copy.set(spot.path, parts.map((part) => part === written ? moved : part).join("+"));
    }
    const stages = this.plan.stages?.map((_, index) => ["stages", index, "rules"]) ?? [];
    for (const [key, value] of Object.entries(set)) {
      for (const path of [["vary"], ...stages].map((within) => [...within, key])) {
        if (valueAt(copy.value, path) !== undefined) copy.set(path, undefined);
      }
      // Set anew it comes last, and so holds against any other name for the same option.
      copy.set(["rules", key], undefined);
      copy.set(["rules", key], value);
    }
    return copy.value;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#workings.venue[Symbol.asyncDispose]();
  }

  #draftOf(matchup: Matchup): Draft {
    const draft = this.#drafts.get(matchup);
    if (!draft) throw new TypeError("the matchup is not one of this experiment's");
    return draft;
  }

  #assign(set: JsonObject = {}): Assignment[] {
    const spot = this.#root;
    return Object.entries(set).map(([key, value]) => (
      { knob: this.#workings.schedule.knobs.find(key, spot), value: value!, spot }
    ));
  }

  async #contender(name: string, { list }: Contender): Promise<Contender> {
    const { lists, venue } = this.#workings;
    return lists.flat().find((each) => each.list.name === list.name && each.name === name) ??
      await readEntrant(venue, list, name, this.#root);
  }
}
