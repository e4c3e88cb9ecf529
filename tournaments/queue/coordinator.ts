import { Buffer } from "node:buffer";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { InputError } from "../../arenas/errors.ts";
import { errorOf, RunError } from "../execution/errors.ts";
import type { Batch, Executor, Job } from "../execution/job.ts";
import { usersCodeIn } from "../execution/protocol.ts";
import { readHashed } from "../plugins/carry.ts";
import type { FileSet } from "../plugins/references.ts";
import { Server } from "./connection.ts";
import * as Messages from "./messages.ts";
import { type Member, present } from "./roster.ts";

/** How long a worker plays one job for. */
export const QUEUE_BATCH_SECONDS = 0.25;

/** How often workers are counted, and lost files and jobs are sent again. */
const UPKEEP_MILLISECONDS = 500;

/** A job is offered again after this long. That changes nothing if the queue still holds it. */
const REOFFER_MILLISECONDS = 2000;

/** A server that takes this long to answer is as good as down. */
const SILENT_MILLISECONDS = 3000;

/** A refused job waits this long, so that a worker that refuses all does not spin. */
const REFUSED_MILLISECONDS = 100;

/** A job that is out with the workers. */
interface Errand {
  readonly job: Job;
  readonly done: PromiseWithResolvers<Batch>;
  readonly refusers: Set<string>;
  offered: number;
}

/**
 * Plays jobs on the workers that serve a Redis queue. Redis holds nothing that cannot be sent again,
 * so it may restart empty.
 */
export class Coordinator implements Executor {
  readonly batchSeconds = QUEUE_BATCH_SECONDS;
  readonly isSticky = false;
  onRoom?: () => void;

  readonly #name = crypto.randomUUID();
  readonly #server: Server;
  readonly #redis: Redis;
  readonly #queue: Queue<Messages.Ticket>;
  readonly #onNotice: (text: string) => void;
  readonly #errands = new Map<number, Errand>();
  /** The files that jobs have needed, by their hashes as JSON, and their first upload. */
  readonly #files = new Map<string, { files: FileSet; sent: Promise<void> }>();
  readonly #told = new Set<string>();
  readonly #closing = new AbortController();
  #members: Member[] = [];
  #isWaiting = false;
  #ids = 0;

