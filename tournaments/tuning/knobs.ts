import type { Path } from "../../arenas/files/document.ts";
import { quote, suggest } from "../../arenas/files/nearest.ts";
import { checkValue, expectation } from "../../arenas/files/values.ts";
import type { NumberSetting, Setting } from "../../arenas/settings.ts";
import type { Experiment } from "../experiments/experiment.ts";
import type { Matchup } from "../plan.ts";
import { playerSide } from "../statistics/wording.ts";
import { playerListOf } from "./casts.ts";
import { MAX_TUNED_RULES } from "./search/lattice.ts";
import type { Knob, Span } from "./search/problem.ts";
import type { Wishes } from "./targets.ts";

/** Reads and checks what is to be fitted, and within what bounds. */
export function knobsOf(experiment: Experiment, wishes: Wishes, matchup: Matchup): Knob[] {
  const names = wishes.block.rules ?? usualKnobs(experiment, wishes, matchup);
  if (names.length > MAX_TUNED_RULES) {
    const problem = `at most ${MAX_TUNED_RULES} rules can be fitted at once, not ${names.length}`;
    throw experiment.error(["tune", "rules"], problem);
  }
  const bounds = new Map(Object.entries(wishes.block.bounds ?? {}));
  // A trait that is fitted by default may be bounded by its bare name.
  const boundsKey = (name: string): string =>
    bounds.has(name) ? name : name.slice(name.lastIndexOf(".") + 1);
  for (const key of bounds.keys()) {
    if (names.some((name) => boundsKey(name) === key)) continue;
    const problem = `${quote(key)} has bounds, but is not fitted`;
    throw experiment.error(["tune", "bounds", key], problem, suggest(key, names));
  }
  return names.map((name, index) => {
    const path = ["tune", "rules", index];
    const { setting, value } = experiment.settingOf(name, matchup, path);
    if (setting.type !== "number") {
      const problem = `${quote(name)} cannot be fitted, since it is ${expectation(setting)}`;
      throw experiment.error(path, problem, "Only single numbers can.");
    }
    checkIsFree(experiment, name, path);
    if (names.indexOf(name) < index) throw experiment.error(path, `${quote(name)} is listed twice`);
    const key = boundsKey(name);
    const [low, high] = bounds.has(key)
      ? checkedBounds(experiment, key, setting, bounds.get(key)!)
      : usualBounds(setting, value as number) ?? noBounds(experiment, name, path);
    return { name, low, high, integer: setting.integer ?? false, current: value as number };
  });
}

/** A player's traits for calibration, and otherwise the two rules of the level formula. */
function usualKnobs(experiment: Experiment, { calibration }: Wishes, matchup: Matchup): string[] {
  const { plan, kit } = experiment;
  let names = [kit.arena.levels?.base, kit.arena.levels?.step].filter((name) => name !== undefined);
  if (calibration) {
    const [{ options }] = matchup.recipe.lineups[playerSide(plan.arena)].members;
    names = Object.keys(options).map((option) => `${playerListOf(plan)}.${option}`)
      .filter((name) => isSearched(experiment.settingOf(name, matchup).setting));
  }
  if (names.length > 0) return names;
  throw experiment.error(
    ["tune"],
    calibration ? "the player has no traits to fit" : "there is no rule to fit",
    'Name some as "tune: { rules: [...] }". "skirmish list rules" shows them all.',
  );
}

function isSearched(setting: Setting): boolean {
  return setting.type === "number" && setting.search !== undefined;
}

/** A fitted value replaces every other, so none may be varied or belong to one stage. */
function checkIsFree(experiment: Experiment, name: string, path: Path): void {
  const { vary, stages = [], arena } = experiment.plan;
  const stage = stages.findIndex(({ rules }) => Object.hasOwn(rules, name));
  if (stage >= 0) {
    const problem = `${quote(name)} is fitted for all the stages, so no stage can set it`;
    throw experiment.error(["stages", stage, "rules", name], problem);
  }
  if (name === arena.levels?.rule) throw experiment.error(path, "the level cannot be fitted");
  if (Object.hasOwn(vary, name)) {
    throw experiment.error(["vary", name], `${quote(name)} cannot be both varied and fitted`);
  }
}

function checkedBounds(
  experiment: Experiment,
  key: string,
  setting: NumberSetting,
  bounds: Span,
): Span {
  const path = ["tune", "bounds", key];
  bounds.forEach((bound, end) => {
    const place = experiment.document.placeOf([...path, end]);
    checkValue(setting, bound, `a bound of ${quote(key)}`, place);
  });
  if (bounds[0] < bounds[1]) return bounds;
  throw experiment.error(
    path,
    `the bounds of ${quote(key)} must be [low, high], with low below high`,
    'To hold it at one value, set it under "rules" and do not fit it.',
  );
}

/** The setting's `search` range, stretched to hold its value; its limits; or a few times its value. */
function usualBounds({ search, min, max }: NumberSetting, current: number): Span | undefined {
  if (search) return [Math.min(search[0], current), Math.max(search[1], current)];
  const declared = (max ?? Infinity) - (min ?? -Infinity);
  // Limits that are far wider than the value only guard against nonsense.
  if (declared > 0 && declared <= 25 * Math.abs(current)) return [min!, max!];
  const reach = 3 * Math.abs(current) || Infinity;
  const low = Math.max(min ?? -Infinity, current > 0 ? 0 : current - reach);
  const high = Math.min(max ?? Infinity, current + reach);
  return Number.isFinite(high - low) && low < high ? [low, high] : undefined;
}

function noBounds(experiment: Experiment, name: string, path: Path): never {
  const hint = `Add "bounds: { ${name}: [low, high] }" under "tune".`;
  throw experiment.error(path, `${quote(name)} has no range to search`, hint);
}
