import type { Action } from "../../arenas/actions/action.ts";
import { Sequence, Until } from "../../arenas/actions/composites.ts";
import type { Json, JsonObject } from "../../arenas/json.ts";
import {
  type Amount,
  ANY,
  resolve,
  resolveAll,
  type Test,
  UNTIL,
  type WrittenCondition,
} from "./script.ts";
import { type Argument, isList, stepOf } from "./steps.ts";
import type { Actor, AnyVerb } from "./verb.ts";
import type { Vocabulary } from "./vocabulary.ts";

type Condition = () => boolean;

/** Turns the actions of a checked script into ones that steer one actor. */
export class Compiler {
  /** What a replay calls each action that a verb made, such as "move home". */
  readonly labels: Map<Action, string> = new Map();
  readonly #actor: Actor;
  readonly #vocabulary: Vocabulary<AnyVerb>;

  constructor(actor: Actor, vocabulary: Vocabulary<AnyVerb>) {
    this.#actor = actor;
    this.#vocabulary = vocabulary;
  }

  /** Builds one action, with all that is nested in it. */
  action(written: Json): Action {
    if (isList(written)) return new Sequence(written.map((each) => this.action(each)));
    const { verb, given } = stepOf(written as string | JsonObject, this.#vocabulary);
    const { [UNTIL]: until, ...values } = Object.fromEntries([
      ...Object.entries(verb.parameters ?? {}).map(([name, each]) => [name, each.default]),
      ...given.map((argument) => [argument.name, this.#valueOf(argument)]),
    ]);
    const action = verb.create(values, this.#actor);
    const word = given.find(({ parameter: { type } }) => type === "place" || type === "agent");
    this.labels.set(
      action,
      typeof word?.value === "string" ? `${verb.name} ${word.value}` : verb.name,
    );
    return until ? new Until(until, action) : action;
  }

  #valueOf({ parameter, value }: Argument): unknown {
    const { options } = this.#actor.context;
    switch (parameter.type) {
      case "number":
        return resolve(value, options);
      case "place":
        return isList(value) ? value.map((each) => resolve(each, options)) : value;
      case "agent":
        return this.#vocabulary.agents.get(value as string);
      case "options":
        return resolveAll(value as JsonObject, options);
      case "action":
        return this.action(value);
      case "actions":
        return (value as Json[]).map((each) => this.action(each));
      case "condition":
        return this.#condition(value as WrittenCondition);
      default:
        return value;
    }
  }

  #condition(written: WrittenCondition): Condition {
    const tests = Object.entries(written).map(([sense, test]) =>
      sense === ANY
        ? anyOf((test as WrittenCondition[]).map((each) => this.#condition(each)))
        : this.#test(sense, test as Test)
    );
    return tests.length === 1 ? tests[0] : allOf(tests);
  }

  #test(name: string, test: Test): Condition {
    const actor = this.#actor;
    const sense = this.#vocabulary.senses[name];
    if (typeof test === "boolean") return () => sense.read(actor) === test;
    const bound = (amount: Amount): number => resolve(amount, actor.context.options) as number;
    const above = bound(test.above ?? -Infinity);
    const below = bound(test.below ?? Infinity);
    return () => {
      const reading = sense.read(actor) as number;
      // With no upper bound, an endless distance is above any other.
      return reading > above && (reading < below || below === Infinity);
    };
  }
}

function allOf(conditions: readonly Condition[]): Condition {
  return () => {
    for (const holds of conditions) if (!holds()) return false;
    return true;
  };
}

function anyOf(conditions: readonly Condition[]): Condition {
  return () => {
    for (const holds of conditions) if (holds()) return true;
    return false;
  };
}
