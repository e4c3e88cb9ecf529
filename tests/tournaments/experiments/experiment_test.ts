import assert from "node:assert/strict";
import { openExperiment, planExperiment } from "../../../tournaments/experiments/experiment.ts";
import { scratch } from "../../support/cli.ts";
import { against, OTHER_MAP, PLUG_IN, SCRIPT, SMALL_MAP } from "./fixtures.ts";

const keysOf = (plan) => plan.matchups.map(({ key }) => key);
const namesOf = (plan) => plan.entrants.map(({ name }) => name);
const agentsOf = ({ seats }) => seats.map(({ agent }) => agent);
const monstersOf = ({ recipe }) => recipe.lineups[1].members;
const leadsOf = (matchup) => monstersOf(matchup).flatMap(({ options }) => options.lead ?? []);

Deno.test("every combination of entrants and varied values is a matchup", async () => {
  const vary = { level: [1, 3], swords: [true, false] };
  const plan = await planExperiment(against(["tracer", "ambush"], { vary, rules: { lives: 1 } }));
  const seen = plan.matchups.map(({ entrants, recipe: { rules }, derived }) =>
    [entrants.monsters, rules.level, rules.swords, rules.lives, derived.speed].join()
  );
  const wanted = ["1,true,1,2.4", "1,false,1,2.4", "3,true,1,3", "3,false,1,3"];
  assert.deepEqual(seen, ["tracer", "ambush"].flatMap((name) => wanted.map((w) => `${name},${w}`)));
  assert.deepEqual(plan.matchups[1].vary, { level: 1, swords: false });
  assert.equal(new Set(keysOf(plan)).size, 8);
});

Deno.test("teams are dealt in turn, and any entrant can be a member", async () => {
  using folder = scratch({ "flank.ts": PLUG_IN, "lurk.yaml": SCRIPT });
  const far = { agent: "ambush", options: { lead: 5 } };
  const plan = await planExperiment(
    against(["tracer + pincer", "classic", {
      name: "mixed",
      team: ["./flank.ts", "lurk.yaml", far],
    }]),
    { folder: folder.path },
  );
  assert.deepEqual(namesOf(plan), ["wanderer", "tracer+pincer", "classic", "mixed"]);
  assert.deepEqual(plan.matchups.map((matchup) => agentsOf(matchup).slice(1)), [
    ["tracer", "pincer", "tracer", "pincer"],
    ["tracer", "ambush", "pincer", "random"],
    ["drifter", "lurk", "ambush", "drifter"],
  ]);
  assert.deepEqual(leadsOf(plan.matchups[2]), [5]);
  assert.deepEqual(plan.entrants[3].marks, ["free moves"]);
});

Deno.test("a varied option reaches every member that does not set it itself", async () => {
  const monsters = ["classic", "tracer", { agent: "ambush", options: { lead: 5 } }];
  for (const key of ["lead", "ambush.lead", "monsters.lead"]) {
    const plan = await planExperiment(against(monsters, { vary: { [key]: [1, 2] } }));
    assert.deepEqual(plan.matchups.map(leadsOf), [[1], [2], [], [], [5], [5]]);
    assert.equal(new Set(keysOf(plan)).size, 4);
    assert.equal(plan.entrants[3].name, "ambush(lead=5)");
  }
  const named = { name: "far", agent: "ambush", options: { lead: 5 } };
  const plan = await planExperiment(against(["ambush", named], { vary: { "far.lead": [7] } }));
  assert.deepEqual(plan.matchups.map(leadsOf), [[3], [7]]);
});

