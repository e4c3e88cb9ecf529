import type { Body } from "../../arenas/arena.ts";
import { InputError, type Place } from "../../arenas/errors.ts";
import type { Path } from "../../arenas/files/document.ts";
import type { View } from "../../arenas/game.ts";
import type { JsonObject } from "../../arenas/json.ts";
import type { Agent } from "../agent.ts";
import { settingsOf } from "./options.ts";
import { ScriptPlayer } from "./player.ts";
import { resolve, type Script } from "./script.ts";
import { agentOf, isList, slotsOf, type Step, stepsOf } from "./steps.ts";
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
  const destinations = steps
    .flatMap((step) => step.given)
    .filter(({ parameter, value }) => parameter.type === "place" && isList(value));
  return {
    name: script.name,
    description: script.description,
    arena: dialect.arena,
    side: dialect.side,
    options: settingsOf(script, slotsOf(script, steps, vocabulary)),
    body: (options) => ({ ...implied, ...declaredBody(script, options) }),
    create: (context) => new ScriptPlayer(script, vocabulary, context),
    inspect(seating, game): undefined {
      for (const { value, path } of destinations) {
        const [x, y] = (value as number[]).map((each) => resolve(each, seating.options));
        const problem = dialect.refuse(x, y, seating, game);
        if (problem) throw new InputError(problem, { place: placeOf(path) });
      }
    },
  };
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
