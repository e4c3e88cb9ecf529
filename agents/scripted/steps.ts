import type { Path } from "../../arenas/files/document.ts";
import type { Json, JsonObject } from "../../arenas/json.ts";
import type { AnyAgent } from "../agent.ts";
import { BODY_BOUNDS, type Script, UNTIL, type WrittenAction } from "./script.ts";
import type { Parameter, VerbDeclaration } from "./verb.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A value that a script gives for one of a verb's parameters. */
export interface Argument {
  readonly name: string;
  readonly parameter: Parameter;
  readonly value: Json;
  readonly path: Path;
}

/** One use of a verb, taken apart. Its `until` is among the arguments. */
export interface Step<Entry extends VerbDeclaration = VerbDeclaration> {
  readonly verb: Entry;
  readonly given: readonly Argument[];
}

/** A number in a script, or the option that stands for it, with what it may be. */
export interface Slot {
  readonly value: Json | undefined;
  readonly path: Path;
  readonly bounds: Pick<Parameter, "min" | "max" | "integer">;
}

const UNTIL_PARAMETER: Parameter = {
  type: "condition",
  optional: true,
  description: "ends the action as soon as this holds",
};

/** A verb's parameters, each with the key that it is written under. */
export function keysOf(verb: VerbDeclaration): [key: string, name: string, Parameter][] {
  const own = Object.entries(verb.parameters ?? {}).map(
    ([name, parameter], index): [string, string, Parameter] => [
      index === 0 ? verb.name : name,
      name,
      parameter,
    ],
  );
  return [...own, [UNTIL, UNTIL, UNTIL_PARAMETER]];
}

/** Takes a checked action apart. */
export function stepOf<Entry extends VerbDeclaration>(
  written: string | JsonObject,
  { verbs }: Vocabulary<Entry>,
  path: Path = [],
): Step<Entry> {
  if (typeof written === "string") return { verb: verbs.get(written)!, given: [] };
  const verb = verbs.get(Object.keys(written).find((key) => verbs.has(key))!)!;
  const given = keysOf(verb).flatMap(([key, name, parameter]): Argument[] => {
    const value = Object.hasOwn(written, key) ? written[key] ?? null : null;
    return value === null ? [] : [{ name, parameter, value, path: [...path, key] }];
  });
  return { verb, given };
}

/**
 * Every use of a verb in a script, in the order written. `check` sees each action, list or not,
 * before it is taken apart, with the number of actions around it.
 */
export function stepsOf(
  script: Script,
  vocabulary: Vocabulary,
  check?: (written: Json, path: Path, depth: number) => void,
): Step[] {
  const steps: Step[] = [];
  function visit(written: Json, path: Path, depth: number): void {
    check?.(written, path, depth);
    if (isList(written)) {
      return written.forEach((each, index) => {
        visit(each, [...path, index], isList(each) ? depth + 1 : depth);
      });
    }
    const step = stepOf(written as string | JsonObject, vocabulary, path);
    steps.push(step);
    for (const { parameter: { type }, value, path } of step.given) {
      if (type === "action" || type === "actions") visit(value, path, depth + 1);
    }
  }
  for (const key of ["appear", "actions", "death"] as const) {
    const written: WrittenAction | undefined = script[key];
    if (written !== undefined) visit(written, [key], 0);
  }
  return steps;
}

/** True for a list, which as an action is short for a `sequence`. */
export function isList(value: Json): value is readonly Json[] {
  return Array.isArray(value);
}

/** The agent that a step names, if it names one. */
export function agentOf({ given }: Step, { agents }: Vocabulary): AnyAgent | undefined {
  return agents.get(given.find(({ parameter }) => parameter.type === "agent")?.value as string);
}

/** Every place in a script where a number goes. */
export function slotsOf(script: Script, steps: readonly Step[], vocabulary: Vocabulary): Slot[] {
  const body = (["speed", "turnRate"] as const).map((key): Slot => ({
    value: script[key],
    path: [key],
    bounds: BODY_BOUNDS[key],
  }));
  return body.concat(
    steps.flatMap((step) => step.given.flatMap((given) => slotsIn(given, step, vocabulary))),
  );
}

function slotsIn({ parameter, value, path }: Argument, step: Step, vocabulary: Vocabulary): Slot[] {
  switch (parameter.type) {
    case "number": {
      if (parameter.indexes === undefined) return [{ value, path, bounds: parameter }];
      const list = step.given.find(({ name }) => name === parameter.indexes)?.value ?? [];
      const max = Math.max(0, (list as Json[]).length - 1);
      return [{ value, path, bounds: { ...parameter, max } }];
    }
    case "place":
      return isList(value) ? leavesOf(value, path) : [];
    case "condition":
      return leavesOf(value, path);
    case "options": {
      const settings = agentOf(step, vocabulary)?.options ?? {};
      return Object.entries(value as JsonObject)
        .filter(([name]) => settings[name]?.type === "number")
        .map(([name, value]) => ({ value, path: [...path, name], bounds: settings[name] } as Slot));
    }
    default:
      return [];
  }
}

function leavesOf(value: Json | undefined, path: Path): Slot[] {
  if (typeof value !== "object" || value === null) return [{ value, path, bounds: {} }];
  return Object.entries(value).flatMap(([key, inner]) =>
    leavesOf(inner, [...path, isList(value) ? Number(key) : key])
  );
}
