import assert from "node:assert/strict";
import { RedisServer, until } from "../../../benchmarks/evidence/processes.ts";
import { weatherMishaps } from "../../../benchmarks/evidence/queue_mishaps.ts";
import { Server } from "../../../tournaments/queue/connection.ts";
import { serveQueue } from "../../../tournaments/queue/worker.ts";
import { runPlan } from "../../../tournaments/run.ts";
import { scratch } from "../../support/cli.ts";
import { python, redis } from "../../support/needs.ts";
import { monsterSource, quickPlan } from "../../support/runs.ts";

// BullMQ leaves timers of its own behind.
const withRedis = { ignore: !redis, sanitizeOps: false, sanitizeResources: false };

async function hire(url, options) {
  const stop = new AbortController();
  const notices = [];
  const onNotice = (text) => notices.push(text);
  const served = serveQueue(url, { workers: 1, signal: stop.signal, onNotice, ...options });
  await until(() => notices.length > 0);
  return { notices, [Symbol.asyncDispose]: () => (stop.abort(), served) };
}

Deno.test("a queued run outlasts its workers, Redis and its coordinator", withRedis, async () => {
  const result = await weatherMishaps();
  assert.partialDeepStrictEqual(result, { sameDigest: true, leaked: false });
  assert.ok(result.reused > 0 && result.played > 0, JSON.stringify(result));
});

Deno.test("a worker plays only what it can and may", {
  ...withRedis,
  ignore: !redis || !python,
}, async (test) => {
  const bot = `import json, sys, helper
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "act":
        print(json.dumps({"action": message["view"]["legal"][0]}), flush=True)`;
  using folder = scratch({ "bot.py": bot, "helper.py": "" });
  folder.write("writes.ts", monsterSource("writes", 'Deno.makeTempFileSync({ dir: "." })'));
  await using server = await new RedisServer(folder.path).start();
  await using wary = await hire(server.url);
  const options = { folder: folder.path, queue: server.url, grants: { exec: true } };
  const commandPlan = (...files) =>
    quickPlan({ rounds: 8, hero: [{ name: "bot", command: [python, "bot.py"], files }] }, options);

  await test.step("it refuses another behaviour version", async () => {
    const plan = await quickPlan();
    const later = { ...plan, arena: { ...plan.arena, version: 99 } };
    await assert.rejects(runPlan(later, options), /every worker refuses.*version 99/);
  });

  await test.step("a plug-in has the worker's grants, not the coordinator's", async () => {
    const plan = await quickPlan({ rounds: 2, monsters: ["./writes.ts"] }, options);
    using run = await runPlan(plan, { ...options, grants: { plugins: ["write"] } });
    assert.match(run.faults(plan.matchups[0])[0].cause, /--grant write/);
  });

  const plan = await commandPlan("bot.py", "helper.py");
  await test.step("it refuses a command unless it was itself allowed to run one", async () => {
    await assert.rejects(runPlan(plan, options), /every worker refuses.*--allow-exec/s);
    assert.match(wary.notices.at(-1), /Refused a job/);
  });

  await using _trusting = await hire(server.url, { grants: { exec: true } });
  await test.step("what one refuses, another plays", async () => {
    using queued = await runPlan(plan, { ...options, batchSize: 2 });
    using local = await runPlan(plan, { grants: options.grants, workers: 1 });
    assert.equal(queued.digest(), local.digest());
  });

  await test.step("a program that cannot start there is refused, not faulted", async () => {
    await assert.rejects(runPlan(await commandPlan("bot.py"), options), /every worker refuses/);
  });

  await test.step("a wrong password is told of, and not repeated", async () => {
    const queue = `redis://:hunter2@127.0.0.1:${server.port}`;
    const isClean = ({ message }) => /WRONGPASS/.test(message) && !message.includes("hunter2");
    await assert.rejects(runPlan(plan, { queue }), isClean);
  });
});

Deno.test("with Redis down, a run says so without the password", async () => {
  using folder = scratch();
  const { url, port } = new RedisServer(folder.path);
  await assert.rejects(runPlan(await quickPlan(), { queue: url }), {
    name: "RunError",
    message:
      `cannot reach Redis at redis://127.0.0.1:${port}: connect ECONNREFUSED 127.0.0.1:${port}`,
  });
});

Deno.test("an address that is not a Redis URL is refused, and not repeated", () => {
  const urls = [
    "secret",
    "http://:secret@host",
    "redis://u:1/secret@host",
    "redis://:secret%@host",
  ];
  for (const url of urls) {
    assert.throws(
      () => new Server(url),
      ({ name, message }) => name === "InputError" && !/secret/.test(message),
    );
  }
});
