import { Buffer } from "node:buffer";
import { once } from "node:events";
import { Worker } from "bullmq";
import type { Redis } from "ioredis";
import { InputError } from "../../arenas/errors.ts";
import { failureOf } from "../execution/errors.ts";
import type { Batch } from "../execution/job.ts";
import { Pool, type PoolOptions } from "../execution/pool.ts";
import { type Answer, hasCommand, usersCodeIn } from "../execution/protocol.ts";
import type { Recipe } from "../plan.ts";
import { installFiles } from "../plugins/carry.ts";
import { sandboxFlags } from "../plugins/grants.ts";
import { Sandbox } from "../plugins/sandbox.ts";
import { Server } from "./connection.ts";
import * as Messages from "./messages.ts";
import { SIGN_IN_MILLISECONDS, signIn, signOut } from "./roster.ts";

/** A dead worker's job is handed on once its lock has lapsed and a check has come round. */
const LOCK_MILLISECONDS = 4000;
const CHECK_MILLISECONDS = 1000;

/** How to serve a queue. */
export interface ServeOptions extends PoolOptions {
  /** Ends the service. The jobs at hand go to other workers. */
  readonly signal?: AbortSignal;
}

/** What a worker did. */
export interface Served {
  batches: number;
  rounds: number;
}

/** A file that Redis has lost. The job is dropped, and its coordinator sends both again. */
class LostFile extends Error {}

/** Plays a Redis queue's jobs in a local pool, until `options.signal` says to stop. */
export async function serveQueue(url: string, options: ServeOptions = {}): Promise<Served> {
  const { onNotice = () => {}, signal = new AbortController().signal } = options;
  using server = new Server(url);
  const redis = await server.connect();
  server.watch(redis, onNotice);
  await using stack = new AsyncDisposableStack();
  const cache = Deno.makeTempDirSync({ prefix: "skirmish-worker-" });
  stack.defer(() => Deno.remove(cache, { recursive: true }));
  const pool = stack.use(new Pool(options)).warm();
  const clerk = new Clerk(redis, pool, cache, options);

  // Each process has a second job at hand, so that none waits for the network.
  const member = { name: clerk.name, slots: 2 * pool.capacity };
  const worker = new Worker<Messages.Ticket>(
    Messages.QUEUE.name,
    ({ data }: { data: Messages.Ticket }) => clerk.serve(data),
    {
      connection: redis,
      prefix: Messages.QUEUE.prefix,
      concurrency: member.slots,
      lockDuration: LOCK_MILLISECONDS,
      lockRenewTime: LOCK_MILLISECONDS / 2,
      stalledInterval: CHECK_MILLISECONDS,
      maxStalledCount: Number.MAX_SAFE_INTEGER,
      runRetryDelay: CHECK_MILLISECONDS,
    },
  );
  // Outages are told of by the connection. Whatever else goes astray, the coordinator sends again.
  worker.on("error", () => {});
  await signIn(redis, member);
  const timer = setInterval(() => {
    if (redis.status === "ready") signIn(redis, member).catch(() => {});
  }, SIGN_IN_MILLISECONDS);
  onNotice(`Worker ${member.name} serves ${server.name}, ${pool.capacity} at a time.`);

  if (!signal.aborted) await once(signal, "abort");
  clearInterval(timer);
  if (redis.status === "ready") await signOut(redis, member);
  await worker.close(true);
  return clerk.served;
}

/** Takes a ticket from the queue to the pool, and its answer to the coordinator. */
class Clerk {
  readonly name = `${Deno.hostname()}-${Deno.pid}-${crypto.randomUUID().slice(0, 4)}`;
  readonly served: Served = { batches: 0, rounds: 0 };
  readonly #redis: Redis;
  readonly #pool: Pool;
  readonly #cache: string;
  readonly #options: ServeOptions;
  readonly #waiting: (() => void)[] = [];
  readonly #tried = new Map<string, Promise<void>>();
  #playing = 0;
  #lastRefusal?: string;

  constructor(redis: Redis, pool: Pool, cache: string, options: ServeOptions) {
    this.#redis = redis;
    this.#pool = pool;
    this.#cache = cache;
    this.#options = options;
  }

  async serve(ticket: Messages.Ticket): Promise<void> {
    const answer = await this.#play(ticket).then(
      (batch): Answer => ({ batch }),
      (error): Answer => {
        if (error instanceof LostFile || this.#options.signal?.aborted) throw error;
        if (error instanceof InputError && error.problem !== this.#lastRefusal) {
          this.#options.onNotice?.(`Refused a job: ${this.#lastRefusal = error.problem}`);
        }
        return { failure: failureOf(error) };
      },
    );
    const key = Messages.repliesKey(ticket.coordinator);
    const reply = Buffer.from(Messages.packReply({ ...answer, id: ticket.id, worker: this.name }));
    await this.#redis.pipeline().rpush(key, reply).expire(key, Messages.KEEP_SECONDS).exec();
  }

  async #play({ format, job }: Messages.Ticket): Promise<Batch> {
    if (format !== Messages.QUEUE_FORMAT) {
      throw new InputError(
        `the job has format ${format}, and the worker format ${Messages.QUEUE_FORMAT}`,
        { hint: "Run the same version of Skirmish everywhere." },
      );
    }
    // A command that this worker may not run is refused before any of its files is written.
    sandboxFlags([job.recipe], this.#options.grants);
    const recipe = await installFiles(job.recipe, this.#cache, (hash) => this.#fetch(hash));
    // A program that this machine cannot start is no fault of the entrant's.
    if (hasCommand(recipe)) await this.#try(recipe);
    if (this.#playing++ >= this.#pool.capacity) {
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
    try {
      const batch = await this.#pool.play({ ...job, recipe });
      this.served.batches++;
      this.served.rounds += batch.count;
      return batch;
    } finally {
      this.#playing--;
      this.#waiting.shift()?.();
    }
  }

  #try(recipe: Recipe): Promise<void> {
    const key = JSON.stringify(usersCodeIn(recipe));
    if (!this.#tried.has(key)) {
      this.#tried.set(key, new Sandbox(this.#options.grants).start(recipe));
    }
    return this.#tried.get(key)!;
  }

  async #fetch(hash: string): Promise<Uint8Array> {
    const bytes = await this.#redis.getBuffer(Messages.fileKey(hash)).catch(() => null);
    if (!bytes) throw new LostFile();
    return bytes;
  }
}
