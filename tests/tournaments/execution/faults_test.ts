import assert from "node:assert/strict";
import { replayRound } from "../../../tournaments/execution/replay.ts";
import { planExperiment } from "../../../tournaments/experiments/experiment.ts";
import { runPlan } from "../../../tournaments/run.ts";
import { readTrack } from "../../../tournaments/tracks/track.ts";
import { scratch } from "../../support/cli.ts";
import { python } from "../../support/needs.ts";
import { monsterSource, plainRows, quickPlan, rowsOf } from "../../support/runs.ts";

// Every faulty monster misbehaves at the same draws, so the one that throws tells when all should.
const WHEN = "if (random.chance(0.02))";
const HOARD = "const hoard = [];";
const MISCHIEF = {
  throws: ["throw", 'throw new TypeError("oops")'],
  cheats: ["illegal", 'return "left"'],
  hangs: ["timeout", "for (;;);"],
  stalls: ["timeout", "return new Promise(() => {})"],
  exits: ["exit", "Deno.exit(3)"],
  hoards: ["memory", "for (;;) hoard.push(new Array(1e6).fill(0.5))"],
  floods: ["memory", "for (;;) hoard.push(new Uint8Array(1e7).fill(1))"],
};

const team = (name, member) => ({ name, team: ["tracer", "./sound.ts", member, "ambush"] });
const facts = (run, matchup) => run.faults(matchup).map(({ round, seat }) => ({ round, seat }));

Deno.test("every kind of fault is laid at the right seat, and harms nobody else", async (test) => {
  using folder = scratch({
    "sound.ts": monsterSource("sound", ""),
    "logs.ts": monsterSource("logs", 'console.log("x".repeat(2000)); console.error("a note")'),
  });
  for (const [name, [, mischief]] of Object.entries(MISCHIEF)) {
    folder.write(`${name}.ts`, monsterSource(name, `${WHEN} ${mischief}`, HOARD));
  }
  // Memory is filled slowly on a busy machine, so those agents are given the time to run out of it.
  const planned = (names, move) =>
    quickPlan({
      rounds: 150,
      limits: { move, memory: 200, faults: 2 },
      monsters: ["classic", ...names.map((name) => team(name, `./${name}.ts`))],
    }, { folder: folder.path });
  const notices = [];
  using run = await runPlan(await planned(["logs", "throws", "cheats", "hangs", "stalls"], 0.7));
  using greedy = await runPlan(await planned(["logs", "exits", "hoards", "floods"], 20), {
    onNotice: (text) => notices.push(text),
  });
  const find = (run, name) => run.plan.matchups.find(({ entrants }) => entrants.monsters === name);

  const model = await plainRows(find(run, "throws"), 0, 150);
  const expected = model.filter((row) => !Array.isArray(row)).slice(0, 2);
  const last = expected[1].round;
  assert.ok(expected[0].round > 0 && last < 149);
  const names = Object.keys(run.plan.arena.metrics);
  const outcomes = { cleared: 1, caught: 0, timedOut: 0 };
  const loss = [...names.map((name) => outcomes[name] ?? NaN), 1, 0];

  for (const [name, [kind]] of Object.entries(MISCHIEF)) {
    await test.step(`an agent that ${name}`, async () => {
      const its = find(run, name) ? run : greedy;
      const matchup = find(its, name);
      assert.deepEqual(facts(its, matchup), expected);
      assert.equal(matchup.seats[expected[0].seat].agent, name);
      assert.deepEqual(its.faults(matchup).map((fault) => fault.kind), [kind, kind]);
      assert.deepEqual(its.withdrawal(matchup), { side: 1, round: last });
      const rows = model.map((row, round) => Array.isArray(row) && round < last ? row : loss);
      assert.deepEqual(rowsOf(its, matchup), rows);
      assert.ok(readTrack(its.track(matchup, expected[0].round))[0].drawing);
      if (["throws", "exits", "hangs"].includes(name)) {
        const { fault } = await replayRound(its, matchup, last);
        assert.partialDeepStrictEqual(fault, { ...expected[1], kind });
      }
    });
  }

  await test.step("a throw keeps its message and its place", () => {
    const [{ cause, detail }] = run.faults(find(run, "throws"));
    assert.equal(cause, "threw TypeError: oops");
    assert.match(detail, /^at \S+ \(throws\.ts:4:\d+\)$/);
  });

  await test.step("sound matchups are as they are without the others", async () => {
    const classic = find(run, "classic");
    assert.deepEqual(rowsOf(run, classic), await plainRows(classic, 0, 150));
    assert.deepEqual(run.faults(find(run, "logs")), []);
    assert.equal(run.read(find(run, "logs"), 0, 150).forfeits, undefined);
    assert.ok(notices.includes("Agents print more, which is not shown.") && notices.length === 42);
  });
});

