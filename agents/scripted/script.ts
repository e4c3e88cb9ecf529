import type { Json, JsonObject } from "../../arenas/json.ts";

/** A number, or `"$name"` for the value of one of the script's options. */
export type Amount = number | string;

/** A verb's name alone, a mapping that has a verb among its keys, or a list of these in turn. */
export type WrittenAction = string | JsonObject | readonly Json[];

/** What one sense must read: true or false, or a number strictly between two bounds. */
export type Test = boolean | { readonly above?: Amount; readonly below?: Amount };

/** Tests that must all pass, by sense. Under `any`, several such, of which one is enough. */
export type WrittenCondition = {
  readonly [sense: string]: Test | readonly WrittenCondition[];
};

/** An option in full. A bare number stands for its default. */
export type WrittenOption = {
  readonly default: number;
  readonly min?: number;
  readonly max?: number;
  readonly integer?: boolean;
  readonly description?: string;
};

/** A script that has been checked. It is the file's own data, with `name` filled in. */
export type Script = {
  readonly name: string;
  readonly description?: string;
  readonly arena?: string;
  /** The path of a plug-in that adds verbs. */
  readonly verbs?: string;
  readonly options?: Readonly<Record<string, number | WrittenOption>>;
  readonly speed?: Amount;
  readonly turnRate?: Amount;
  readonly appear?: WrittenAction;
  readonly actions: readonly WrittenAction[];
  readonly loop?: { readonly from?: number; readonly to?: number };
  readonly death?: WrittenAction;
};

/** The key beside any verb that ends its action early. */
export const UNTIL = "until";

/** The key in a condition that lists alternatives. */
export const ANY = "any";

/** The bounds of the numbers that a script may declare about its monster. */
export const BODY_BOUNDS = {
  speed: { min: 0.01, max: 1000 },
  turnRate: { min: 0.01, max: 1000 },
} as const;

/** The name of the option that `value` stands for, if it stands for one. */
export function optionIn(value: unknown): string | undefined {
  return typeof value === "string" && value.startsWith("$") ? value.slice(1) : undefined;
}

/** `value`, or the value of the option that it stands for. */
export function resolve<Value>(value: Value, options: JsonObject): Value | number {
  const option = optionIn(value);
  return option === undefined ? value : options[option] as number;
}

/** `values`, with each that stands for an option replaced by it. */
export function resolveAll(values: JsonObject, options: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, resolve(value, options)]),
  );
}
