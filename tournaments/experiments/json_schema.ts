import { z } from "zod";
import { DEFAULT_ARENA } from "../../agents/catalog.ts";
import type { Declaration } from "../../arenas/files/values.ts";
import type { JsonObject } from "../../arenas/json.ts";
import type { Listing } from "./listing.ts";
import { experimentSchema } from "./schema.ts";

/** A zod schema as JSON Schema, in the draft that editors know best. */
export function jsonSchemaOf(schema: z.ZodType, title: string): JsonObject {
  const options = { target: "draft-7", io: "input", reused: "ref" } as const;
  return { title, ...z.toJSONSchema(schema, options) as object };
}

/** The JSON Schema of experiments, with the names that each of these arenas declares. */
export function experimentJsonSchema(arenas: readonly Listing[]): JsonObject {
  const allOf = arenas.map((arena) => ({
    if: {
      properties: { arena: { const: arena.name } },
      required: arena.name === DEFAULT_ARENA ? [] : ["arena"],
    },
    then: { properties: namesIn(arena) },
  }));
  const arena = { examples: arenas.map(({ name }) => name) };
  return {
    ...jsonSchemaOf(experimentSchema, "A Skirmish experiment"),
    allOf: [{ properties: { arena } }, ...allOf],
  };
}

/** Keys beyond those listed stay allowed, since plug-ins, scripts and card lists bring their own. */
function namesIn({ rules, sides, agents }: Listing): JsonObject {
  const each = (schemaOf: (setting: Declaration) => JsonObject): JsonObject => ({
    properties: Object.fromEntries(
      Object.entries(rules).map(([name, setting]) => [
        name,
        { description: setting.description, ...schemaOf(setting) },
      ]),
    ),
  });
  const lists = sides.map(({ name }) => {
    const examples = agents.filter(({ side = name }) => side === name).map((agent) => agent.name);
    return [name, { examples, items: { examples, properties: { agent: { examples } } } }];
  });
  return {
    entrants: { properties: Object.fromEntries(lists), additionalProperties: false },
    rules: each((setting) => ({ default: setting.default, ...valuesOf(setting) })),
    vary: each((setting) => ({ items: valuesOf(setting) })),
  };
}

function valuesOf(setting: Declaration): JsonObject {
  switch (setting.type) {
    case "number": {
      const type = setting.integer ? "integer" : "number";
      return { type, minimum: setting.min, maximum: setting.max };
    }
    case "range": {
      const end = { type: "number", minimum: setting.min, maximum: setting.max };
      return { anyOf: [end, { type: "array", items: end, minItems: 2, maxItems: 2 }] };
    }
    case "boolean":
      return { type: "boolean" };
    case "choice":
      return { enum: setting.choices };
    case "file":
      return { type: "string", examples: setting.builtIn };
  }
}
