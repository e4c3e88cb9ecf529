import { boardOf, MONSTERS, PLAYERS, playerUnit, sideOf } from "./units.ts";

/** Whom an ability reaches. */
export interface Target {
  /** What a sentence calls it. */
  readonly text: string;
  /** The set of units that it can reach, for an ability of this owner. */
  among(owner: number): number;
  /** How it narrows those that the effect could change. */
  readonly pick: "all" | "self" | "foe" | "random" | "strongest" | "weakest";
  /** True to leave out the ability's own monster. */
  readonly others?: boolean;
}

const friends = (owner: number): number => boardOf(owner);
const enemies = (owner: number): number => boardOf(1 - owner);
const enemySide = (owner: number): number => sideOf(1 - owner);

const TABLE = {
  self: { text: "itself", among: friends, pick: "self" },
  foe: { text: "the one it fights", among: enemySide, pick: "foe" },
  friends: { text: "every friendly monster", among: friends, pick: "all" },
  otherFriends: { text: "every other friendly monster", among: friends, pick: "all", others: true },
  randomFriend: {
    text: "another random friendly monster",
    among: friends,
    pick: "random",
    others: true,
  },
  strongestFriend: {
    text: "the strongest other friendly monster",
    among: friends,
    pick: "strongest",
    others: true,
  },
  weakestFriend: {
    text: "the weakest other friendly monster",
    among: friends,
    pick: "weakest",
    others: true,
  },
  enemies: { text: "every enemy monster", among: enemies, pick: "all" },
  randomEnemy: { text: "a random enemy monster", among: enemies, pick: "random" },
  strongestEnemy: { text: "the strongest enemy monster", among: enemies, pick: "strongest" },
  weakestEnemy: { text: "the weakest enemy monster", among: enemies, pick: "weakest" },
  enemySide: { text: "every enemy monster and the enemy player", among: enemySide, pick: "all" },
  otherMonsters: { text: "every other monster", among: () => MONSTERS, pick: "all", others: true },
  owner: { text: "its player", among: (owner) => 1 << playerUnit(owner), pick: "all" },
  opponent: { text: "the enemy player", among: (owner) => 1 << playerUnit(1 - owner), pick: "all" },
  players: { text: "both players", among: () => PLAYERS, pick: "all" },
} satisfies Record<string, Target>;

export type TargetName = keyof typeof TABLE;

/** The strongest has the most attack and the weakest the least health. The lowest place wins a tie. */
export const TARGETS: Readonly<Record<TargetName, Target>> = TABLE;
