import { type Action, NOTHING } from "../../arenas/actions/action.ts";
import { Sequence, Together, When } from "../../arenas/actions/composites.ts";
import { Timed } from "../../arenas/actions/timed.ts";
import type { JsonObject } from "../../arenas/json.ts";
import { defaultsOf } from "../../arenas/settings.ts";
import type { AgentContext, AnyAgent, Player } from "../agent.ts";
import { type Actor, type AnyVerb, defineVerb, type Parameter, type Sense } from "./verb.ts";

/** The parameter of a verb that lasts for a time. */
export const SECONDS: Parameter = { type: "number", min: 0, description: "how long, in seconds" };

const sequence = defineVerb<Actor, { actions: Action[]; repeat: number | string; start: number }>({
  name: "sequence",
  description: "runs its actions one after another",
  parameters: {
    actions: { type: "actions", description: "the actions, in order" },
    repeat: {
      type: "number",
      default: 1,
      min: 0,
      integer: true,
      choices: ["forever"],
      description: "how many passes it makes",
    },
    start: {
      type: "number",
      default: 0,
      min: 0,
      integer: true,
      indexes: "actions",
      description: "the index at which the first pass begins",
    },
  },
  create: ({ actions, repeat, start }) =>
    new Sequence(actions, { repeat: typeof repeat === "number" ? repeat : Infinity, start }),
});

const together = defineVerb<Actor, { actions: Action[] }>({
  name: "together",
  description: "runs its actions side by side, until the last has finished",
  parameters: { actions: { type: "actions", description: "the actions" } },
  create: ({ actions }) => new Together(actions),
});

const when = defineVerb<Actor, { condition: () => boolean; then?: Action; else?: Action }>({
  name: "when",
  description: "chooses between two actions by what the monster sees",
  parameters: {
    condition: { type: "condition", description: "what decides" },
    then: { type: "action", optional: true, description: "what to do if it holds" },
    else: { type: "action", optional: true, description: "what to do if it does not" },
  },
  create: (values) => new When(values.condition, values.then ?? NOTHING, values.else ?? NOTHING),
});

/** The options that a followed agent plays with. */
export function followedOptions(agent: AnyAgent, given: JsonObject): JsonObject {
  return { ...defaultsOf<JsonObject>(agent.options ?? {}), ...given };
}

/** Hands each turn to another agent, which starts with no memory. */
class Follow extends Timed<Actor> {
  readonly #agent: AnyAgent;
  readonly #context: AgentContext;
  #player?: Player;

  constructor(actor: Actor, agent: AnyAgent, options: JsonObject, seconds: number) {
    super(actor, seconds);
    this.#agent = agent;
    this.#context = { ...actor.context, options: followedOptions(agent, options) };
  }

  override start(): void {
    super.start();
    if (this.#player?.reset) this.#player.reset();
    else this.#player = this.#agent.create(this.#context);
  }

  protected override turn(): void {
    this.actor.choose(this.#player!.act(this.actor.view));
  }

  aim(): readonly [number, number] | undefined {
    return this.#player?.note?.(this.actor.view)?.aim;
  }
}

const follow = defineVerb<Actor, { agent: AnyAgent; seconds?: number; options?: JsonObject }>({
  name: "follow",
  description: "plays as another agent for some seconds",
  parameters: {
    agent: { type: "agent", description: "the built-in agent to play as" },
    seconds: { ...SECONDS, optional: true, description: "how long; with no end if left out" },
    options: { type: "options", optional: true, description: "that agent's options" },
  },
  create: ({ agent, seconds = Infinity, options = {} }, actor) =>
    new Follow(actor, agent, options, seconds),
});

/** The verbs of every arena. */
export const COMMON_VERBS: readonly AnyVerb[] = [sequence, together, when, follow];

/** The senses of every arena. */
export const COMMON_SENSES: Readonly<Record<string, Sense<Actor>>> = {
  random: {
    type: "number",
    description: "a fresh draw from 0 to 1",
    read: (actor) => actor.context.random.next(),
  },
};
