import type { TriggerName } from "./data.ts";
import { type Mark, MARKS } from "./marks.ts";
import type { Resolver } from "./resolver.ts";
import type { Card } from "./setup.ts";
import type { DuelState } from "./state.ts";
import { boardOf, MONSTERS, ownerOf, PLAYERS } from "./units.ts";

/** What an ability does to each unit that it reaches. */
export interface Effect {
  /** Its part of a sentence. It takes an amount if this has `{amount}` in it. */
  readonly text: string;
  /** The set of units that it makes sense for. */
  readonly units: number;
  /** The only triggers that it goes with, if it does not go with all that are events. */
  readonly triggers?: readonly TriggerName[];
  /** False for a unit that it would not change. A random target is never such a unit. */
  changes?(state: DuelState, unit: number): boolean;
  /** Left out where the effect only narrows or widens an attacker's choice. */
  apply?(resolver: Resolver, unit: number, amount: number, source: Card): void;
}

const ANYONE = MONSTERS | PLAYERS;

function marking(text: string, units: number, mark: Mark): Effect {
  return {
    text,
    units,
    changes: (state, unit) => !state.marks.has(unit, mark),
    apply: ({ state }, unit) => state.mark(unit, MARKS.indexOf(mark)),
  };
}

const TABLE = {
  damage: {
    text: "deals {amount} damage to {target}",
    units: ANYONE,
    apply: (resolver, unit, amount) => resolver.damage(unit, amount),
  },
  heal: {
    text: "gives {target} {amount} health",
    units: ANYONE,
    apply: ({ state }, unit, amount) => state.changeHealth(unit, amount),
  },
  strengthen: {
    text: "gives {target} {amount} attack",
    units: MONSTERS,
    apply: ({ state }, unit, amount) => state.changeAttack(unit, amount),
  },
  weaken: {
    text: "takes {amount} attack from {target}",
    units: MONSTERS,
    changes: (state, unit) => state.attack[unit] > 0,
    apply: ({ state }, unit, amount) =>
      state.changeAttack(unit, -Math.min(amount, state.attack[unit])),
  },
  grow: {
    text: "gives {target} {amount} attack and health",
    units: MONSTERS,
    apply({ state }, unit, amount): void {
      state.changeAttack(unit, amount);
      state.changeHealth(unit, amount);
    },
  },
  destroy: {
    text: "destroys {target}",
    units: MONSTERS,
    apply: ({ state }, unit) => state.changeHealth(unit, -state.health[unit]),
  },
  guard: marking("makes {target} a guard", MONSTERS, "guarding"),
  shield: marking("shields {target}", ANYONE, "shielded"),
  stun: marking("stuns {target}", MONSTERS, "stunned"),
  veil: marking("veils {target}", MONSTERS, "veiled"),
  silence: {
    text: "silences {target}",
    units: MONSTERS,
    changes: (state, unit) =>
      state.triggers[unit] !== 0 || BOONS.some((mark) => state.marks.has(unit, mark)),
    apply({ state }, unit): void {
      state.mark(unit, MARKS.indexOf("silenced"));
      for (const mark of BOONS) {
        if (state.marks.has(unit, mark)) state.unmark(unit, MARKS.indexOf(mark));
      }
    },
  },
  ready: {
    text: "lets {target} attack now",
    units: MONSTERS,
    changes: ({ marks, active }, unit) =>
      (boardOf(active) & ~marks.ready & ~marks.readied & 1 << unit) !== 0,
    apply({ state }, unit): void {
      state.mark(unit, MARKS.indexOf("ready"));
      state.mark(unit, MARKS.indexOf("readied"));
    },
  },
  summon: {
    text: "summons {amount} of its linked monsters, at random, for {target}",
    units: PLAYERS,
    changes: (state, unit) => state.freePlaces(ownerOf(unit)) !== 0,
    apply(resolver, unit, amount, { linked }): void {
      const player = ownerOf(unit);
      for (; amount > 0 && resolver.state.freePlaces(player) !== 0; amount--) {
        resolver.summon(player, resolver.luck.pick(linked));
      }
    },
  },
  draw: {
    text: "makes {target} draw {amount}",
    units: PLAYERS,
    apply(resolver, unit, amount): void {
      for (; amount > 0 && resolver.state.health[unit] > 0; amount--) resolver.draw(ownerOf(unit));
    },
  },
  discard: {
    text: "makes {target} discard {amount} at random",
    units: PLAYERS,
    changes: (state, unit) => state.players[ownerOf(unit)].handSize > 0,
    apply({ state, luck }, unit, amount): void {
      const player = ownerOf(unit);
      for (; amount > 0 && state.players[player].handSize > 0; amount--) {
        state.discard(player, state.players[player].anyInHand(luck));
      }
    },
  },
  mana: {
    text: "gives {target} {amount} mana for this turn",
    units: PLAYERS,
    changes: (state, unit) => ownerOf(unit) === state.active,
    apply: ({ state }, _, amount) =>
      state.setMana(state.active, state.players[state.active].mana + amount),
  },
  gauge: {
    text: "adds {amount} to the gauge of {target}",
    units: PLAYERS,
    changes: (state, unit) => state.players[ownerOf(unit)].gauge < state.setup.rules.gaugeLimit,
    apply: (resolver, unit, amount) => resolver.growGauge(ownerOf(unit), amount),
  },
  evade: {
    text: "makes the attack do nothing",
    units: MONSTERS,
    triggers: ["attacks", "attacked"],
    apply: (resolver) => resolver.callOffAttack(),
  },
  forbid: { text: "rules out {target}", units: ANYONE, triggers: ["targeting"] },
  reach: { text: "can attack {target} past guards", units: ANYONE, triggers: ["targeting"] },
} satisfies Record<string, Effect>;

/** The marks that silence takes away. */
const BOONS: readonly Mark[] = ["guarding", "shielded", "veiled"];

export type EffectName = keyof typeof TABLE;

export const EFFECTS: Readonly<Record<EffectName, Effect>> = TABLE;

export function takesAmount(effect: EffectName): boolean {
  return EFFECTS[effect].text.includes("{amount}");
}