Deno.test("a withdrawal comes at the same round for any workers and batch size", async () => {
  using folder = scratch({ "throws.ts": monsterSource("throws", `${WHEN} throw 7`) });
  const plan = await quickPlan({ monsters: ["./throws.ts"] }, { folder: folder.path });
  const [matchup] = plan.matchups;
  using one = await runPlan(plan, { workers: 1 });
  using many = await runPlan(plan, { workers: 4, batchSize: 9 });
  assert.equal(one.faults(matchup).length, 3);
  assert.deepEqual(many.faults(matchup), one.faults(matchup));
  assert.deepEqual(many.tracked(matchup), one.tracked(matchup));
  assert.equal(many.digest(), one.digest());
  await assert.rejects(replayRound(one, matchup, 599), /forfeited, and never played/);
});

Deno.test("memory that runs out in a sound agent's turn is laid at the one that leaked", async () => {
  using folder = scratch({
    "leaks.ts": monsterSource("leaks", "hoard.push(new Uint8Array(2e7).fill(1))", HOARD),
    "sound.ts": monsterSource(
      "sound",
      "for (const end = Date.now() + 15; Date.now() < end;);",
    ),
  });
  const monsters = [team("leaky", "./leaks.ts")];
  const changes = { rounds: 30, monsters, limits: { memory: 200, faults: 1, move: 20 } };
  using run = await runPlan(await quickPlan(changes, { folder: folder.path }), { workers: 1 });
  const [matchup] = run.plan.matchups;
  const [{ kind, seat }] = run.faults(matchup);
  assert.deepEqual([kind, matchup.seats[seat].agent], ["memory", "leaks"]);
});

Deno.test("slow rounds and a slow start are no fault while each move is in time", async () => {
  const rest = (milliseconds) =>
    `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${milliseconds})`;
  const source = `let isLoaded = false;
export default {
  name: "slow", arena: "dungeon", side: "hero",
  create() {
    if (!isLoaded) ${rest(600)};
    isLoaded = true;
    let moves = 0;
    return { act(view) { if (moves++ < 8) ${rest(100)}; return view.legal[0]; } };
  },
};`;
  using folder = scratch({ "slow.ts": source });
  const changes = { rounds: 2, hero: ["./slow.ts"], limits: { move: 0.5 } };
  using run = await runPlan(await quickPlan(changes, { folder: folder.path }), { workers: 1 });
  assert.deepEqual([run.played, run.faults(run.plan.matchups[0])], [2, []]);
});

