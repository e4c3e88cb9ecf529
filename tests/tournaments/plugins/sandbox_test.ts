import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { planExperiment, runPlan } from "skirmish";
import { checkDeclarations } from "../../../tournaments/plugins/declarations.ts";
import { GuestProcess } from "../../../tournaments/plugins/guest_process.ts";
import { locatePlugin } from "../../../tournaments/plugins/locate.ts";
import { Sandbox } from "../../../tournaments/plugins/sandbox.ts";
import { BUILT_IN_KITS } from "../../../agents/catalog.ts";
import tightrope from "../../../examples/arenas/tightrope.ts";
import { scratch } from "../../support/cli.ts";
import { quickPlan, rowsOf } from "../../support/runs.ts";

const AGENT = "export default { name: 'probe', create() {} };";

async function described(folder, name, { grants, files } = {}) {
  await using sandbox = new Sandbox(grants);
  return await sandbox.agent(await locatePlugin(folder.file(name), { files }));
}

Deno.test("a plug-in has no network, writes, programs or unhashed files unless granted", async () => {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  using folder = scratch({
    "listed.txt": "yes",
    "unlisted.txt": "no",
    "probe.ts": `const here = (name) => new URL(name, import.meta.url);
      const attempts = {
        net: () => Deno.connect({ hostname: "127.0.0.1", port: ${listener.addr.port} }),
        write: () => Deno.writeTextFile(here("written.txt"), ""),
        run: () => new Deno.Command(${JSON.stringify(Deno.execPath())}, { args: ["-V"] }).output(),
        read: () => Deno.readTextFile(here("unlisted.txt")),
        env: () => Deno.env.get("PATH").length,
        listed: () => Deno.readTextFile(here("listed.txt")),
      };
      const allowed = [];
      for (const [name, attempt] of Object.entries(attempts)) {
        await Promise.try(attempt).then(() => allowed.push(name), () => {});
      }
      export default { name: allowed.join(), create() {} };`,
  });
  const files = [folder.file("listed.txt")];
  assert.equal(
    (await described(folder, "probe.ts", { files, grants: { exec: true } })).name,
    "listed",
  );
  assert.equal(existsSync(folder.file("written.txt")), false);
  const grants = { plugins: ["net", "write", "run", "read", "env"] };
  const all = await described(folder, "probe.ts", { files, grants });
  assert.equal(all.name, "net,write,run,read,env,listed");
});

Deno.test("a plug-in that cannot load is an input error that says where and why", async () => {
  using folder = scratch({
    "throws.ts": `\nnull.length;\n${AGENT}`,
    "exits.ts": `console.error("no licence"); Deno.exit(7);\n${AGENT}`,
    "writes.ts": `Deno.writeTextFileSync("log.txt", "");\n${AGENT}`,
    "typo.ts": `import { steerTowards } from "skirmish";\nsteerTowards;`,
    "empty.js": "export const agent = {};",
    "verbs.js": "export default [];",
  });
  const refuses = (name, message) =>
    assert.rejects(described(folder, name), { name: "InputError", message });
  await refuses("throws.ts", /throws\.ts:2:6: it failed to load: TypeError/);
  await refuses("exits.ts", /exits\.ts: its process exited with code 7\n {2}no licence/);
  await refuses("writes.ts", /writes\.ts:1:6: .*only with --grant write/);
  await refuses("typo.ts", /typo\.ts:1:\d+: .*an export named 'steerTowards'$/);
  await refuses("empty.js", /empty\.js: its default export must be an agent/);
  await refuses("verbs.js", /is a list of verbs, where an agent is needed/);
});

Deno.test("a stand-in has a class's declarations, and reads files in the sandbox", async () => {
  using folder = scratch({
    "agent.ts": `class Agent {
        name = "classy";
        self = this;
        options = { book: { type: "file", default: "none", builtIn: ["none"],
          read: ({ text }) => [text.length, Deno.pid] } };
        create() {}
      }
      export default new Agent();`,
  });
  await using sandbox = new Sandbox();
  const agent = await sandbox.agent(await locatePlugin(folder.file("agent.ts")));
  const [length, pid] = await agent.options.book.read({ name: "book", text: "four" });
  assert.deepEqual([agent.name, length], ["classy", 4]);
  assert.notEqual(pid, Deno.pid);
});