  private constructor(server: Server, redis: Redis, onNotice: (text: string) => void) {
    this.#server = server;
    this.#redis = redis;
    this.#onNotice = onNotice;
    this.#queue = new Queue(Messages.QUEUE.name, {
      connection: redis,
      prefix: Messages.QUEUE.prefix,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      streams: { events: { maxLen: 100 } },
    });
    // Outages are told of by the connection, and all else by the command that fails.
    this.#queue.on("error", () => {});
    server.watch(redis, onNotice);
  }

  /** Throws a `RunError` within seconds if Redis cannot be reached. */
  static async connect(
    url: string,
    { onNotice = () => {} }: { onNotice?: (text: string) => void } = {},
  ): Promise<Coordinator> {
    using undo = new DisposableStack();
    const server = undo.use(new Server(url));
    const redis = await server.connect();
    const listener = await server.connect();
    const coordinator = new Coordinator(server, redis, onNotice);
    coordinator.#members = await present(redis);
    coordinator.#repeat(() => coordinator.#listen(listener));
    coordinator.#repeat(() => coordinator.#upkeep());
    undo.move();
    return coordinator;
  }

  /** With no worker there, one job waits in the queue for the first that comes. */
  get capacity(): number {
    return Math.max(1, this.#members.reduce((sum, { slots }) => sum + slots, 0));
  }

  play(job: Job): Promise<Batch> {
    const id = this.#ids++;
    const done = Promise.withResolvers<Batch>();
    const errand = { job, done, refusers: new Set<string>(), offered: Infinity };
    this.#errands.set(id, errand);
    Promise.all(usersCodeIn(job.recipe).map(({ files }) => this.#share(files)))
      .then(() => this.#offer([id]))
      .catch((error) => {
        errand.offered = performance.now();
        this.#stumble(error);
      });
    return done.promise.finally(() => this.#errands.delete(id));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#closing.abort();
    if (this.#redis.status === "ready") {
      const withdrawn = [...this.#errands.keys()].map((id) => this.#queue.remove(this.#jobId(id)));
      await Promise.race([
        Promise.allSettled(withdrawn),
        sleep(SILENT_MILLISECONDS, 0, { ref: false }),
      ]);
    }
    this.#server[Symbol.dispose]();
  }

  async #repeat(step: () => Promise<void>): Promise<void> {
    while (!this.#closing.signal.aborted) {
      await step().catch(async (error) => {
        this.#stumble(error);
        await this.#pause(UPKEEP_MILLISECONDS);
      });
    }
  }

  #pause(milliseconds: number): Promise<void> {
    return sleep(milliseconds, undefined, { signal: this.#closing.signal }).catch(() => {});
  }

  /** Whatever failed is tried again, so a server that is loading or full only holds the run up. */
  #stumble(error: unknown): void {
    if (this.#closing.signal.aborted) return;
    // A file has changed since it was hashed, which no retry can mend.
    if (error instanceof InputError) return this.#errands.forEach(({ done }) => done.reject(error));
    this.#tellOnce(`The queue has trouble, and will be tried again: ${this.#server.scrub(error)}`);
  }

  #tellOnce(text: string): void {
    if (!this.#told.has(text)) this.#onNotice(text);
    this.#told.add(text);
  }

  #jobId(id: number): string {
    return `${this.#name}-${id}`;
  }

  async #offer(ids: readonly number[]): Promise<void> {
    await this.#queue.addBulk(ids.flatMap((id) => {
      const errand = this.#errands.get(id);
      if (!errand) return [];
      errand.offered = performance.now();
      const data = { format: Messages.QUEUE_FORMAT, coordinator: this.#name, id, job: errand.job };
      return { name: "batch", data, opts: { jobId: this.#jobId(id) } };
    }));
  }

  async #listen(listener: Redis): Promise<void> {
    const popped = await listener.blpopBuffer(Messages.repliesKey(this.#name), 0);
    const reply = Messages.unpackReply(popped![1]);
    const errand = this.#errands.get(reply.id);
    // A job that was handed on may be answered twice.
    if (!errand) return;
    if ("batch" in reply) return errand.done.resolve(reply.batch);
    const { message } = errorOf(reply.failure);
    if (!("problem" in reply.failure)) {
      return errand.done.reject(new RunError(`on worker ${reply.worker}, ${message}`));
    }
    errand.refusers.add(reply.worker);
    if (this.#members.length > 0 && this.#members.every(({ name }) => errand.refusers.has(name))) {
      return errand.done.reject(new RunError(`every worker refuses the job: ${message}`));
    }
    this.#tellOnce(`Worker ${reply.worker} refuses a job: ${reply.failure.problem}`);
    this.#pause(REFUSED_MILLISECONDS).then(() => this.#offer([reply.id])).catch(() => {});
  }

  async #upkeep(): Promise<void> {
    await this.#pause(UPKEEP_MILLISECONDS);
    if (this.#closing.signal.aborted) return;
    const timer = setTimeout(() => {
      if (this.#redis.status === "ready") this.#stumble("Redis does not answer");
    }, SILENT_MILLISECONDS);
    Deno.unrefTimer(timer);
    this.#members = await present(this.#redis).finally(() => clearTimeout(timer));
    const isWaiting = this.#members.length === 0 && this.#errands.size > 0;
    if (isWaiting && !this.#isWaiting) {
      this.#onNotice(
        `No worker serves ${this.#server.name}. Waiting for one: "skirmish worker --queue URL".`,
      );
    }
    this.#isWaiting = isWaiting;
    this.onRoom?.();
    for (const shared of this.#files.values()) {
      await shared.sent.catch(() => {});
      await this.#upload(shared.files);
      shared.sent = Promise.resolve();
    }
    const due = performance.now() - REOFFER_MILLISECONDS;
    const old = [...this.#errands].filter(([, { offered }]) => offered < due).map(([id]) => id);
    if (old.length > 0) await this.#offer(old);
  }

  #share(files: FileSet): Promise<void> {
    const name = JSON.stringify(files.hashes);
    if (!this.#files.has(name)) this.#files.set(name, { files, sent: this.#upload(files) });
    return this.#files.get(name)!.sent;
  }

  /** Renews the files that Redis has, and sends those that it lacks. */
  async #upload(files: FileSet): Promise<void> {
    for (const [name, hash] of Object.entries(files.hashes)) {
      const key = Messages.fileKey(hash);
      if (await this.#redis.expire(key, Messages.KEEP_SECONDS)) continue;
      const bytes = readHashed({ ...files, hashes: { [name]: hash } }).get(hash)!;
      await this.#redis.set(key, Buffer.from(bytes), "EX", Messages.KEEP_SECONDS);
    }
  }
}
