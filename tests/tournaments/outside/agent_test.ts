import assert from "node:assert/strict";
import { Table } from "skirmish";
import { outsideAgent, stopPrograms } from "../../../tournaments/outside/agent.ts";
import { startingFault } from "../../../tournaments/outside/trial.ts";
import { race } from "../../agents/conformance/defective.ts";
import { execute, scratch } from "../../support/cli.ts";
import { python } from "../../support/needs.ts";

const test = (name, body) =>
  Deno.test(name, { ignore: !python }, () => body().finally(stopPrograms));

// The interpreter itself starts far sooner than a version manager's wrapper of it.
const interpreter = python &&
  (await execute([python, "-c", "import sys; print(sys.executable)"])).stdout.trim();

function referenceTo(code, folder = ".") {
  // Empty, it leaves Python's output buffered, as it is by default.
  const command = [
    "env",
    "PYTHONUNBUFFERED=",
    interpreter,
    "-S",
    "-c",
    `import sys, json, os, time\n${code}`,
  ];
  return { kind: "command", name: "bot", command, directory: "", files: { folder, hashes: {} } };
}

/** A bot that runs `onAct` and then takes a step of 1. */
const bot = (onAct = "pass", before = "") =>
  `${before}
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "act":
        ${onAct}
        print('{"action": 1}', flush=True)`;

function tableFor(code, limits = { start: 60, move: 60 }, folder) {
  const agent = outsideAgent(referenceTo(code, folder), limits);
  return new Table({ arena: race(), lineups: [{ members: [{ agent }] }] });
}

const play = async (table, round = 0) => await table.play(round);

test("one process hears each round's start, decisions and end, with that round's seed", async () => {
  using folder = scratch();
  const logging = `log = open("heard.jsonl", "a", buffering=1)
for line in sys.stdin:
    log.write(json.dumps({"pid": os.getpid(), **json.loads(line)}) + "\\n")
    if '"act"' in line: print('\\r\\n {"action": 1}\\r', flush=True)`;
  const table = tableFor(logging, undefined, folder.path);
  for (const round of [0, 1, 0]) await play(table, round);
  const heard = folder.read("heard.jsonl").trim().split("\n").map((line) => JSON.parse(line));
  assert.equal(new Set(heard.map(({ pid }) => pid)).size, 1);
  assert.match(heard.map(({ type }) => type[0]).join(""), /^sa+esa+esa+e?$/);
  const [first, second, third] = heard.filter(({ type }) => type === "start");
  assert.deepEqual(first, third);
  assert.notEqual(first.seed, second.seed);
  assert.deepEqual(first.seats, [{ side: 0, agent: "bot" }]);
  assert.deepEqual(heard[1].view, { legal: [1, 2, 3], place: 0 });
});

const FAULTS = {
  "exits": ["sys.exit('out of cheese')", {
    kind: "exit",
    message: "exited with code 1",
    stderr: "out of cheese",
  }],
  "logs to standard output": ["print('thinking')", {
    kind: "garbage",
    message: /^wrote "thinking", where/,
  }],
  "answers twice": [`print('{"action": 1}')`, { kind: "garbage", message: /without being asked/ }],
  "never ends its line": [
    "while True: sys.stdout.write('x' * 65536)",
    { kind: "garbage", message: /more than the limit of 1000000 characters/ },
  ],
};

for (const [name, [onAct, fault]] of Object.entries(FAULTS)) {
  test(`an agent that ${name} has that fault, each time`, async () => {
    const table = tableFor(bot(onAct));
    for (const round of [0, 1]) await assert.rejects(play(table, round), fault);
  });
}

test("starting and moving have separate limits, and a late program is killed", async () => {
  const slowStart = bot("pass", "time.sleep(0.6)");
  await assert.rejects(play(tableFor(slowStart, { start: 0.1, move: 60 })), {
    kind: "timeout",
    message: /did not start .* within 0.1 s/,
  });
  const hang =
    "if message['view']['place']: print(os.getpid(), file=sys.stderr, flush=True); time.sleep(600)";
  const fault = await play(tableFor(bot(hang, "time.sleep(1.2)"), { start: 60, move: 1 })).catch((
    fault,
  ) => fault);
  assert.equal(fault.message, "did not answer within 1 s");
  await assert.rejects(async () => {
    for (let tries = 0; tries < 500; tries++) {
      Deno.kill(Number(fault.stderr), 0);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }, Deno.errors.NotFound);
});

test("an agent may log without limit, and the tail is kept", async () => {
  const flood = "sys.stderr.write('.' * 500000 + 'latest'); sys.stderr.flush()";
  await play(tableFor(bot(flood)));
  const { stderr } = await play(tableFor(bot(`${flood}; os._exit(0)`))).catch((fault) => fault);
  assert.equal(stderr, "latest".padStart(2000, "."));
});

test("a program that cannot start is told from one that starts and then fails", async () => {
  const opening = '{"type":"start"}\n{"type":"act"}\n';
  const verdict = async (reference, start = 60) =>
    (await startingFault(reference, opening, { start }))?.message;
  const missing = { ...referenceTo(""), command: ["./no such program"] };
  assert.deepEqual(
    await Promise.all([
      verdict(missing),
      verdict(referenceTo(bot("pass", "import no_such_module"))),
      verdict(referenceTo("pass")),
      verdict(referenceTo("time.sleep(600)"), 0.5),
      verdict(referenceTo(bot().replace("True", "False"))),
      verdict(referenceTo(bot())),
      verdict(referenceTo(bot("sys.exit(3)"))),
      verdict(referenceTo(bot("print('junk')"))),
      verdict(referenceTo(bot("time.sleep(600)")), 4),
    ]),
    [
      'could not run "./no such program": there is no such program',
      "exited with code 1",
      "exited with code 0",
      "did not start and read its input within 0.5 s",
      "answers only when it exits; flush after each line",
      ...Array(4).fill(undefined),
    ],
  );
});

test("a program that writes or exits after a round is refused before the run", async () => {
  const onEnd = (code) => referenceTo(`${bot()}\n    elif message["type"] == "end": ${code}`);
  // The trial listens only for a moment, which a busy machine can miss.
  const verdict = async (reference, tries = 10) =>
    (await startingFault(reference, '{"type":"act"}\n', { start: 60 }))?.message ??
      (tries > 1 ? await verdict(reference, tries - 1) : "accepted");
  assert.match(
    await verdict(onEnd("print('game over', flush=True)")),
    /"end" and wrote "game over"/,
  );
  assert.match(
    await verdict(onEnd("os._exit(0)")),
    /"end" and exited with code 0, but one process/,
  );
  assert.equal(await verdict(onEnd("print('game over', file=sys.stderr)"), 1), "accepted");
});
