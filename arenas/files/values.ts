import { InputError, type Place } from "../errors.ts";
import type { Json } from "../json.ts";
import type { Setting } from "../settings.ts";
import { quote, suggest } from "./nearest.ts";

/** As much of a setting as says which values it takes. */
export type Declaration = Setting extends infer Each
  ? Each extends Setting ? Omit<Each, "read"> : never
  : never;

/** What a setting takes, in words, such as "a whole number from 1 to 99". */
export function expectation(setting: Declaration): string {
  switch (setting.type) {
    case "number":
      return `a ${setting.integer ? "whole " : ""}number${boundsOf(setting)}`;
    case "range":
      return `a number or [low, high]${boundsOf(setting)}`;
    case "boolean":
      return "true or false";
    case "choice":
      return `one of ${setting.choices.map(quote).join(", ")}`;
    case "file":
      return setting.builtIn.length > 0 ? "a built-in name or a path" : "a path";
  }
}

/**
 * Checks one value against its setting, and returns it as the game or agent will get it. A file's
 * name or path comes back unread. `what` is its name in a message, such as `rule "lives"`.
 */
export function checkValue(
  setting: Declaration,
  value: unknown,
  what: string,
  place?: Place,
): Json {
  const checked = accepted(setting, value);
  if (checked !== undefined) return checked;
  const misspelt = setting.type === "choice" && typeof value === "string";
  throw new InputError(`${what} must be ${expectation(setting)}, not ${quote(value)}`, {
    place,
    hint: misspelt ? suggest(value, setting.choices) : undefined,
  });
}

/**
 * What `name` stands for in `known`. Throws an `InputError` with the nearest valid name if nothing
 * does. `kind` is what the names are, such as "rule".
 */
export function lookUp<Item>(
  known: Readonly<Record<string, Item>>,
  name: string,
  kind: string,
  place?: Place,
): Item {
  if (Object.hasOwn(known, name)) return known[name];
  const hint = suggest(name, Object.keys(known));
  throw new InputError(`unknown ${kind} ${quote(name)}`, { place, hint });
}

function accepted(setting: Declaration, value: unknown): Json | undefined {
  switch (setting.type) {
    case "number":
      return isWithin(value, setting) && (!setting.integer || Number.isSafeInteger(value))
        ? value
        : undefined;
    case "range": {
      const [low, high, extra] = Array.isArray(value) ? value : [value, value];
      const sound = isWithin(low, setting) && isWithin(high, setting) && extra === undefined;
      return sound && low <= high ? [low, high] : undefined;
    }
    case "boolean":
      return typeof value === "boolean" ? value : undefined;
    case "choice":
      return setting.choices.find((choice) => choice === value);
    case "file":
      return typeof value === "string" && value !== "" ? value : undefined;
  }
}

interface Bounds {
  readonly min?: number;
  readonly max?: number;
}

function isWithin(value: unknown, { min = -Infinity, max = Infinity }: Bounds): value is number {
  return typeof value === "number" && Number.isFinite(value) && value >= min && value <= max;
}

function boundsOf({ min, max }: Bounds): string {
  if (min !== undefined && max !== undefined) return ` from ${min} to ${max}`;
  if (min !== undefined) return ` of at least ${min}`;
  return max === undefined ? "" : ` of at most ${max}`;
}
