export const SMALL_MAP = "%%%%%%%\n%P...G%\n%.%%%.%\n%....G%\n%%%%%%%\n";
export const OTHER_MAP = SMALL_MAP.replace("P.", "Po");

export const SCRIPT = "options: { pause: 1 }\nactions:\n  - idle: $pause\n  - move: hero\n";

export const PLUG_IN = `export default {
  name: "drifter",
  arena: "dungeon",
  side: "monsters",
  options: { whim: { type: "number", default: 1, description: "" } },
  create: ({ random }) => ({ act: (view) => random.pick(view.legal) }),
};`;

/** A dungeon experiment with these monsters. */
export function against(monsters, rest = {}) {
  return { entrants: { hero: ["wanderer"], monsters }, ...rest };
}
