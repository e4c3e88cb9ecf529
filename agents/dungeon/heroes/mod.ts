import type { DungeonAgent } from "../agent.ts";
import { HeroPlayer } from "./player.ts";
import { traitOptions, type Traits } from "./traits.ts";

function hero(name: string, description: string, traits: Traits): DungeonAgent<Traits> {
  return {
    name,
    arena: "dungeon",
    side: "hero",
    description,
    options: traitOptions(traits),
    create: (context) => new HeroPlayer(context),
  };
}

export const novice: DungeonAgent<Traits> = hero(
  "novice",
  "a first-time player: slow to react, and sees only what is close",
  { reaction: 0.8, slips: 0.1, sight: 5, foresight: 3, patience: 4 },
);

export const casual: DungeonAgent<Traits> = hero(
  "casual",
  "an ordinary player: looks a junction or two ahead, and sometimes slips",
  { reaction: 0.5, slips: 0.03, sight: 8, foresight: 5, patience: 4 },
);

export const expert: DungeonAgent<Traits> = hero(
  "expert",
  "a practised player: sees far, plans long escapes and hardly slips",
  { reaction: 0.25, slips: 0.002, sight: 14, foresight: 9, patience: 4 },
);
