import type { ArenaInfo, Entrant, Matchup } from "../../tournaments/plan.ts";
import type { Standings } from "../../tournaments/statistics/summary.ts";
import type { Colour } from "../page/plot.ts";
import { LIGHT } from "../page/theme.ts";

const PALETTE_SIZE = LIGHT.palette.length;
/** How many lines one chart can hold, where there are more than colours. */
const MOST_LINES = 8;

/** All the items if there is a colour for each, or else a few, evenly from the first to the last. */
export function spreadOver<Item>(items: readonly Item[]): Item[] {
  if (items.length <= PALETTE_SIZE) return [...items];
  const step = (items.length - 1) / (MOST_LINES - 1);
  return Array.from({ length: MOST_LINES }, (_, index) => items[Math.round(index * step)]);
}

/** One colour for each entrant. In a long list only some, spread over its standings, have one. */
export class Colours {
  readonly #entrants: readonly Entrant[];
  readonly #colours = new Map<Entrant, number>();
  readonly #agents = new Map<string, number>();

  constructor(entrants: readonly Entrant[], standings: readonly Standings[] = []) {
    this.#entrants = entrants;
    const lists = [...Map.groupBy(entrants, ({ list }) => list)];
    // The longest list has the most lines in a chart, so it gets the colours that differ most.
    for (const [list, members] of lists.sort((a, b) => b[1].length - a[1].length)) {
      const ranked = standings.find((table) => table.list === list)?.rows.map((row) => row.entrant);
      const featured = new Set(spreadOver(ranked ?? members.map(({ name }) => name)));
      for (const entrant of members.filter(({ name }) => featured.has(name))) {
        this.#colours.set(entrant, this.#colours.size);
      }
    }
    // An agent takes the colour of the entrant that is named after it, such as "tracer+ambush".
    let next = this.#colours.size;
    for (const agent of new Set(entrants.flatMap(({ members }) => members))) {
      const namesake = this.#find(({ name }) => name === agent) ??
        this.#find(({ name }) => name.endsWith(`+${agent}`));
      this.#agents.set(agent, namesake ?? next++);
    }
  }

  of(list: string, name: string): Colour {
    return this.#find((entrant) => entrant.list === list && entrant.name === name) ?? "muted";
  }

  ofAgent(agent: string): number | undefined {
    return this.#agents.get(agent);
  }

  /** A colour for each seat. Only seats that one agent plays for one side share one. */
  ofSeats(arena: ArenaInfo, { entrants, seats }: Pick<Matchup, "entrants" | "seats">): number[] {
    const colours: number[] = [];
    for (const { side, agent } of seats) {
      const twin = seats.findIndex((other) => other.side === side && other.agent === agent);
      const sideName = arena.sides[side];
      const alone = seats.every((other) => other.side !== side || other.agent === agent);
      const own = alone && this.of(arena.roundRobin ?? sideName, entrants[sideName]);
      const wishes = [own, this.ofAgent(agent), ...LIGHT.palette.keys()]
        .filter((wish) => typeof wish === "number").map((wish) => wish % PALETTE_SIZE);
      colours.push(colours[twin] ?? wishes.find((wish) => !colours.includes(wish)) ?? wishes[0]);
    }
    return colours;
  }

  #find(test: (entrant: Entrant) => boolean): number | undefined {
    const entrant = this.#entrants.find(test);
    return entrant && this.#colours.get(entrant);
  }
}
