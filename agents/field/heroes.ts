import type { FieldView } from "../../arenas/field/view.ts";
import type { NumberSetting } from "../../arenas/settings.ts";
import type { Agent } from "../agent.ts";
import { Duellist, type Traits } from "./duellist.ts";

function trait(value: number, max: number, searchTo: number, description: string): NumberSetting {
  return { type: "number", default: value, min: 0, max, search: [0, searchTo], description };
}

function hero(name: string, description: string, traits: Traits): Agent<FieldView, Traits> {
  return {
    name,
    description,
    arena: "field",
    side: "hero",
    options: {
      reaction: {
        ...trait(traits.reaction, 60, 1, "the mean time that he takes to notice a ball or a spell"),
        unit: "s",
      },
      slips: trait(traits.slips, 1, 0.5, "the chance that he overlooks a ball or a spell"),
      caution: trait(traits.caution, 1, 1, "the chance that he backs off when a blow is risky"),
      hesitation: trait(traits.hesitation, 1, 0.9, "the chance that he lets a chance to hit go by"),
    },
    create: (context) => new Duellist(context),
  };
}

/** One policy in three strengths, weakest first. */
export const FIELD_HEROES: readonly Agent<FieldView, Traits>[] = [
  hero("novice", "is slow to dodge, and often stands too close", {
    reaction: 0.42,
    slips: 0.15,
    caution: 0.5,
    hesitation: 0.4,
  }),
  hero("casual", "dodges what gives fair warning", {
    reaction: 0.33,
    slips: 0.08,
    caution: 0.7,
    hesitation: 0.3,
  }),
  hero("expert", "dodges quickly, and keeps his distance", {
    reaction: 0.24,
    slips: 0.03,
    caution: 0.9,
    hesitation: 0.2,
  }),
];
