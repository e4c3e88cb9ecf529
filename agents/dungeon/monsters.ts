import type { Direction } from "../../arenas/dungeon/directions.ts";
import * as steering from "../../arenas/dungeon/steering.ts";
import * as tolerances from "../../arenas/dungeon/tolerances.ts";
import type { DungeonView } from "../../arenas/dungeon/view.ts";
import type { Note } from "../../arenas/recorder.ts";
import { nothingToForget, type Seating } from "../agent.ts";
import type { DungeonAgent } from "./agent.ts";

const { steerByWishes, steerToward } = steering;
const { HAIR } = tolerances;

const MONSTER = { arena: "dungeon", side: "monsters" } as const;

/**
 * What a monster does with the point that it aims at. Each aim is written once and takes one of
 * these, to steer by it or to show it in a replay, so that no point is allocated for a decision.
 */
type Use<Result> = (view: DungeonView, x: number, y: number) => Result;

const asNote: Use<Note> = (_view, x, y) => ({ aim: [x, y] });

function atHero<Result>(view: DungeonView, use: Use<Result>): Result {
  return use(view, view.hero.x, view.hero.y);
}

function aheadOfHero<Result>(view: DungeonView, lead: number, use: Use<Result>): Result {
  const { hero } = view;
  return use(view, hero.x + hero.dx * lead, hero.y + hero.dy * lead);
}

function acrossHero<Result>(view: DungeonView, partnerSeat: number, use: Use<Result>): Result {
  const { hero } = view;
  const partner = view.actor(partnerSeat);
  return use(view, 2 * hero.x - partner.x, 2 * hero.y - partner.y);
}

// A player's own functions are made anew for each seat, so V8 treats nothing in them as constant.
// These are made once, and it compiles the steering into them.
const trace = (view: DungeonView): Direction => atHero(view, steerToward);
const cutOff = (view: DungeonView, lead: number): Direction => aheadOfHero(view, lead, steerToward);
const closeIn = (view: DungeonView, partnerSeat: number): Direction =>
  acrossHero(view, partnerSeat, steerToward);

export const tracer: DungeonAgent = {
  ...MONSTER,
  name: "tracer",
  description: "heads straight for the hero",
  create: () => ({
    act: trace,
    note: (view) => atHero(view, asNote),
    reset: nothingToForget,
  }),
};

export const ambush: DungeonAgent<{ lead: number }> = {
  ...MONSTER,
  name: "ambush",
  description: "cuts the hero off by aiming ahead of him",
  options: {
    lead: {
      type: "number",
      default: 3,
      min: -1000,
      max: 1000,
      unit: "cells",
      search: [0, 12],
      description: "how far ahead of the hero it aims",
    },
  },
  create: ({ options: { lead } }) => ({
    act: (view) => cutOff(view, lead),
    note: (view) => aheadOfHero(view, lead, asNote),
    reset: nothingToForget,
  }),
};

/** The team's last tracer. With none, the hero stands in, which makes the hero the aim. */
function partnerOf({ seats }: Seating): number {
  return Math.max(0, seats.findLastIndex(({ agent }) => agent === tracer.name));
}

export const pincer: DungeonAgent = {
  ...MONSTER,
  name: "pincer",
  description: "closes in from the side opposite its team's last tracer",
  create(context) {
    const partner = partnerOf(context);
    return {
      act: (view) => closeIn(view, partner),
      note: (view) => acrossHero(view, partner, asNote),
      reset: nothingToForget,
    };
  },
  inspect: (seating) =>
    partnerOf(seating) === 0
      ? "A pincer has no tracer for a partner, so it plays just as a tracer does."
      : undefined,
};

function isFar(view: DungeonView, range: number): boolean {
  const dx = view.hero.x - view.x;
  const dy = view.hero.y - view.y;
  return dx * dx + dy * dy >= range * range - HAIR;
}

/** One of eight: a first wish, and a second to its left or right. */
function whim(view: DungeonView, draw: number): Direction {
  const first = draw >> 1;
  const second = first + 1 + 2 * (draw & 1) & 3;
  return steerByWishes(view.onward, first as Direction, second as Direction);
}

export const random: DungeonAgent<{ range: number }> = {
  ...MONSTER,
  name: "random",
  description: "comes toward the hero from afar, and turns at random near him",
  options: {
    range: {
      type: "number",
      default: 10,
      min: 0,
      max: 1000,
      unit: "cells",
      search: [0, 20],
      description: "how near it must be to the hero to turn at random",
    },
  },
  create: ({ options: { range }, random }) => ({
    act: (view) => isFar(view, range) ? trace(view) : whim(view, random.below(8)),
    note: (view) => isFar(view, range) ? atHero(view, asNote) : { doing: "roaming" },
    reset: nothingToForget,
  }),
};
