import type { Json, JsonObject } from "./json.ts";

/** A user's file, already read. `name` is what an error message calls it. */
export interface Source {
  readonly name: string;
  readonly text: string;
}

interface Described {
  readonly description: string;
  /** True for a rule that the original game does not have. */
  readonly added?: boolean;
}

/** A number. `min` and `max` are inclusive. */
export interface NumberSetting extends Described {
  readonly type: "number";
  readonly default: number;
  readonly min?: number;
  readonly max?: number;
  readonly integer?: boolean;
  readonly unit?: string;
  /** Where the tuner looks, unless the experiment gives bounds. */
  readonly search?: readonly [number, number];
}

/** True or false. */
export interface BooleanSetting extends Described {
  readonly type: "boolean";
  readonly default: boolean;
}

/** One of a few words. */
export interface ChoiceSetting extends Described {
  readonly type: "choice";
  readonly default: string;
  readonly choices: readonly string[];
}

/** `[low, high]`. A user may write one number, which arrives as both ends. */
export interface RangeSetting extends Described {
  readonly type: "range";
  readonly default: readonly [number, number];
  readonly min?: number;
  readonly max?: number;
  readonly unit?: string;
}

/** A built-in name, which arrives as it is, or a path, which arrives as what `read` made of it. */
export interface FileSetting extends Described {
  readonly type: "file";
  readonly default: string;
  readonly builtIn: readonly string[];
  /** Throws an `InputError` for a broken file. It runs once, before any round. */
  read(source: Source): Json | Promise<Json>;
}

/** One rule of an arena, or one option of an agent. Validation and help are made from it. */
export type Setting = NumberSetting | BooleanSetting | ChoiceSetting | RangeSetting | FileSetting;

/** The declaration of every key of `Values`. */
export type Settings<Values = JsonObject> = {
  readonly [Key in keyof Values]-?: Setting;
};

/** Every setting at its default. */
export function defaultsOf<Values>(settings: Settings<Values>): Values {
  const entries = Object.entries<Setting>(settings);
  return Object.fromEntries(entries.map(([name, setting]) => [name, setting.default])) as Values;
}