Deno.test("a key follows what decides the results, and no name, path or order", async () => {
  const files = { "a.lay": SMALL_MAP, "bot.ts": PLUG_IN, "lurk.yaml": SCRIPT };
  const keyOf = async (changes = {}, edits = {}) => {
    using folder = scratch({ ...files, "copy.txt": SMALL_MAP, ...edits });
    const experiment = against(["./bot.ts+./lurk.yaml"], { rules: { map: "a.lay", lives: 2 } });
    const plan = await planExperiment({ ...experiment, ...changes }, { folder: folder.path });
    return plan.matchups[0].key;
  };
  const key = await keyOf();
  assert.equal(await keyOf({ rounds: 5, rules: { level: 1, lives: 2, map: "copy.txt" } }), key);
  assert.equal(await keyOf(against([{ name: "x", team: ["bot.ts", "lurk.yaml"] }])), key);
  const others = [
    await keyOf({ seed: 2 }),
    await keyOf({ limits: { faults: 1 } }),
    await keyOf({ vary: { lives: [3] } }),
    await keyOf({ vary: { whim: [2] } }),
    await keyOf({}, { "a.lay": OTHER_MAP }),
    await keyOf({}, { "bot.ts": `${PLUG_IN}// edited` }),
    await keyOf({}, { "lurk.yaml": SCRIPT.replace("hero", "top-left") }),
  ];
  assert.equal(new Set([key, ...others]).size, 1 + others.length);
});

Deno.test("remarks name the entrants that they are about", async () => {
  using folder = scratch({ "a.lay": SMALL_MAP });
  const monsters = ["tracer", "pincer", "tracer+ambush+random"];
  const plan = await planExperiment(against(monsters), { map: folder.file("a.lay") });
  assert.equal(plan.remarks.length, 2);
  assert.match(plan.remarks[0], /^pincer: .*partner/);
  assert.match(plan.remarks[1], /^tracer\+ambush\+random: .*random does not play/);
  assert.deepEqual(plan.sources.map(({ text }) => text), [SMALL_MAP]);
});

Deno.test("stages are matchups by level, and in a campaign one matchup holds them all", async () => {
  const stages = [{ map: "cellar", target: 0.9 }, { map: "crypt", rules: { swords: false } }];
  const rulesOf = ({ map, level, swords }) => [map, level, swords];
  const wanted = [["cellar", 1, true], ["crypt", 2, false]];
  const apart = await planExperiment(against(["classic"], { stages }));
  assert.deepEqual(apart.vary, { level: [1, 2] });
  assert.deepEqual(apart.matchups.map(({ recipe }) => rulesOf(recipe.rules)), wanted);
  const whole = await planExperiment(against(["classic"], { stages, campaign: true }));
  assert.deepEqual(whole.matchups.map(({ recipe }) => recipe.stages.map(rulesOf)), [wanted]);
  assert.equal(Object.keys(whole.arena.metrics).at(-1), "stagesPassed");
});

Deno.test("a round robin has each pair in both seatings, and variants only where asked", async () => {
  const players = ["blaze", "swarm", "blight"].map((deck) => ({ agent: "greedy", deck }));
  const variants = ["greedy/blaze", "greedy/swarm"];
  const plan = await planExperiment({ arena: "cards", entrants: { players }, variants });
  assert.deepEqual(
    plan.matchups.map(({ recipe }) =>
      recipe.lineups.map((l) => l.members[0].equipment.deck).join()
    ),
    ["blaze,swarm", "blaze,blight", "swarm,blaze", "swarm,blight", "blight,blaze", "blight,swarm"],
  );
  assert.deepEqual(new Set(plan.variants.map(({ base }) => base)), new Set([0, 2]));
  const keys = [...plan.matchups, ...plan.variants].map(({ key }) => key);
  assert.equal(new Set(keys).size, keys.length);
});

Deno.test("vary reaches a rule that only a file has", async () => {
  const vary = { "Ember Imp.cost": [1, 4] };
  const plan = await planExperiment({ arena: "cards", entrants: { players: "greedy" }, vary });
  assert.deepEqual(plan.matchups.map(({ recipe }) => recipe.rules["Ember Imp.cost"]), [1, 4]);
});

