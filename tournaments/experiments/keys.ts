import { createHash } from "node:crypto";
import type { Recipe } from "../plan.ts";
import { referencesIn, relocated } from "../plugins/references.ts";

/** A value whose text is longer than this stands in its parent as its hash. */
const LONGEST_INLINE = 256;

/** Matchups share their maps and scripts, so each is written out and hashed only once. */
const written = new WeakMap<object, string>();

/** A hash of all that decides a recipe's results, and of nothing else. */
export function keyOf(recipe: Recipe, arenaVersion: number): string {
  const { arena, lineups } = recipe;
  const located = { arena, lineups };
  const portable = referencesIn(located).length > 0 ? relocated(located, () => "") : located;
  return hash(canonical({ ...recipe, ...portable, arenaVersion }));
}

function canonical(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const known = written.get(value);
  if (known !== undefined) return known;
  const whole = Array.isArray(value) ? `[${value.map(canonical)}]` : `{${
    Object.entries(value)
      .filter(([, item]) => item !== undefined)
      .map(([name, item]) => `${JSON.stringify(name)}:${canonical(item)}`)
      .sort()
  }}`;
  if (whole.length <= LONGEST_INLINE) return whole;
  written.set(value, `#${hash(whole)}`);
  return written.get(value)!;
}

function hash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}
