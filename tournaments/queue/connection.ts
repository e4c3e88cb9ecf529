import { Redis } from "ioredis";
import { InputError } from "../../arenas/errors.ts";
import { RunError } from "../execution/errors.ts";

const CONNECT_MILLISECONDS = 3000;
const RETRY_MILLISECONDS = 500;

/** A Redis server. Its password goes to the server alone: every message passes through `scrub`. */
export class Server implements Disposable {
  /** The address without its user and password. */
  readonly name: string;
  readonly #url: string;
  readonly #secrets: string[];
  readonly #connections: Redis[] = [];

  constructor(url: string) {
    const parsed = URL.parse(url);
    // An unescaped "/", "?" or "#" in a password would put the rest of it in another part.
    const isPlain = parsed && /^(\/\d*)?$/.test(parsed.pathname + parsed.search + parsed.hash);
    const password = parsed && decoded(parsed.password);
    if (!isPlain || !/^rediss?:$/.test(parsed.protocol) || !parsed.host || password === null) {
      throw new InputError("the queue's address is not a Redis URL", {
        hint: "Write redis://host:6379 or redis://:password@host:6379/0, or rediss:// for TLS. " +
          "Percent-encode any punctuation in the password.",
      });
    }
    this.name = `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
    this.#url = parsed.href;
    this.#secrets = [parsed.password, password].filter(Boolean);
  }

  /** Fails at once if the server cannot be reached. Later, commands wait until it is back. */
  async connect(): Promise<Redis> {
    const redis = new Redis(this.#url, {
      lazyConnect: true,
      connectTimeout: CONNECT_MILLISECONDS,
      disconnectTimeout: 0,
      maxRetriesPerRequest: null,
      retryStrategy: () => RETRY_MILLISECONDS,
    });
    this.#connections.push(redis);
    const { promise: failed, reject } = Promise.withResolvers<never>();
    redis.on("error", reject);
    const timer = setTimeout(() => reject(new Error("it does not answer")), CONNECT_MILLISECONDS);
    try {
      await Promise.race([failed, redis.connect().then(() => redis.ping())]);
      return redis;
    } catch (error) {
      redis.disconnect();
      throw new RunError(`cannot reach Redis at ${this.name}: ${this.scrub(error)}`);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Tells of each outage of a connection, and of its end. */
  watch(redis: Redis, onNotice: (text: string) => void): void {
    let isDown = false;
    redis.on("reconnecting", () => {
      if (!isDown) onNotice(`Lost Redis at ${this.name}. Waiting for it to come back.`);
      isDown = true;
    });
    redis.on("ready", () => {
      if (isDown) onNotice("Redis is back.");
      isDown = false;
    });
  }

  /** An error's message, which a server may have echoed the password in, without it. */
  scrub(error: unknown): string {
    const { message, code } = Object(error);
    const text = String(message || code || error);
    return this.#secrets.reduce((clean, secret) => clean.replaceAll(secret, "***"), text);
  }

  [Symbol.dispose](): void {
    for (const redis of this.#connections) redis.disconnect();
  }
}

function decoded(text: string): string | null {
  try {
    return decodeURIComponent(text);
  } catch {
    return null;
  }
}
