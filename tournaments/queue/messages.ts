// What goes through Redis, and under which keys.
import type { Job } from "../execution/job.ts";
import type { Answer } from "../execution/protocol.ts";
import { ByteReader, ByteWriter } from "../tracks/bytes.ts";

/** Raised whenever a job or a batch changes shape. A `Reply`'s failure must never change. */
export const QUEUE_FORMAT = 1;

/** BullMQ's names for the queue. Every key that is used starts with the prefix. */
export const QUEUE = { name: "jobs", prefix: "skirmish" } as const;

/** Replies and files that nobody renews are dropped after this long. */
export const KEEP_SECONDS = 120;

/** The list on which a coordinator waits for replies. */
export const repliesKey = (coordinator: string): string => `${QUEUE.prefix}:replies:${coordinator}`;

/** A plug-in's or a command's file. */
export const fileKey = (hash: string): string => `${QUEUE.prefix}:file:${hash}`;

/** A job as BullMQ holds it. */
export interface Ticket {
  readonly format: number;
  readonly coordinator: string;
  readonly id: number;
  readonly job: Job;
}

/** A worker's answer to a ticket. A failure with a `problem` is a refusal: another may succeed. */
export type Reply = Answer & {
  readonly id: number;
  readonly worker: string;
};

/** JSON, followed by the blobs as they are. BullMQ's own results would have to be text. */
export function packReply(reply: Reply): Uint8Array {
  const blobs: Uint8Array[] = [];
  const out = new ByteWriter();
  out.word(JSON.stringify(reply, (key, value) => key === "data" ? blobs.push(value) : value));
  for (const blob of blobs) out.block(blob);
  return out.finish();
}

/** Reads what `packReply` wrote. Each blob gets a buffer of its own. */
export function unpackReply(bytes: Uint8Array): Reply {
  const input = new ByteReader(bytes);
  return JSON.parse(
    input.word(),
    (key, value) => key === "data" ? new Uint8Array(input.block()) : value,
  );
}
