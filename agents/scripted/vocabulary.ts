import type { AnyAgent } from "../agent.ts";
import { COMMON_SENSES, COMMON_VERBS } from "./common_verbs.ts";
import type { Actor, AnyVerb, Dialect, Sense, VerbDeclaration } from "./verb.ts";

/** As much of a kit as scripts need. */
export interface ScriptKit {
  readonly agents: readonly AnyAgent[];
  readonly dialect?: Dialect;
}

/** Every word that one script may use. */
export interface Vocabulary<Entry extends VerbDeclaration = VerbDeclaration> {
  readonly dialect: Dialect;
  readonly verbs: ReadonlyMap<string, Entry>;
  readonly senses: Readonly<Record<string, Sense<Actor>>>;
  /** The agents that it may follow. */
  readonly agents: ReadonlyMap<string, AnyAgent>;
}

/** The words of a kit that has a dialect, with the verbs that a plug-in adds. */
export function vocabularyOf<Added extends VerbDeclaration = AnyVerb>(
  { agents, dialect }: ScriptKit,
  added: readonly Added[] = [],
): Vocabulary<AnyVerb | Added> {
  if (!dialect) throw new TypeError("this kit has no dialect for scripts");
  return {
    dialect,
    verbs: byName([...dialect.verbs, ...COMMON_VERBS, ...added]),
    senses: { ...dialect.senses, ...COMMON_SENSES },
    agents: byName(agents.filter(({ side = dialect.side }) => side === dialect.side)),
  };
}

function byName<Named extends { readonly name: string }>(
  items: readonly Named[],
): Map<string, Named> {
  return new Map(items.map((item) => [item.name, item]));
}