Deno.test("a wrong declaration is named, and every built-in one passes", async () => {
  const create = () => {};
  const refuses = (plugin, message) =>
    assert.throws(() => checkDeclarations(plugin, "my.ts"), { name: "InputError", message });
  const arenaWith = (changes) => ({ kit: { arena: { ...tightrope, ...changes }, agents: [] } });
  refuses({ agent: { create } }, 'my.ts: "name" is missing');
  refuses({ agent: { name: "a", act: create } }, 'my.ts: "create" must be a function');
  refuses({ agent: { name: "a", create, options: { lead: 3 } } }, /declared as \{ type: "number"/);
  const lead = { type: "number", default: -1, min: 0 };
  refuses({ agent: { name: "a", create, options: { lead } } }, /default of option "lead" must be/);
  refuses(arenaWith({ player: "waker" }), /unknown side "waker"\n {2}Did you mean "walker"/);
  refuses(arenaWith({ presentation: { timeout: "late" } }), /unknown metric "late"/);
  refuses(arenaWith({ roundRobin: "players" }), /a round robin needs two sides/);
  for (const load of Object.values(BUILT_IN_KITS)) {
    const kit = await load();
    assert.equal(checkDeclarations({ kit }, "built in").kit.arena.name, kit.arena.name);
  }
});

Deno.test("a plug-in copy of tracer plays the built-in's rounds, and so does a plug-in verb", async () => {
  const steer = "steerToward(view, view.hero.x, view.hero.y)";
  using folder = scratch({
    "copy.ts": `import { steerToward } from "skirmish";
      export default { name: "copy", create: () => ({ act: (view) => ${steer} }) };`,
    "verbs.ts": `import { defineVerb, steerToward } from "skirmish";
      export default [defineVerb({ name: "hunt", create: (_values, actor) => ({
        start() {},
        update() { const { view } = actor; actor.choose(${steer}); return false; },
      }) })];`,
    "hunter.yaml": "verbs: ./verbs.ts\nactions: [hunt]",
  });
  const monsters = ["tracer", "./copy.ts", "./hunter.yaml"];
  using run = await runPlan(await quickPlan({ monsters, rounds: 50 }, { folder: folder.path }));
  const [builtIn, ...others] = run.plan.matchups.map((matchup) => rowsOf(run, matchup));
  assert.ok(new Set(builtIn.map(String)).size > 40);
  assert.deepEqual(others, [builtIn, builtIn]);
});

Deno.test("an arena that throws as it is set up is an input error with the place", async () => {
  using folder = scratch({
    "arena.ts": Deno.readTextFileSync(
      new URL("../../../examples/arenas/tightrope.ts", import.meta.url),
    )
      .replace("new Crossing(rules),", "rules.missing.length,"),
  });
  await assert.rejects(planExperiment({ arena: "./arena.ts" }, { folder: folder.path }), {
    name: "InputError",
    message: /arena\.ts:\d+:\d+: it threw TypeError/,
  });
});

Deno.test("a plug-in loads from a folder with any name", async () => {
  using folder = scratch({ "Ito, K. %41 #1 é/agent.ts": AGENT });
  assert.equal((await described(folder, "Ito, K. %41 #1 é/agent.ts")).name, "probe");
});

Deno.test("a guest that dies before it reads its request is an error, not a hang", async () => {
  await using guest = new GuestProcess(["--no-such-flag"]);
  await assert.rejects(guest.ask({ args: [] }, 60), /exited with code 1\n.*no-such-flag/);
});

Deno.test("an agent that makes no player is an error before any round", async () => {
  using folder = scratch({ "late.js": "export default { name: 'late', async create() {} };" });
  await assert.rejects(quickPlan({ monsters: ["./late.js"] }, { folder: folder.path }), {
    name: "InputError",
    message: /late\.js: "create" must return an object with an "act" method\n.*cannot be async/,
  });
});
