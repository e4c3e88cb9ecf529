import { printable } from "../../arenas/files/nearest.ts";
import { expectation } from "../../arenas/files/values.ts";
import type { Declarations, Listing } from "../../tournaments/experiments/listing.ts";
import { paragraph, styled, terminalOf, type TerminalOptions } from "./text.ts";

/** A part of a listing. */
export type Topic = "arenas" | "agents" | "rules" | "maps" | "metrics";

/** A name, and what is said about it. */
type Line = readonly [name: string, text: string];

const TOPICS: Readonly<Record<Topic, (arena: Listing) => Line[]>> = {
  arenas: ({ sides, agents }) =>
    sides.map(({ name }) => [
      name,
      agents.filter(({ side = name }) => side === name).map((agent) => agent.name).join(", "),
    ]),
  agents: ({ sides, agents }) => [
    ...agents.flatMap(({ name, side = "any side", description, options }): Line[] => [
      [name, `(${side}) ${description}`],
      ...settingLines(options, "  "),
    ]),
    ...sides.flatMap(({ equipment }) => settingLines(equipment)),
  ],
  rules: ({ rules }) => settingLines(rules),
  maps: ({ rules, sides }) =>
    [rules, ...sides.map(({ equipment }) => equipment)].flatMap(Object.entries)
      .flatMap(([name, { builtIn }]): Line[] => builtIn ? [[name, builtIn.join(", ")]] : []),
  metrics: ({ metrics }) =>
    Object.entries(metrics).map(([name, { description, unit }]) => [
      name,
      unit ? `${description} (${unit})` : description,
    ]),
};

/** What `skirmish list` prints. With no topic, the arenas and a pointer to the other topics. */
export function listingText(
  arenas: readonly Listing[],
  topic?: Topic,
  options?: TerminalOptions,
): string {
  const { color, width } = terminalOf(options);
  const sections = arenas.flatMap((arena) => {
    const lines = TOPICS[topic ?? "arenas"](arena);
    const gutter = Math.max(...lines.map(([name]) => name.length));
    const body = lines
      .map(([name, text]) => paragraph(text, width, `  ${printable(name).padEnd(gutter)}  `));
    const heading = styled(paragraph(`${arena.name}: ${arena.description}`, width), "bold", color);
    return lines.length > 0 ? [[heading, ...body].join("\n")] : [];
  });
  if (topic === undefined) {
    sections.push('"skirmish list agents", "rules", "maps" and "metrics" say more.');
  }
  return sections.join("\n\n") || `There are no ${topic} here.`;
}

function settingLines(settings: Declarations, indent: string = ""): Line[] {
  return Object.entries(settings).map(([name, setting]) => {
    const value = Array.isArray(setting.default)
      ? `[${setting.default.join(", ")}]`
      : String(setting.default);
    const takes = setting.type === "file" && setting.builtIn.length > 0
      ? `${setting.builtIn.join(", ")} or a path`
      : expectation(setting);
    const unit = "unit" in setting ? `, in ${setting.unit}` : "";
    return [`${indent}${name}: ${value}`, `${setting.description} (${takes}${unit})`];
  });
}
