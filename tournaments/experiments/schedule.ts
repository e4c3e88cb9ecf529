import { quote } from "../../arenas/files/nearest.ts";
import type { Json, JsonObject } from "../../arenas/json.ts";
import type { Settings } from "../../arenas/settings.ts";
import type { Contender } from "./entrants.ts";
import type { Input } from "./input.ts";
import { type Assignment, type Knob, Knobs, overlap } from "./knobs.ts";
import type { Draft, Seater } from "./seating.ts";
import type { Spot } from "./spot.ts";
import type { Venue } from "./venue.ts";

/** The most matchups in an experiment, variants included. */
export const MAX_MATCHUPS = 20_000;

/** What `vary` calls the stages of an arena that has no levels. */
const STAGE = "stage";

/** A value as it was written, before anything is known about its key. */
interface Written {
  readonly key: string;
  readonly value: Json;
  readonly spot: Spot;
}

/** One dimension of an experiment: a varied key, or its stages. */
interface Axis {
  readonly key: string;
  readonly steps: readonly { readonly label: Json; readonly sets: readonly Assignment[] }[];
}

/** Every matchup of an experiment, not yet seated. */
export interface Schedule {
  readonly drafts: readonly Draft[];
  readonly vary: Readonly<Record<string, readonly Json[]>>;
  readonly knobs: Knobs;
  /** The rules that the arena has only under this experiment's files. */
  readonly moreRules: Settings;
}

/** Lays out every combination of entrants, varied values and stages. */
export async function scheduleOf(
  { experiment, root }: Input,
  lists: readonly (readonly Contender[])[],
  venue: Venue,
  seater: Seater,
): Promise<Schedule> {
  const { arena } = venue.kit;
  const fixed = writtenIn(experiment.rules, root.at("rules"));
  const varied = Object.entries(experiment.vary ?? {}).map(([key, values]) =>
    distinct(
      values.map((value, index) => ({
        key,
        value: value as Json,
        spot: root.at("vary", key, index),
      })),
    )
  );
  const stages = stagesOf({ experiment, root }, arena.levels?.rule);
  checkCampaign({ experiment, root }, venue);

  const knobs = new Knobs(arena.rules, lists.flat());
  const assign = ({ key, value, spot }: Written): Assignment => {
    const keySpot = spot.path[0] === "vary" ? root.at("vary", key) : spot;
    return { knob: knobs.find(key, keySpot), value, spot };
  };
  const first = [...fixed, ...stages[0] ?? [], ...varied.map(([value]) => value)];
  const moreRules = await venue.moreRules(
    await seater.rulesOf(first.filter(({ key }) => Object.hasOwn(arena.rules, key)).map(assign)),
  );
  knobs.addRules(moreRules);

  const assignments = fixed.map(assign);
  const staged = stages.map((stage) => stage.map(assign));
  const axes: Axis[] = varied.map((values) => ({
    key: values[0].key,
    steps: values.map((written) => ({ label: written.value, sets: [assign(written)] })),
  }));
  checkOverlaps(axes, staged.flat(), lists.flat(), root);
  if (experiment.campaign) {
    const option = staged.flat().find(({ knob }) => knob.kind === "option");
    if (option) throw option.spot.keyError("a campaign's stage can set rules, but no options");
  } else if (experiment.stages) {
    const steps = staged.map((sets, index) => ({ label: index + 1, sets }));
    axes.unshift({ key: arena.levels?.rule ?? STAGE, steps });
  }

  const sides = arena.roundRobin ? [lists[0], lists[0]] : lists;
  const meetsItself = !arena.roundRobin || lists[0].length === 1;
  const pairings = product(sides) - (meetsItself ? 0 : lists[0].length);
  checkCount(pairings * product(axes.map(({ steps }) => steps)), root);
  const settings = combinations(axes.map(({ steps }) => steps)).map((steps) => ({
    vary: Object.fromEntries(steps.map(({ label }, axis) => [axes[axis].key, label])),
    assignments: [...assignments, ...steps.flatMap(({ sets }) => sets)],
    stages: experiment.campaign ? staged : undefined,
  }));
  return {
    drafts: combinations(sides)
      .filter(([one, other]) => meetsItself || one !== other)
      .flatMap((contenders) => settings.map((setting) => ({ contenders, ...setting }))),
    vary: Object.fromEntries(axes.map(({ key, steps }) => [key, steps.map(({ label }) => label)])),
    knobs,
    moreRules,
  };
}

/** Refuses more matchups than the limit. */
export function checkCount(matchups: number, spot: Spot): void {
  if (matchups <= MAX_MATCHUPS) return;
  throw spot.error(
    `the experiment has ${matchups} matchups, more than the limit of ${MAX_MATCHUPS}`,
    "Every combination of entrants and varied values is one.",
  );
}

function writtenIn(values: JsonObject = {}, spot: Spot): Written[] {
  return Object.entries(values).map(([key, value]) => ({ key, value: value!, spot: spot.at(key) }));
}

function distinct(values: Written[]): Written[] {
  const seen = new Set<string>();
  for (const { key, value, spot } of values) {
    const text = JSON.stringify(value);
    if (seen.has(text)) throw spot.error(`${quote(key)} takes the value ${quote(value)} twice`);
    seen.add(text);
  }
  return values;
}

/** What each stage sets. Its number is its level, unless its own rules say otherwise. */
function stagesOf({ experiment, root }: Input, levelRule?: string): Written[][] {
  return (experiment.stages ?? []).map(({ map, rules }, index) => {
    const spot = root.at("stages", index);
    return [
      ...levelRule ? [{ key: levelRule, value: index + 1, spot }] : [],
      ...writtenIn(map === undefined ? {} : { map }, spot),
      ...writtenIn(rules, spot.at("rules")),
    ];
  });
}

function checkCampaign({ experiment, root }: Input, { kit }: Venue): void {
  if (!experiment.campaign) return;
  const spot = root.at("campaign");
  if (!kit.arena.campaign) throw spot.keyError(`${quote(kit.arena.name)} has no campaigns`);
  if (!experiment.stages) throw spot.keyError('a campaign needs "stages"');
}

/** A value that another replaced would label matchups that were not played with it. */
function checkOverlaps(
  axes: readonly Axis[],
  staged: readonly Assignment[],
  contenders: readonly Contender[],
  root: Spot,
): void {
  const varied: Knob[] = [];
  for (const { key, steps } of axes) {
    const { knob } = steps[0].sets[0];
    const spot = root.at("vary", key);
    if (staged.some((assignment) => overlap(assignment.knob, knob, contenders))) {
      throw spot.keyError(`${quote(key)} cannot be varied, since the stages set it`);
    }
    if (varied.some((other) => overlap(other, knob, contenders))) {
      throw spot.keyError(`${quote(key)} is varied twice`);
    }
    varied.push(knob);
  }
}

function product(lists: readonly (readonly unknown[])[]): number {
  return lists.reduce((count, list) => count * list.length, 1);
}

function combinations<Item>(lists: readonly (readonly Item[])[]): Item[][] {
  return lists.reduce<Item[][]>(
    (partial, list) => partial.flatMap((start) => list.map((item) => [...start, item])),
    [[]],
  );
}
