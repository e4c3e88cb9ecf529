// Writes the JSON Schemas in this folder from the schemas that check users' files.
import { BUILT_IN_KITS } from "../agents/catalog.ts";
import { scriptSchema } from "../agents/scripted/schema.ts";
import { cardListSchema } from "../arenas/cards/files/card_list.ts";
import type { JsonObject } from "../arenas/json.ts";
import { experimentJsonSchema, jsonSchemaOf } from "../tournaments/experiments/json_schema.ts";
import { listArenas } from "../tournaments/experiments/listing.ts";

/** Each schema, by its file's name. */
export async function makeSchemas(): Promise<Record<string, JsonObject>> {
  const schemas: Record<string, JsonObject> = {
    "experiment.json": experimentJsonSchema(await listArenas()),
    "card-list.json": jsonSchemaOf(cardListSchema, "A Skirmish card list"),
  };
  for (const [name, load] of Object.entries(BUILT_IN_KITS)) {
    const kit = await load();
    if (!kit.dialect) continue;
    schemas[`script-${name}.json`] = jsonSchemaOf(scriptSchema(kit), `A script for the ${name}`);
  }
  return schemas;
}

if (import.meta.main) {
  for (const [name, schema] of Object.entries(await makeSchemas())) {
    await Deno.writeTextFile(
      new URL(name, import.meta.url),
      `${JSON.stringify(schema, null, 2)}\n`,
    );
  }
}