Deno.test("weights become shares of an audience", async () => {
  const hero = [{ agent: "wanderer", weight: 3 }, { agent: "mcts", weight: 1 }];
  const plan = await planExperiment({ entrants: { hero, monsters: "tracer" } });
  assert.deepEqual(plan.entrants.map(({ weight }) => weight), [0.75, 0.25, undefined]);
});

Deno.test("one ranking is for the side that it fits, and the other side gets its opposite", async () => {
  const rankOf = async (rank) =>
    (await planExperiment(against(["tracer", "ambush"], { rank }))).rank;
  assert.deepEqual(await rankOf({ metric: "time", better: "lower" }), {
    hero: { metric: "time", better: "higher" },
    monsters: { metric: "time", better: "lower" },
  });
  const hero = { metric: "score", better: "higher" };
  assert.deepEqual(await rankOf({ hero }), { ...await rankOf(undefined), hero });
});

Deno.test("options change an experiment, and its command says how", async () => {
  using folder = scratch({ "deep/e.json": against(["tracer"], { seed: 4 }), "bot.ts": PLUG_IN });
  const agent = [folder.file("bot.ts"), "hero=mcts"];
  const plan = await planExperiment(folder.file("deep/e.json"), { agent, rounds: 7, map: "crypt" });
  assert.deepEqual(plan.experiment, {
    entrants: { hero: ["wanderer", "mcts"], monsters: ["tracer", "../bot.ts"] },
    seed: 4,
    arena: "dungeon",
    rounds: 7,
    rules: { map: "crypt" },
  });
  const flags = ["--map", "crypt", "--agent", agent[0], "--agent", agent[1], "--rounds", "7"];
  assert.deepEqual(plan.command.slice(3), flags);
});

Deno.test("a derived matchup is the one that the experiment with those values has", async () => {
  using folder = scratch({
    "a.lay": SMALL_MAP,
    "lurk.yaml": SCRIPT,
    "saved/far.yaml": { agent: "ambush", options: { lead: 6 } },
  });
  const written = against(["tracer+./lurk.yaml+saved/far.yaml"], {
    stages: [{ map: "a.lay" }, { map: "crypt", rules: { baseSpeed: 1 } }],
  });
  await using experiment = await openExperiment(written, { folder: folder.path });
  const [, base] = experiment.plan.matchups;
  assert.equal(experiment.settingOf("lead", base).value, 6);

  const set = { baseSpeed: 3, lead: 2, "lurk.pause": 4 };
  const derived = await experiment.derive(base, { set });
  assert.equal(derived.derived.speed, 3.6);
  const elsewhere = folder.file("out/put");
  const again = await planExperiment(experiment.withValues(set, elsewhere), { folder: elsewhere });
  assert.equal(again.matchups[1].key, derived.key);

  const swapped = await experiment.derive(derived, { entrants: { hero: "mcts" } });
  assert.deepEqual([agentsOf(swapped)[0], leadsOf(swapped)], ["mcts", [2]]);
});

Deno.test("an experiment is the same however it is saved", async () => {
  const clean = "rounds: 5\nentrants:\n  hero: [wanderer]\n  monsters: [classic]\n";
  const saved = {
    "clean.yaml": clean,
    "windows.txt": `\ufeff${clean.replaceAll("\n", " \r\n")}`,
    "marked.yml": `---\n# Title\n\n${clean}rules:\n  # lives: 1\n---\n`,
    "lone.yaml": clean.replaceAll(/[[\]]/g, ""),
    "tabs.json": JSON.stringify(against(["classic"], { rounds: 5 }), null, "\t"),
  };
  using folder = scratch(saved);
  const wanted = await planExperiment(against(["classic"]));
  for (const name of Object.keys(saved)) {
    const plan = await planExperiment(folder.file(name));
    assert.deepEqual([plan.rounds, plan.matchups], [5, wanted.matchups], name);
  }
});
