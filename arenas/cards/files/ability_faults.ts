import { quote } from "../../files/nearest.ts";
import type { AbilityData } from "../data.ts";
import { EFFECTS, takesAmount } from "../effects.ts";
import { TARGETS } from "../targets.ts";
import { MONSTERS, sideOf } from "../units.ts";

/** Why an ability makes no sense, and which of its keys to change. */
export interface AbilityFault {
  readonly key: keyof AbilityData;
  readonly problem: string;
}

/** Finds what would make an ability never fire, or would have a part of it passed over. */
export function faultOf(
  { trigger, target, effect, amount, chance = 1 }: AbilityData,
): AbilityFault | undefined {
  const { text, units, triggers } = EFFECTS[effect];
  const { among, pick } = TARGETS[target];
  const theEffect = `the effect ${quote(effect)}`;
  const targeting = trigger === "targeting";
  const faults: [broken: boolean, key: keyof AbilityData, problem: string][] = [
    [
      triggers?.includes(trigger) === false,
      "trigger",
      `${theEffect} needs the trigger ${triggers?.map(quote).join(" or ")}`,
    ],
    [
      targeting && !triggers,
      "effect",
      'the trigger "targeting" needs the effect "forbid" or "reach"',
    ],
    [
      (among(0) & units) === 0,
      "target",
      `${theEffect} acts on ${units === MONSTERS ? "monsters" : "players"}, and ${
        quote(target)
      } reaches none`,
    ],
    [
      !text.includes("{target}") && pick !== "self",
      "target",
      `${theEffect} needs the target "self"`,
    ],
    [
      pick === "foe" && trigger !== "attacks" && trigger !== "attacked",
      "target",
      'only the triggers "attacks" and "attacked" have a foe',
    ],
    [
      pick === "self" && trigger === "dies",
      "target",
      "a monster that has died cannot be its own target",
    ],
    [
      targeting && (pick === "random" || (among(0) & sideOf(0)) !== 0),
      "target",
      'the trigger "targeting" needs a target that is only enemies, and not random',
    ],
    [
      targeting && chance < 1,
      "chance",
      'the trigger "targeting" always holds, so it takes no chance',
    ],
    [!takesAmount(effect) && (amount ?? 1) !== 1, "amount", `${theEffect} takes no amount`],
  ];
  const [, key, problem] = faults.find(([broken]) => broken) ?? [];
  return key && problem ? { key, problem } : undefined;
}
