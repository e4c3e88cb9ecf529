import { z } from "zod";
import { InputError, type Place } from "../../arenas/errors.ts";
import { type Document, isMapping, type Path } from "../../arenas/files/document.ts";
import { quote, suggest } from "../../arenas/files/nearest.ts";
import { checkShape } from "../../arenas/files/schema.ts";
import { checkValue, lookUp } from "../../arenas/files/values.ts";
import type { Json, JsonObject } from "../../arenas/json.ts";
import { settingsOf } from "./options.ts";
import { missingFrom, stepSchema } from "./schema.ts";
import { optionIn, type Script } from "./script.ts";
import { agentOf, isList, keysOf, slotsOf, type Step, stepsOf } from "./steps.ts";
import type { VerbDeclaration } from "./verb.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** How deep a script's actions may nest. */
export const MAX_SCRIPT_NESTING = 32;
/** The most actions in a script, nested ones included. */
export const MAX_SCRIPT_ACTIONS = 10_000;

/** Checks the form of every action. Limits come first, so that a huge script is refused quickly. */
export function checkActions(script: Script, document: Document, vocabulary: Vocabulary): Step[] {
  const refuse = (problem: string, path: Path): never => {
    throw new InputError(problem, { place: document.placeOf(path) });
  };
  const uses: { written: Json; path: Path; verb: VerbDeclaration }[] = [];
  const steps = stepsOf(script, vocabulary, (written, path, depth) => {
    if (depth > MAX_SCRIPT_NESTING) {
      refuse(`actions nest deeper than the limit of ${MAX_SCRIPT_NESTING}`, path);
    }
    if (isList(written)) return;
    if (uses.length === MAX_SCRIPT_ACTIONS) {
      refuse(`the script has more actions than the limit of ${MAX_SCRIPT_ACTIONS}`, path);
    }
    const verb = verbIn(written, path, document, vocabulary);
    checkBeside(verb, written, path, document);
    uses.push({ written, path, verb });
  });

  const schemas = new Map<VerbDeclaration, z.ZodType>();
  for (const { written, path, verb } of uses) {
    if (!isMapping(written)) {
      const missing = missingFrom(verb);
      if (missing) refuse(`${quote(verb.name)} needs a value: ${missing.description}`, path);
      continue;
    }
    if (!verb.parameters && written[verb.name] !== null) {
      refuse(`${quote(verb.name)} takes no value`, path);
    }
    if (!schemas.has(verb)) schemas.set(verb, stepSchema(verb, vocabulary, z.unknown()));
    checkShape(schemas.get(verb)!, document, path);
  }
  return steps;
}

function verbIn(
  written: Json,
  path: Path,
  document: Document,
  { verbs }: Vocabulary,
): VerbDeclaration {
  const words = isMapping(written) ? Object.keys(written) : [written];
  if (typeof words[0] !== "string") {
    throw new InputError(`expected an action, such as "look" or "idle: 2", not ${quote(written)}`, {
      place: document.placeOf(path),
    });
  }
  const placeOf = (word: string): Place =>
    isMapping(written) ? document.placeOfKey([...path, word]) : document.placeOf(path);
  const [verb, second] = (words as string[]).filter((word) => verbs.has(word));
  if (second !== undefined) {
    throw new InputError(`one action has two verbs, ${quote(verb)} and ${quote(second)}`, {
      place: placeOf(second),
      hint: 'Start each action with "- ", or list them under "together".',
    });
  }
  if (verb !== undefined) return verbs.get(verb)!;
  const besideVerbs = [...verbs.values()].flatMap(keysOf).map(([key]) => key);
  const word = (words as string[]).find((word) => !besideVerbs.includes(word));
  if (word === undefined) {
    throw new InputError(`${quote(words[0])} has no verb beside it`, {
      place: placeOf(words[0]),
      hint: 'Put it under its verb, with the same indentation and no "- ".',
    });
  }
  const [, first] = word.match(/^(\w+)\W/) ?? [];
  throw new InputError(`unknown verb ${quote(word)}`, {
    place: placeOf(word),
    hint: verbs.has(first)
      ? `Put a colon and a space between a verb and its value: "${first}: ...".`
      : suggest(word, verbs.keys()),
  });
}

/** Catches the natural guess that a verb's values go in a mapping under it. */
function checkBeside(verb: VerbDeclaration, written: Json, path: Path, document: Document): void {
  const value = isMapping(written) && written[verb.name];
  if (!isMapping(value)) return;
  const [main, ...others] = Object.keys(verb.parameters ?? {});
  if (!Object.keys(value).some((key) => key === main || others.includes(key))) return;
  if (["condition", "options", "action"].includes(verb.parameters![main].type)) return;
  const form = [`${verb.name}: ${main.toUpperCase()}`, ...others.map((key) => `${key}: ...`)];
  throw new InputError(`${quote(verb.name)} takes its main value directly, not in a mapping`, {
    place: document.placeOf([...path, verb.name]),
    hint: `Write { ${form.join(", ")} }.`,
  });
}

/** Checks that a loop lies within the list. */
export function checkLoop({ loop, actions }: Script, document: Document): void {
  const last = actions.length - 1;
  const { from = 0, to = last } = loop ?? {};
  for (const [key, index] of Object.entries({ from, to })) {
    if (index <= last) continue;
    throw new InputError(`the loop's "${key}" is ${index}, but the last action is ${last}`, {
      place: document.placeOf(["loop", key]),
      hint: "Actions are counted from 0.",
    });
  }
  if (from > to) {
    throw new InputError(`the loop's "from" is ${from}, which is after its "to", ${to}`, {
      place: document.placeOf(["loop", "from"]),
    });
  }
}

/** Checks what no one schema can: options, indexes, and the options of followed agents. */
export function checkNumbers(
  script: Script,
  steps: readonly Step[],
  document: Document,
  vocabulary: Vocabulary,
): void {
  for (const step of steps) checkFollowed(step, document, vocabulary);
  const slots = slotsOf(script, steps, vocabulary);
  const settings = settingsOf(script, slots);
  for (const { value, path, bounds } of slots) {
    const option = optionIn(value);
    if (option !== undefined && !Object.hasOwn(settings, option)) {
      lookUp(settings, option, "option", document.placeOf(path));
    }
    if (typeof value === "number" && value > (bounds.max ?? Infinity)) {
      throw new InputError(`${quote(path.at(-1))} must be at most ${bounds.max}, not ${value}`, {
        place: document.placeOf(path),
        hint: "Actions are counted from 0.",
      });
    }
  }
  for (const [name, setting] of Object.entries(settings)) {
    const place = document.placeOf(["options", name]);
    checkValue(setting, setting.default, `option ${quote(name)}, as the script uses it,`, place);
  }
}

function checkFollowed(step: Step, document: Document, vocabulary: Vocabulary): void {
  const given = step.given.find(({ parameter }) => parameter.type === "options");
  if (!given) return;
  const settings = agentOf(step, vocabulary)?.options ?? {};
  for (const [name, value] of Object.entries(given.value as JsonObject)) {
    const path = [...given.path, name];
    const setting = lookUp(settings, name, "option", document.placeOfKey(path));
    if (setting.type === "number" && optionIn(value) !== undefined) continue;
    checkValue(setting, value, `option ${quote(name)}`, document.placeOf(path));
  }
}
