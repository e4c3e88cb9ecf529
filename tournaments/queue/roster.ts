import type { Redis } from "ioredis";
import { QUEUE } from "./messages.ts";

const ROSTER_KEY = `${QUEUE.prefix}:workers`;

/** A worker signs in this often, and counts as gone after a few missed turns. */
export const SIGN_IN_MILLISECONDS = 1000;
const GONE_SECONDS = 4;

/** A worker that serves the queue. */
export interface Member {
  readonly name: string;
  /** How many jobs it takes at a time. */
  readonly slots: number;
}

/** Says that a worker is still there. Times are the server's, since machines' clocks differ. */
export async function signIn(redis: Redis, member: Member): Promise<void> {
  const [now] = await redis.time();
  await redis.pipeline()
    .zadd(ROSTER_KEY, now, JSON.stringify(member))
    .zremrangebyscore(ROSTER_KEY, "-inf", Number(now) - 2 * GONE_SECONDS)
    .exec();
}

/** Says that a worker has left. */
export async function signOut(redis: Redis, member: Member): Promise<void> {
  await redis.zrem(ROSTER_KEY, JSON.stringify(member));
}

/** The workers that have signed in lately. */
export async function present(redis: Redis): Promise<Member[]> {
  const [now] = await redis.time();
  const members = await redis.zrangebyscore(ROSTER_KEY, Number(now) - GONE_SECONDS, "+inf");
  return members.map((member) => JSON.parse(member));
}
