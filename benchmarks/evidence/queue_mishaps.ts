// Plays a run through real Redis while a worker is killed, another joins late, Redis restarts empty,
// and the coordinator is killed and resumed. Then compares it with a local run.
//
//   deno run -A benchmarks/evidence/queue_mishaps.ts
import { join } from "node:path";
import { storedRounds } from "./interruptions.ts";
import { type Background, RedisServer, skirmish, temporaryFolder, until } from "./processes.ts";

const ROUNDS = 6000;

/**
 * On a worker that may read the folder, this hero waits while a file there says so. That holds the
 * run still for each mishap, however fast or busy the machine is.
 */
const HERO = `import { rest } from "./rest.ts";
const isHeld = () => { try { return !!Deno.statSync("hold"); } catch { return false; } };
export default {
  name: "idler", arena: "dungeon", side: "hero",
  create({ random }) {
    do rest(3); while (isHeld());
    return { act: (view) => random.pick(view.legal) };
  },
};`;
const REST = `export const rest = (milliseconds) =>
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);`;

/** What came of the mishaps. */
export interface Weathered {
  readonly sameDigest: boolean;
  /** The rounds that the resumed coordinator found stored, and those that it played. */
  readonly reused: number;
  readonly played: number;
  /** From the kill of a worker until its batch, the run's first, was stored. */
  readonly handOverSeconds: number;
  /** True if the password is in anything that was printed or written. */
  readonly leaked: boolean;
}

/** Stages each mishap in turn. */
export async function weatherMishaps(): Promise<Weathered> {
  using folder = temporaryFolder();
  const file = (name: string): string => join(folder.path, name);
  const entrants = { hero: "./idler.ts", monsters: "classic" };
  const experiment = { rounds: ROUNDS, entrants, rules: { lives: 1 }, limits: { move: 100 } };
  Deno.writeTextFileSync(file("idler.ts"), HERO);
  Deno.writeTextFileSync(file("rest.ts"), REST);
  Deno.writeTextFileSync(file("e.json"), JSON.stringify(experiment));
  const hold = (): void => Deno.writeTextFileSync(file("hold"), "");
  const letGo = (): void => Deno.removeSync(file("hold"));
  const stored = (): number[] => storedRounds(file("queued/run.sqlite"));

  await using redis = await new RedisServer(folder.path).start();
  await using stack = new AsyncDisposableStack();
  const programs: Background[] = [];
  const start = (...args: (string | number)[]): Background => {
    programs.push(stack.use(skirmish(folder.path, ...args)));
    return programs.at(-1)!;
  };
  const hire = async (): Promise<Background> => {
    const worker = start("worker", "--queue", redis.url, "--workers", 1, "--grant", "read");
    await worker.says(/serves/);
    return worker;
  };
  const coordinate = (): Background =>
    start("run", "e.json", "--queue", redis.url, "--out", "queued", "--batch-size", 20, "--json");
  const local = start("run", "e.json", "--out", "local", "--json");

  const advance = async (): Promise<void> => {
    const before = stored().length;
    letGo();
    await until(() => stored().length > before + 100);
    hold();
  };

  const coordinator = coordinate();
  await coordinator.says(/No worker serves/);
  hold();
  // The first worker takes the run's first batch, and dies with it.
  const doomed = await hire();
  await Promise.all([hire(), hire()]);
  doomed.signal("SIGKILL");
  const killed = performance.now();
  letGo();
  await until(() => stored()[0] === 0);
  const handOverSeconds = (performance.now() - killed) / 1000;
  hold();

  await redis[Symbol.asyncDispose]();
  await coordinator.says(/Lost Redis/);
  await redis.start();
  await hire();
  await advance();
  await coordinator[Symbol.asyncDispose]();
  letGo();
  const { digest, reused, played } = await coordinate().json();

  const written = ["run.sqlite", "report.html"].map((name) => file(`queued/${name}`));
  const texts = [
    ...programs.flatMap(({ stdout, stderr }) => [stdout, stderr]),
    ...written.map((path) => Deno.readTextFileSync(path)),
  ];
  const leaked = texts.some((text) => text.includes("sesame"));
  const sameDigest = digest === (await local.json()).digest;
  return { sameDigest, reused, played, handOverSeconds, leaked };
}

if (import.meta.main) {
  const result = await weatherMishaps();
  console.log(result);
  if (!result.sameDigest || result.leaked || result.handOverSeconds > 10) Deno.exitCode = 1;
}
