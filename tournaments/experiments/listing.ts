import { BUILT_IN_KITS } from "../../agents/catalog.ts";
import type { Kit } from "../../agents/kit.ts";
import type { Metric } from "../../arenas/arena.ts";
import { documentOf } from "../../arenas/files/document.ts";
import type { Declaration } from "../../arenas/files/values.ts";
import { Spot } from "./spot.ts";
import { Venue } from "./venue.ts";

/** Settings by name, without their functions. */
export type Declarations = Readonly<Record<string, Declaration>>;

/** An agent or a named team that an experiment can enter. */
export interface ListedAgent {
  readonly name: string;
  /** Left out for one that plays any side. */
  readonly side?: string;
  readonly description: string;
  readonly options: Declarations;
}

/** All that an experiment can name in one arena. */
export interface Listing {
  readonly name: string;
  readonly description: string;
  /** The lists under `entrants`, and the keys that an entrant of each gives beside its agent. */
  readonly sides: readonly { readonly name: string; readonly equipment: Declarations }[];
  readonly agents: readonly ListedAgent[];
  readonly rules: Declarations;
  readonly metrics: Readonly<Record<string, Metric>>;
}

/** Describes one arena, by its name or its plug-in's path, or else every built-in one. */
export async function listArenas(arena?: string): Promise<Listing[]> {
  const listings: Listing[] = [];
  for (const name of arena === undefined ? Object.keys(BUILT_IN_KITS) : [arena]) {
    await using venue = new Venue({});
    await venue.enter(name, new Spot(documentOf(name, "--arena"), "."));
    const { description, rules, metrics } = venue.kit.arena;
    listings.push(JSON.parse(JSON.stringify({
      name: venue.kit.arena.name,
      description,
      sides: venue.lists.map(({ name, side }) => ({ name, equipment: side.equipment ?? {} })),
      agents: agentsOf(venue.kit),
      rules,
      metrics,
    })));
  }
  return listings;
}

function agentsOf({ agents, teams = [] }: Kit): ListedAgent[] {
  return [...agents, ...teams].map((each) => ({
    name: each.name,
    side: each.side,
    description: each.description ?? "",
    options: "options" in each ? each.options as Declarations : {},
  }));
}
