import type { EffectName } from "./effects.ts";
import type { TargetName } from "./targets.ts";

/** When an ability can fire, as its sentence begins. */
export const TRIGGERS = {
  turnStart: "At the start of its turn",
  summoned: "When it is summoned",
  attacks: "When it attacks",
  attacked: "When it is attacked",
  targeting: "When it picks a target",
  turnEnd: "At the end of its turn",
  dies: "When it dies",
} as const;

export type TriggerName = keyof typeof TRIGGERS;

/** Each trigger's number: its position in `TRIGGERS`. */
export const [TURN_START, SUMMONED, ATTACKS, ATTACKED, TARGETING, TURN_END, DIES]: number[] = Object
  .keys(TRIGGERS).map((_, index) => index);

/** The most that a file may hold. Each is far above what a card game uses. */
export const LIMITS = {
  cards: 5000,
  abilities: 5000,
  abilitiesOfCard: 8,
  linked: 1000,
  deckSize: 1000,
  /** A cost, attack, health or amount. */
  number: 9999,
  nameLength: 80,
} as const;

/** An ability, as a file gives it. */
export type AbilityData = {
  readonly name: string;
  readonly trigger: TriggerName;
  readonly target: TargetName;
  readonly effect: EffectName;
  /** 1 if left out. */
  readonly amount?: number;
  /** The probability that it fires; 1 if left out. */
  readonly chance?: number;
};

/** A card, as a file gives it. */
export type CardData = {
  readonly name: string;
  readonly cost: number;
  readonly attack: number;
  readonly health: number;
  /** Names of abilities. */
  readonly abilities?: readonly string[];
  /** Names of the cards that its `summon` effects choose from. */
  readonly linked?: readonly string[];
};

export type CardList = {
  readonly abilities: readonly AbilityData[];
  readonly cards: readonly CardData[];
};

/** A deck. It is read apart from the card list, so it keeps the places for later messages. */
export type DeckData = {
  readonly file?: string;
  readonly cards: readonly {
    readonly name: string;
    readonly count: number;
    readonly line?: number;
    readonly column?: number;
  }[];
};

/** What two spellings of one name have in common. */
export function keyOf(name: string): string {
  return name.normalize("NFKC").trim().replace(/\s+/g, " ").replaceAll("’", "'").toLowerCase();
}