Deno.test("outside agents' faults are laid at the right seat", { ignore: !python }, async () => {
  const bot = `import json, sys, time
asked, hoard = 0, []
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "act":
        asked += 1
        if asked == 3: exec(sys.argv[1])
        print(json.dumps({"action": message["view"]["legal"][0]}), flush=True)`;
  const mischief = {
    garbage: 'print("hello", flush=True)',
    exit: 'sys.exit("goodbye")',
    timeout: "time.sleep(60)",
    memory: 'hoard.append(b"x" * 250_000_000); time.sleep(60)',
  };
  using folder = scratch({ "bot.py": bot });
  const program = (name, code) => ({ name, command: [python, "bot.py", code] });
  const options = { folder: folder.path, grants: { exec: true } };
  for (const [kinds, move] of [[["garbage", "exit", "timeout"], 1], [["memory"], 30]]) {
    const monsters = kinds.map((name) => ({
      name,
      team: [program("sound", "0"), program("faulty", mischief[name]), "tracer", "tracer"],
    }));
    const limits = { move, memory: 200, faults: 1 };
    using run = await runPlan(await quickPlan({ rounds: 20, monsters, limits }, options), options);
    for (const matchup of run.plan.matchups) {
      const [{ kind, seat, detail }] = run.faults(matchup);
      assert.deepEqual([kind, matchup.seats[seat].agent], [matchup.entrants.monsters, "faulty"]);
      if (kind === "exit") assert.equal(detail, "goodbye");
    }
  }
});

Deno.test("a plug-in writes nothing unless the user grants it", async () => {
  using folder = scratch();
  const write = `${WHEN} Deno.writeTextFileSync(${JSON.stringify(folder.file("note"))}, "hello")`;
  folder.write("writes.ts", monsterSource("writes", write));
  const plan = await quickPlan({ rounds: 100, monsters: ["./writes.ts"] }, { folder: folder.path });
  using denied = await runPlan(plan, { workers: 1 });
  assert.match(denied.faults(plan.matchups[0])[0].cause, /--grant write/);
  assert.throws(() => folder.read("note"));
  using granted = await runPlan(plan, { workers: 1, grants: { plugins: ["write"] } });
  assert.deepEqual([granted.faults(plan.matchups[0]), folder.read("note")], [[], "hello"]);
});

Deno.test("a fault in a campaign has its stage", async () => {
  const source = `export default {
  name: "late", arena: "dungeon", side: "monsters",
  create: ({ rules }) => ({ act: (view) => rules.level === 2 ? Deno.exit(1) : view.legal[0] }),
};`;
  const map = "%%%%%%%%%\n%.P%  G %\n%% % % %%\n%%      %\n%%%%%%%%%\n";
  using folder = scratch({ "late.ts": source, "near.lay": map });
  const stages = [{ map: "./near.lay" }, { map: "cloister" }];
  const changes = { rounds: 20, monsters: ["./late.ts"], rules: {}, limits: { faults: 1 } };
  const plan = await quickPlan({ ...changes, stages, campaign: true }, { folder: folder.path });
  using run = await runPlan(plan, { workers: 1 });
  const [fault] = run.faults(plan.matchups[0]);
  assert.partialDeepStrictEqual(fault, { kind: "exit", side: 1, stage: 1 });
  assert.equal(readTrack(run.track(plan.matchups[0], fault.round)).length, 2);
});

Deno.test("an arena's own failure fails the run, and is nobody's fault", async () => {
  const failures = [
    ['throw new Error("stuck")', /the arena failed in round \d+: it threw Error: stuck/],
    ["into[0] = NaN", /the arena failed in round \d+: it gave NaN for luck/],
    ["Deno.exit(9)", /a worker exited with code 9 in round \d+, outside any agent's turn/],
  ];
  for (const [failure, message] of failures) {
    const source = `export default {
  name: "dice", description: "", version: 1, rules: {},
  sides: [{ name: "roller", rank: { metric: "luck", better: "higher" } }],
  metrics: { luck: { kind: "amount", label: "luck", description: "" } },
  create: () => ({
    seats: [{ side: 0, member: 0, name: "roller" }],
    reset(random) { this.luck = random.next(); },
    advance: () => -1, view() {}, play() {}, copy() {}, payoff: () => 1,
    measure(into) { into[0] = this.luck; if (this.luck > 0.99) ${failure}; },
  }),
};`;
    using folder = scratch({ "dice.ts": source });
    const experiment = { arena: "./dice.ts", rounds: 2000, entrants: { roller: ["random"] } };
    const plan = await planExperiment(experiment, { folder: folder.path });
    await assert.rejects(runPlan(plan, { workers: 1 }), { name: "RunError", message });
  }
});
