import assert from "node:assert/strict";
import { execute, scratch, skirmish, skirmishCommand } from "../support/cli.ts";
import { assertSnapshot } from "../support/snapshot.ts";

for (
  const [name, words] of Object.entries({
    help: ["--help"],
    run_help: ["run", "--help"],
    list: ["list"],
    list_river_agents: ["list", "agents", "--arena", "river"],
    list_river_rules: ["list", "rules", "--arena", "river"],
  })
) {
  Deno.test(`skirmish ${words.join(" ")} prints what it did before`, async () => {
    const { code, stdout, stderr } = await skirmish(words);
    assert.deepEqual({ code, stderr }, { code: 0, stderr: "" });
    assertSnapshot(name, stdout);
  });
}

Deno.test("list --json gives each arena's agents with their options", async () => {
  using folder = scratch();
  const { arenas: [dungeon] } = await folder.json(["list", "--arena", "dungeon"]);
  assert.equal(dungeon.agents.find(({ name }) => name === "ambush").options.lead.default, 3);
  assert.equal(dungeon.rules.baseSpeed.default, 2.1);
});

Deno.test("a mistyped command, flag or value exits 2 and says what was meant", async () => {
  for (
    const [words, message] of [
      [["rnu"], /Did you mean run/],
      [["run", "--round", "5"], /Did you mean --rounds/],
      [["run", "--rounds", "0"], /whole number of at least 1/],
      [["run", "--grant", "network"], /Choose from net, write/],
      [["list", "agnets"], /Allowed choices are arenas, agents/],
    ]
  ) {
    const { code, stdout, stderr } = await skirmish(words);
    assert.deepEqual({ code, stdout }, { code: 2, stdout: "" });
    assert.match(stderr, message);
  }
});

Deno.test("--help loads no library but Commander", async () => {
  const { stdout } = await execute([Deno.execPath(), "info", "--json", skirmishCommand.at(-1)]);
  const { roots, modules } = JSON.parse(stdout);
  const loaded = new Set(roots);
  for (const specifier of loaded) {
    const { dependencies = [] } = modules.find((module) => module.specifier === specifier) ?? {};
    for (const { code, isDynamic } of dependencies) {
      if (code && !isDynamic) loaded.add(code.specifier);
    }
  }
  const libraries = [...loaded].filter((specifier) => specifier.startsWith("npm:"));
  assert.deepEqual(libraries.map((library) => /commander/.test(library)), [true]);
});
