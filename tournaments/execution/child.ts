// The program of a worker process. It plays each order that its parent sends, one at a time.
import process from "node:process";
import { BATCH_BYTES } from "../store/columns.ts";
import { BatchPlayer } from "./batch_player.ts";
import { failureOf } from "./errors.ts";
import type { Answer, Order } from "./protocol.ts";

const player = new BatchPlayer();

process.on("message", async (order: Order) => {
  const answer: Answer = await player.play(order).then(
    (batch) => ({ batch }),
    (error) => ({ failure: failureOf(error) }),
  );
  process.send!(answer);
  BATCH_BYTES.recycle();
});
process.on("disconnect", () => Deno.exit());

// These surface between rounds, at a moment that depends on the batches, so they cannot be faults.
addEventListener("unhandledrejection", (event) => mention(event, event.reason));
addEventListener("error", (event) => mention(event, event.error));

function mention(event: Event, thrown: unknown): void {
  event.preventDefault();
  console.error("Outside any decision, an agent threw", thrown);
}
