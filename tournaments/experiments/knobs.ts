import { nearest, quote } from "../../arenas/files/nearest.ts";
import type { Json, JsonObject } from "../../arenas/json.ts";
import type { Setting, Settings } from "../../arenas/settings.ts";
import type { Contender } from "./entrants.ts";
import type { Member } from "./members.ts";
import type { Spot } from "./spot.ts";

/** What a key of `rules` or `vary` stands for: a rule, or an option or equipment of some agents. */
export type Knob =
  | { readonly kind: "rule"; readonly name: string; readonly setting: Setting }
  | {
    readonly kind: "option";
    readonly name: string;
    /** The side, entrant or agent whose option it is. */
    readonly owner: string;
    /** True if all who have the option set it themselves. Otherwise those who do keep their own. */
    readonly overrules: boolean;
    readonly setting: Setting;
  };

/** A value for a knob, as it was written. */
export interface Assignment {
  readonly knob: Knob;
  readonly value: Json;
  readonly spot: Spot;
}

/** Where a member keeps a value, and what it takes. */
export interface Slot {
  readonly field: "options" | "equipment";
  readonly setting: Setting;
  /** True if the entrant sets it itself. */
  readonly own: boolean;
}

/** Finds what keys stand for, among an arena's rules and its entrants' options. */
export class Knobs {
  readonly #knobs = new Map<string, Knob>();
  /** The long keys of each bare option name, one for each list that has it. */
  readonly #bare = new Map<string, Set<string>>();

  constructor(rules: Settings<JsonObject>, contenders: readonly Contender[]) {
    for (const contender of contenders) {
      for (const member of contender.members) {
        for (const [name, { setting, own }] of slotsOf(contender, member)) {
          for (const owner of ownersOf(contender, member)) {
            const key = `${owner}.${name}`;
            const known = this.#knobs.get(key);
            const overrules = own && (known?.kind !== "option" || known.overrules);
            this.#knobs.set(key, { kind: "option", name, owner, setting, overrules });
          }
          const keys = this.#bare.get(name) ?? new Set();
          this.#bare.set(name, keys.add(`${contender.list.name}.${name}`));
        }
      }
    }
    this.addRules(rules);
  }

  addRules(rules: Settings<JsonObject>): void {
    for (const [name, setting] of Object.entries(rules)) {
      this.#knobs.set(name, { kind: "rule", name, setting });
    }
  }

  /** Throws an `InputError`, at the key of `spot`, if `key` stands for nothing or for two things. */
  find(key: string, spot: Spot): Knob {
    const [only, other] = this.#knobs.has(key) ? [key] : this.#bare.get(key) ?? [];
    if (only === undefined) {
      const problem = `unknown ${key.includes(".") ? "rule or option" : "rule"} ${quote(key)}`;
      const hint = nearest(key, [...this.#knobs.keys(), ...this.#bare.keys()]);
      throw spot.keyError(
        problem,
        `${hint ? `Did you mean ${quote(hint)}? ` : ""}"skirmish list rules" shows them all.`,
      );
    }
    if (other !== undefined) {
      const hint = `Write ${quote(only)} or ${quote(other)}.`;
      throw spot.keyError(`both sides have the option ${quote(key)}`, hint);
    }
    return this.#knobs.get(only)!;
  }
}

/** Where a knob's value goes in one member, if the knob is that member's. */
export function slotFor(knob: Knob, contender: Contender, member: Member): Slot | undefined {
  if (knob.kind === "rule" || !ownersOf(contender, member).includes(knob.owner)) return undefined;
  const slot = slotsOf(contender, member).get(knob.name);
  return slot?.own && !knob.overrules ? undefined : slot;
}

/** True if two knobs set the same thing for anyone. */
export function overlap(one: Knob, other: Knob, contenders: readonly Contender[]): boolean {
  if (one.name !== other.name) return false;
  return one === other || contenders.some((contender) =>
    contender.members
      .some((member) => slotFor(one, contender, member) && slotFor(other, contender, member))
  );
}

function ownersOf(contender: Contender, member: Member): string[] {
  return [contender.list.name, contender.name, member.agent.name];
}

function slotsOf({ list, equipment }: Contender, { agent, options }: Member): Map<string, Slot> {
  const slots = (field: Slot["field"], set: JsonObject, settings: object = {}): [string, Slot][] =>
    Object.entries(settings)
      .map(([name, setting]) => [name, { field, setting, own: Object.hasOwn(set, name) }]);
  return new Map([
    ...slots("equipment", equipment, list.side.equipment),
    ...slots("options", options, agent.options),
  ]);
}
