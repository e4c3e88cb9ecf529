import { z } from "zod";
import { quote, suggest } from "../../arenas/files/nearest.ts";
import { ANY, BODY_BOUNDS, optionIn } from "./script.ts";
import { keysOf } from "./steps.ts";
import type { Parameter, VerbDeclaration } from "./verb.ts";
import { type ScriptKit, type Vocabulary, vocabularyOf } from "./vocabulary.ts";

const optionName = z.string().regex(/^[\p{L}\p{N}_-]+$/u, {
  error: 'an option\'s name may hold only letters, digits, "_" and "-"',
});

const option = z.union([
  z.number(),
  z.strictObject({
    default: z.number(),
    min: z.number().optional(),
    max: z.number().optional(),
    integer: z.boolean().optional(),
    description: z.string().optional(),
  }).refine(({ min = -Infinity, max = Infinity }) => min <= max, { error: '"min" is above "max"' }),
]);

/** The schema of a whole script for a kit's arena, from which editors get their completions. */
export function scriptSchema(kit: ScriptKit): z.ZodType {
  const vocabulary = vocabularyOf(kit);
  const verbs = [...vocabulary.verbs.values()];
  const action: z.ZodType = z.lazy(() => forms);
  const forms = z.union([
    z.enum(verbs.filter((verb) => !missingFrom(verb)).map((verb) => verb.name)),
    ...verbs.map((verb) => stepSchema(verb, vocabulary, action)),
    z.array(action),
  ]);
  return outlineSchema(action);
}

/** The schema of a script's own keys, with `action` wherever an action goes. */
export function outlineSchema(action: z.ZodType): z.ZodObject {
  const index = z.int().min(0).optional();
  return z.strictObject({
    $schema: z.string().optional(),
    name: z.string().min(1).optional().describe("the agent's name; the file's, if left out"),
    description: z.string().optional(),
    arena: z.string().optional().describe("the arena that the script is written for"),
    verbs: z.string().min(1).optional().describe("the path of a plug-in that adds verbs"),
    options: z.record(optionName, option).optional().describe("numbers to use as $name"),
    speed: amount(BODY_BOUNDS.speed).optional().describe("replaces baseSpeed for this monster"),
    turnRate: amount(BODY_BOUNDS.turnRate).optional().describe("how briskly it turns"),
    appear: action.optional().describe("run once at the start of each life"),
    actions: z.array(action).min(1).describe("run in order"),
    loop: z.strictObject({ from: index, to: index }).optional().describe(
      "after action `to` comes action `from`, counted from 0",
    ),
    death: action.optional().describe("run when the monster is struck down"),
  });
}

/** The schema of one use of a verb, with `action` wherever a child goes. */
export function stepSchema(
  verb: VerbDeclaration,
  vocabulary: Vocabulary,
  action: z.ZodType,
): z.ZodType {
  const entries = keysOf(verb).map(([key, , parameter]): [string, z.ZodType] => {
    const schema = valueSchema(parameter, vocabulary, action).describe(parameter.description);
    if (isRequired(parameter)) return [key, schema];
    return [key, key === verb.name ? schema.nullable() : schema.optional()];
  });
  return z.strictObject({ [verb.name]: z.null(), ...Object.fromEntries(entries) })
    .describe(verb.description ?? verb.name);
}

/** The first parameter that a verb cannot do without, if it has one. */
export function missingFrom(verb: VerbDeclaration): Parameter | undefined {
  return Object.values(verb.parameters ?? {}).find(isRequired);
}

function isRequired(parameter: Parameter): boolean {
  return parameter.default === undefined && !parameter.optional;
}

function valueSchema(parameter: Parameter, vocabulary: Vocabulary, action: z.ZodType): z.ZodType {
  switch (parameter.type) {
    case "number":
      return amount(parameter);
    case "boolean":
      return z.boolean();
    case "choice":
      return z.enum(parameter.choices ?? []);
    case "place":
      return z.union([z.tuple([amount(), amount()]), landmark(vocabulary.dialect.landmarks)], {
        error: ({ input }) => `expected [x, y] or a landmark, not ${quote(input)}`,
      });
    case "agent":
      return z.enum([...vocabulary.agents.keys()]);
    case "options":
      return z.record(z.string(), z.union([z.number(), z.string(), z.boolean()]));
    case "action":
      return action;
    case "actions":
      return z.array(action);
    case "condition":
      return conditionSchema(vocabulary);
  }
}

/** A number, one of `choices`, or `$option`. That the option exists is checked later. */
function amount({ min, max, integer, choices = [] }: Partial<Parameter> = {}): z.ZodType {
  let number = integer ? z.int() : z.number();
  if (min !== undefined) number = number.min(min);
  if (max !== undefined) number = number.max(max);
  const forms = [integer ? "a whole number" : "a number", ...choices.map(quote)].join(", ");
  const error = ({ input }: { input?: unknown }): string =>
    `expected ${forms} or an option as $name, not ${quote(input)}`;
  const text = z.string()
    .refine((word) => optionIn(word) !== undefined || choices.includes(word), { error })
    .meta({ anyOf: [{ pattern: "^\\$" }, ...choices.map((word) => ({ const: word }))] });
  return z.union([number, text], { error });
}

function landmark(names: readonly string[]): z.ZodType {
  return z.string().refine((word) => names.includes(word), {
    error: ({ input }) => `unknown landmark ${quote(input)}\n  ${suggest(String(input), names)}`,
  }).meta({ enum: [...names] });
}

function conditionSchema({ senses }: Vocabulary): z.ZodType {
  const filled = (value: object): boolean => Object.keys(value).length > 0;
  const unbounded = 'expected "above", "below" or both, as in { below: 4 }';
  const bounds = z.strictObject({ above: amount().optional(), below: amount().optional() }, {
    error: ({ code }) => code === "invalid_type" ? unbounded : undefined,
  })
    .refine(filled, { error: unbounded })
    .refine(
      ({ above, below }) => typeof above !== "number" || typeof below !== "number" || above < below,
      { error: 'nothing is above the one and below the other; for either, use "any"' },
    );
  const tests = Object.fromEntries(
    Object.entries(senses).map(([name, { type, description }]) => [
      name,
      (type === "boolean" ? z.boolean() : bounds).optional().describe(description),
    ]),
  );
  const empty = { error: "a condition needs at least one test" };
  const alternatives = z.array(z.strictObject(tests).refine(filled, empty)).min(1);
  return z.strictObject({ ...tests, [ANY]: alternatives.optional() }).refine(filled, empty);
}
