import type { AnyAgent } from "../../agent.ts";
import { scriptAgent } from "../../scripted/agent.ts";
import { ambush, pincer, random, tracer } from "../monsters.ts";
import { dungeonDialect } from "./dialect.ts";
import guard from "./guard.json" with { type: "json" };

/** `guard.yaml`, played from its twin in JSON so that a worker needs no YAML parser. */
export const scripted: AnyAgent = scriptAgent({ ...guard, name: "scripted" }, {
  agents: [tracer, ambush, random, pincer],
  dialect: dungeonDialect,
});
