import { z } from "zod";
import type { AnyAgent } from "../../agents/agent.ts";
import type { AnyArena, Kit } from "../../agents/kit.ts";
import type { Side } from "../../arenas/arena.ts";
import { InputError } from "../../arenas/errors.ts";
import { documentOf } from "../../arenas/files/document.ts";
import { quote } from "../../arenas/files/nearest.ts";
import { checkShape } from "../../arenas/files/schema.ts";
import { checkValue, lookUp } from "../../arenas/files/values.ts";
import type { Json } from "../../arenas/json.ts";
import type { Setting } from "../../arenas/settings.ts";
import type { Plugin } from "./load.ts";

const name = z.string().min(1);
const description = z.string().default("");
const number = z.number().optional();
const method = (key: string): z.ZodType =>
  z.custom((value) => typeof value === "function", `${quote(key)} must be a function`);
const recordOf = <Item extends z.ZodType>(item: Item): z.ZodRecord<z.ZodString, Item> =>
  z.record(z.string(), item);

const setting = z.looseObject({
  type: z.enum(["number", "boolean", "choice", "range", "file"]),
  description,
  min: number,
  max: number,
  search: z.tuple([z.number(), z.number()]).optional(),
}, { error: 'a setting is declared as { type: "number", default: 3, description: "…" }' })
  .refine((it) => it.type !== "choice" || Array.isArray(it.choices), 'a choice needs "choices"')
  .refine(
    (it) => it.type !== "file" || (Array.isArray(it.builtIn) && typeof it.read === "function"),
    'a file setting needs "builtIn" and "read"',
  );

const agent = z.looseObject({
  name,
  arena: name.optional(),
  side: name.optional(),
  options: recordOf(setting).optional(),
  create: method("create"),
  inspect: method("inspect").optional(),
});

const arena = z.looseObject({
  name,
  description,
  version: z.int().default(1),
  rules: recordOf(setting),
  sides: z.array(z.looseObject({
    name,
    rank: z.strictObject({ metric: name, better: z.enum(["higher", "lower"]) }),
    equipment: recordOf(setting).optional(),
  })).min(1).max(2),
  roundRobin: name.optional(),
  metrics: recordOf(
    z.looseObject({ kind: z.enum(["rate", "count", "amount"]), label: name, description }),
  ),
  derived: recordOf(z.looseObject({ label: name, of: method("of") })).optional(),
  levels: z.looseObject({ rule: name }).optional(),
  campaign: z.strictObject({ passed: name, summed: z.array(name) }).optional(),
  presentation: z.looseObject({ outcomes: z.array(name).optional() }).optional(),
  create: method("create"),
});

const team = z.looseObject({ name, side: name, description, members: z.array(name).min(1) });

const plugin = z.object({
  agent: agent.optional(),
  verbs: z.array(z.looseObject({
    name,
    parameters: recordOf(z.looseObject({ type: name, description })).optional(),
    create: method("create"),
  })).optional(),
  kit: z.looseObject({
    arena,
    agents: z.array(agent),
    teams: z.array(team).optional(),
    ladder: z.array(name).optional(),
    tournament: z.looseObject({}).optional(),
  }).optional(),
});

/**
 * Checks what a plug-in declares, since nothing has checked its types. Returns it with what it may
 * leave out filled in, or throws an `InputError` that names `file`.
 */
export function checkDeclarations(declared: unknown, file: string): Plugin {
  const checked = checkShape(plugin, documentOf(declared as Json, file)) as unknown as Plugin;
  const agents: readonly AnyAgent[] = checked.agent ? [checked.agent] : checked.kit?.agents ?? [];
  for (const { options } of agents) checkDefaults(options, "option", file);
  if (checked.kit) checkKit(checked.kit, file);
  return checked;
}

function checkKit({ arena, agents }: Kit, file: string): void {
  checkDefaults(arena.rules, "rule", file);
  for (const { equipment } of arena.sides) checkDefaults(equipment, "equipment", file);
  checkNamesUsed(arena, file);
  for (const named of [arena.sides, agents] as (readonly (Side | AnyAgent)[])[]) {
    const twin = named.find((one, at) => named.findIndex(({ name }) => name === one.name) < at);
    if (twin) throw new InputError(`${quote(twin.name)} is declared twice`, { place: { file } });
  }
  if (arena.roundRobin && arena.sides.length !== 2) {
    throw new InputError("a round robin needs two sides", { place: { file } });
  }
}

function checkDefaults(settings: object | undefined, kind: string, file: string): void {
  for (const [key, setting] of Object.entries<Setting>({ ...settings })) {
    const what = `the default of ${kind} ${quote(key)}`;
    checkValue(setting, setting.default, what, { file });
    if (setting.type === "range" && !Array.isArray(setting.default)) {
      throw new InputError(`${what} must be [low, high]`, { place: { file } });
    }
  }
}

function checkNamesUsed(arena: AnyArena, file: string): void {
  const { metrics, rules, sides, levels, campaign, presentation = {}, derived = {} } = arena;
  const { outcomes = [], duration, timeout, defeat } = presentation;
  const ranks = sides.map(({ rank }) => rank.metric).filter((metric) => metric !== "payoff");
  const used: [string, Readonly<Record<string, unknown>>, (string | undefined)[]][] = [
    ["metric", metrics, [...ranks, ...outcomes, duration, timeout, defeat]],
    ["metric", metrics, [campaign?.passed, ...campaign?.summed ?? []]],
    ["rule", rules, [levels?.rule, levels?.base, levels?.step, levels?.cap]],
    ["derived value", derived, [levels?.derived]],
    ["side", Object.fromEntries(sides.map((side) => [side.name, side])), [arena.player]],
  ];
  for (const [kind, known, names] of used) {
    for (const name of names) if (name !== undefined) lookUp(known, name, kind, { file });
  }
}
