import { AS_SENTINEL } from "../../arenas/field/actions.ts";
import { SENTINEL_KIND } from "../../arenas/field/setup.ts";
import type { FieldView } from "../../arenas/field/view.ts";
import { atan2 } from "../../arenas/portable_math.ts";
import { type Agent, nothingToForget } from "../agent.ts";

const MONSTER = { arena: "field", side: "monsters" } as const;

/** Its state affects the rules, so it lives in the game. Only a script that follows it asks it. */
export const sentinel: Agent<FieldView> = {
  ...MONSTER,
  name: "sentinel",
  description: "patrols until it is hit, grows, and then casts spells at the hero",
  body: { kind: SENTINEL_KIND },
  create: () => ({ act: () => AS_SENTINEL, reset: nothingToForget }),
};

export const charger: Agent<FieldView> = {
  ...MONSTER,
  name: "charger",
  description: "runs at the hero to trample him",
  create() {
    const order = { heading: NaN, pace: 1 };
    return {
      act({ self, hero }) {
        order.heading = atan2(hero.y - self.y, hero.x - self.x);
        return order;
      },
      note: ({ hero }) => ({ aim: [hero.x, hero.y] }),
      reset: nothingToForget,
    };
  },
};
