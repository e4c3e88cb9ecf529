import { distance } from "../../../arenas/field/geometry.ts";
import type { FieldRules } from "../../../arenas/field/rules.ts";
import { LINGERING_KIND } from "../../../arenas/field/setup.ts";
import type { Seating } from "../../agent.ts";
import type { Dialect, Sense } from "../../scripted/verb.ts";
import { LANDMARK_NAMES } from "./landmarks.ts";
import { type FieldActor, FieldPuppet } from "./puppet.ts";
import stalkerText from "./stalker.yaml" with { type: "text" };
import { FIELD_VERBS } from "./verbs.ts";

const SENSES: Readonly<Record<string, Sense<FieldActor>>> = {
  distance: {
    type: "number",
    description: "how far away the hero is",
    read: ({ view }) => distance(view.self, view.hero),
  },
  health: {
    type: "number",
    description: "the share of its hit points that it has left",
    read: ({ view, context }) => view.self.hitPoints / (context.rules.monsterHitPoints as number),
  },
  heroHealth: {
    type: "number",
    description: "the share of his hit points that the hero has left",
    read: ({ view, context }) => view.hero.hitPoints / (context.rules.heroHitPoints as number),
  },
  time: { type: "number", description: "seconds of play", read: ({ view }) => view.time },
};

function refuse(x: number, y: number, { rules }: Seating): string | undefined {
  const { width, depth } = rules as unknown as FieldRules;
  if (x >= 0 && x <= width && y >= 0 && y <= depth) return undefined;
  const extent = `[0, 0] to [${width}, ${depth}]`;
  return `the destination [${x}, ${y}] is off the field, which runs from ${extent}`;
}

/** What scripts can say in the field. */
export const fieldDialect: Dialect<FieldPuppet> = {
  arena: "field",
  side: "monsters",
  verbs: FIELD_VERBS,
  senses: SENSES,
  landmarks: LANDMARK_NAMES,
  starter: stalkerText,
  bodyForDeath: { kind: LINGERING_KIND },
  createPuppet: (context) => new FieldPuppet(context),
  refuse,
};
