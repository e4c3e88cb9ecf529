import type { Body } from "../../arenas/arena.ts";
import { InputError, type Place } from "../../arenas/errors.ts";
import type { Path } from "../../arenas/files/document.ts";
import type { Game, View } from "../../arenas/game.ts";
import type { JsonObject } from "../../arenas/json.ts";
import type { Agent, Seating } from "../agent.ts";
import { followedOptions } from "./common_verbs.ts";
import { settingsOf } from "./options.ts";
import { ScriptPlayer } from "./player.ts";
import { resolve, resolveAll, type Script } from "./script.ts";
import { agentOf, type Argument, isList, slotsOf, type Step, stepsOf } from "./steps.ts";
import type { AnyVerb } from "./verb.ts";
import { type ScriptKit, type Vocabulary, vocabularyOf } from "./vocabulary.ts";

/** What may come with a script. */
export interface ScriptExtras {
  /** The verbs of the plug-in that it names. */
  readonly verbs?: readonly AnyVerb[];
  /** Where each of its values was written, for errors. */
  readonly placeOf?: (path: Path) => Place;
}

/** The agent that plays a script which `readScript` has checked. */
export function scriptAgent(
  script: Script,
  kit: ScriptKit,
  { verbs, placeOf = (): Place => ({ file: script.name }) }: ScriptExtras = {},
): Agent<View> {
  const vocabulary = vocabularyOf(kit, verbs);
  const { dialect } = vocabulary;
  const steps = stepsOf(script, vocabulary);
  const implied = impliedBody(script, steps, vocabulary);
  return {
    name: script.name,
    description: script.description,
    arena: dialect.arena,
    side: dialect.side,
    options: settingsOf(script, slotsOf(script, steps, vocabulary)),
    body: (options) => ({ ...implied, ...declaredBody(script, options) }),
    create: (context) => new ScriptPlayer(script, vocabulary, context),
    inspect(seating, game): string | undefined {
      const remarks = steps.flatMap((step) =>
        step.given.map((given) => {
          try {
            return inspect(given, step, vocabulary, seating, game);
          } catch (error) {
            if (!(error instanceof InputError)) throw error;
            throw new InputError(error.problem, { place: placeOf(given.path), hint: error.hint });
          }
        })
      );
      return remarks.find(Boolean);
    },
  };
}

/** Checks a destination against the map, and lets a followed agent inspect the seat. */
function inspect(
  { parameter, value }: Argument,
  step: Step,
  vocabulary: Vocabulary,
  seating: Seating,
  game: Game,
): string | undefined {
  if (parameter.type === "agent") {
    const agent = agentOf(step, vocabulary)!;
    const given = step.given.find(({ parameter }) => parameter.type === "options")?.value ?? {};
    const options = resolveAll(given as JsonObject, seating.options);
    return agent.inspect?.({ ...seating, options: followedOptions(agent, options) }, game);
  }
  if (parameter.type !== "place" || !isList(value)) return undefined;
  const [x, y] = value.map((each) => resolve(each, seating.options) as number);
  const problem = vocabulary.dialect.refuse(x, y, seating, game);
  if (problem) throw new InputError(problem);
}

/** What a script declares merely by what it uses, such as the free moves that waiting needs. */
function impliedBody(script: Script, steps: readonly Step[], vocabulary: Vocabulary): Body {
  const body: Body = script.death ? { ...vocabulary.dialect.bodyForDeath } : {};
  for (const step of steps) {
    Object.assign(body, step.verb.body);
    const followed = agentOf(step, vocabulary)?.body;
    if (typeof followed === "object" && followed.freeMoves) {
      Object.assign(body, { freeMoves: true });
    }
  }
  return body;
}

function declaredBody({ speed, turnRate }: Script, options: JsonObject): Body {
  return {
    ...(speed !== undefined && { speed: resolve(speed, options) as number }),
    ...(turnRate !== undefined && { turnRate: resolve(turnRate, options) as number }),
  };
}
