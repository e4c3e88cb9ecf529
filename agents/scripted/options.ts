import type { NumberSetting } from "../../arenas/settings.ts";
import { optionIn, type Script, type WrittenOption } from "./script.ts";
import type { Slot } from "./steps.ts";

/**
 * A script's options as an agent declares them. Each is narrowed to what every place that uses it
 * allows, so that neither `vary` nor `tune` can hand a verb a number that it would refuse.
 */
export function settingsOf(script: Script, slots: readonly Slot[]): Record<string, NumberSetting> {
  const uses = Map.groupBy(slots, ({ value }) => optionIn(value));
  return Object.fromEntries(
    Object.entries(script.options ?? {}).map(([name, written]) => [
      name,
      settingOf(typeof written === "number" ? { default: written } : written, uses.get(name) ?? []),
    ]),
  );
}

function settingOf(option: WrittenOption, uses: readonly Slot[]): NumberSetting {
  const bounds = [option, ...uses.map((use) => use.bounds)];
  const min = bounds.reduce((most, { min = -Infinity }) => Math.max(most, min), -Infinity);
  const max = bounds.reduce((least, { max = Infinity }) => Math.min(least, max), Infinity);
  return {
    type: "number",
    default: option.default,
    description: option.description ?? "an option of the script",
    ...(min > -Infinity && { min }),
    ...(max < Infinity && { max }),
    ...(bounds.some(({ integer }) => integer) && { integer: true }),
    ...(option.min !== undefined && option.max !== undefined && { search: [min, max] }),
  };
}
