import type { Point } from "../../../arenas/actions/glide.ts";
import type { FieldRules } from "../../../arenas/field/rules.ts";
import type { Destination } from "../../scripted/verb.ts";
import type { FieldActor } from "./puppet.ts";

type Landmark = (actor: FieldActor, rules: FieldRules) => Readonly<Point>;

const LANDMARKS: Readonly<Record<string, Landmark>> = {
  "hero": ({ view }) => view.hero,
  "start": ({ view: { self } }) => ({ x: self.startX, y: self.startY }),
  "random": ({ context: { random } }, { width, depth }) => ({
    x: random.between(0, width),
    y: random.between(0, depth),
  }),
  "centre": (_, { width, depth }) => ({ x: width / 2, y: depth / 2 }),
  "top-left": () => ({ x: 0, y: 0 }),
  "top-right": (_, { width }) => ({ x: width, y: 0 }),
  "bottom-left": (_, { depth }) => ({ x: 0, y: depth }),
  "bottom-right": (_, { width, depth }) => ({ x: width, y: depth }),
};

/** The names that a script may use for a place in the field. */
export const LANDMARK_NAMES: readonly string[] = Object.keys(LANDMARKS);

/** Finds a destination when an action starts. */
export function locatorOf(destination: Destination, actor: FieldActor): () => Readonly<Point> {
  if (typeof destination === "string") {
    return () => LANDMARKS[destination](actor, actor.context.rules as unknown as FieldRules);
  }
  const point = { x: destination[0], y: destination[1] };
  return () => point;
}
