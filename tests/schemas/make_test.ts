import assert from "node:assert/strict";
import { join } from "node:path";
import { Ajv } from "ajv";
import { parse } from "yaml";
import { BUILT_IN_KITS } from "../../agents/catalog.ts";
import { makeSchemas } from "../../schemas/make.ts";
import { root } from "../support/cli.ts";
import { samplesIn } from "../support/samples.ts";

const published = (name) => JSON.parse(Deno.readTextFileSync(join(root, "schemas", name)));
const validatorOf = (name) => new Ajv({ strict: false }).compile(published(name));

Deno.test("the published schemas are fresh, or else `deno task schemas` is due", async () => {
  for (const [name, schema] of Object.entries(await makeSchemas())) {
    assert.ok(JSON.stringify(published(name)) === JSON.stringify(schema), `${name} is stale`);
  }
});

Deno.test("an outside validator accepts sound experiments, and refuses broken ones", async () => {
  const accepts = validatorOf("experiment.json");
  const kits = await Promise.all(Object.values(BUILT_IN_KITS).map((load) => load()));
  const documented = samplesIn("docs/experiments.md").filter(({ language }) => language === "yaml");
  for (
    const sound of [
      ...kits.map((kit) => kit.tournament),
      ...documented.map(({ code }) => parse(code)),
    ]
  ) {
    assert.ok(accepts(sound), JSON.stringify(accepts.errors));
  }
  const broken = [
    { round: 1 },
    { rounds: 0 },
    { rules: { lives: 1.5 } },
    { vary: { swords: ["yes"] } },
    { arena: "river", entrants: { hero: ["solver"] } },
  ];
  assert.deepEqual(broken.filter((experiment) => accepts(experiment)), []);
});

Deno.test("an outside validator accepts each arena's starter script, but no unknown verb", async () => {
  for (const [name, load] of Object.entries(BUILT_IN_KITS)) {
    const { dialect } = await load();
    if (!dialect) continue;
    const accepts = validatorOf(`script-${name}.json`);
    assert.ok(accepts(parse(dialect.starter)), JSON.stringify(accepts.errors));
    assert.ok(!accepts({ actions: [{ teleport: 1 }] }));
  }
});
