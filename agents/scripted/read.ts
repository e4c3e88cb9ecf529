import { parse } from "node:path";
import { z } from "zod";
import { InputError, type Place } from "../../arenas/errors.ts";
import { type Document, readDocument } from "../../arenas/files/document.ts";
import { quote } from "../../arenas/files/nearest.ts";
import { checkShape } from "../../arenas/files/schema.ts";
import type { Source } from "../../arenas/settings.ts";
import type { AnyAgent } from "../agent.ts";
import { scriptAgent } from "./agent.ts";
import { checkActions, checkLoop, checkNumbers } from "./checks.ts";
import { outlineSchema } from "./schema.ts";
import type { Script } from "./script.ts";
import { keysOf } from "./steps.ts";
import type { AnyVerb, VerbDeclaration } from "./verb.ts";
import { type ScriptKit, vocabularyOf } from "./vocabulary.ts";

/** What reading a script may need. */
export interface ReadOptions {
  /** Describes the plug-in that a script names under `verbs`. `path` is as it was written. */
  verbsOf?(path: string, place: Place): Promise<readonly VerbDeclaration[]>;
}

/** A checked script, and its agent, whose `inspect` names places in the file. */
export interface ReadScript {
  readonly script: Script;
  /** It can play only if `verbsOf` gave whole verbs, or the script names none. */
  readonly agent: AnyAgent;
}

/** Reads and checks a script in YAML or JSON. Throws an `InputError` with the place of a fault. */
export async function readScript(
  source: Source,
  kit: ScriptKit,
  options: ReadOptions = {},
): Promise<ReadScript> {
  if (!kit.dialect) {
    throw new InputError("this arena has no scripted monsters", { place: { file: source.name } });
  }
  const document = readDocument(source);
  checkShape(outlineSchema(z.unknown()), document);
  const script = { name: parse(source.name).name, ...document.value as object } as Script;
  if (
    script.arena !== undefined &&
    script.arena.trim().toLowerCase() !== kit.dialect.arena.toLowerCase()
  ) {
    throw new InputError(
      `the script is for the arena ${quote(script.arena)}, not ${quote(kit.dialect.arena)}`,
      { place: document.placeOf(["arena"]) },
    );
  }
  const verbs = await addedVerbs(script, document, kit, options);
  const vocabulary = vocabularyOf(kit, verbs);
  const steps = checkActions(script, document, vocabulary);
  checkLoop(script, document);
  checkNumbers(script, steps, document, vocabulary);
  const agent = scriptAgent(script, kit, { verbs: verbs as AnyVerb[], placeOf: document.placeOf });
  return { script, agent };
}

async function addedVerbs(
  script: Script,
  document: Document,
  kit: ScriptKit,
  { verbsOf }: ReadOptions,
): Promise<readonly VerbDeclaration[]> {
  if (script.verbs === undefined) return [];
  const place = document.placeOf(["verbs"]);
  if (!verbsOf) throw new InputError("plug-in verbs cannot be loaded here", { place });
  const added = await verbsOf(script.verbs, place);
  const { dialect, verbs } = vocabularyOf(kit);
  const all = [...verbs.values(), ...added];
  // A verb is found among an action's keys, so its name may be no other key of any action.
  const taken = new Set([
    ...verbs.keys(),
    ...all.flatMap((verb) => keysOf(verb).map(([key]) => key).filter((key) => key !== verb.name)),
  ]);
  for (const { name, arena = dialect.arena } of added) {
    if (arena !== dialect.arena) {
      const problem = `the verb ${quote(name)} is for the arena ${quote(arena)}`;
      throw new InputError(`${problem}, not ${quote(dialect.arena)}`, { place });
    }
    if (taken.has(name)) {
      throw new InputError(`${quote(name)} is already a verb or a verb's parameter`, { place });
    }
    taken.add(name);
  }
  for (const verb of added) {
    const clash = keysOf(verb).find(([key]) => key !== verb.name && verbs.has(key));
    if (clash) {
      throw new InputError(
        `a parameter of ${quote(verb.name)} is named as the verb ${quote(clash[0])}`,
        { place },
      );
    }
  }
  return added;
}
