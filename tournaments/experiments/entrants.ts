import { quote, suggest } from "../../arenas/files/nearest.ts";
import type { Json, JsonObject } from "../../arenas/json.ts";
import type { Setting } from "../../arenas/settings.ts";
import { stemOf } from "./files.ts";
import { Recruiter, type Squad } from "./members.ts";
import { type EntrantBlock, entrantSchema, type ExperimentFile } from "./schema.ts";
import type { Spot } from "./spot.ts";
import type { List, Venue } from "./venue.ts";

/** An entrant with all its files found and its values checked. */
export interface Contender extends Squad {
  readonly list: List;
  readonly spot: Spot;
  readonly weight?: number;
  /** Only the equipment that the entrant sets itself. */
  readonly equipment: JsonObject;
  /** What each piece of equipment is called. */
  readonly labels: Readonly<Record<string, string>>;
}

/** The entrants of each list, in the order of the arena's lists. */
export async function readEntrants(
  venue: Venue,
  given: NonNullable<ExperimentFile["entrants"]>,
  spot: Spot,
): Promise<Contender[][]> {
  const names = venue.lists.map(({ name }) => name);
  const stray = Object.keys(given).find((name) => !names.includes(name));
  if (stray !== undefined) {
    throw spot.at(stray).keyError(`unknown side ${quote(stray)}`, suggest(stray, names));
  }
  const lists: Contender[][] = [];
  for (const list of venue.lists) {
    const entered = given[list.name];
    if (entered === undefined) throw spot.error(`there are no entrants for ${quote(list.name)}`);
    const contenders = new Map<string, Contender>();
    for (const [index, entrant] of [entered].flat().entries()) {
      const at = Array.isArray(entered) ? spot.at(list.name, index) : spot.at(list.name);
      const contender = await readEntrant(venue, list, entrant, at);
      if (contenders.has(contender.name)) {
        throw at.error(
          `two entrants for ${quote(list.name)} are named ${quote(contender.name)}`,
          "Rename one in its own file, or enter it as { name: other, agent: ... }.",
        );
      }
      contenders.set(contender.name, contender);
    }
    lists.push(withShares([...contenders.values()]));
  }
  return lists;
}

/** One entrant, in its short or its long form. */
export async function readEntrant(
  venue: Venue,
  list: List,
  given: string | EntrantBlock,
  spot: Spot,
): Promise<Contender> {
  const block: EntrantBlock = typeof given === "string" ? {} : given;
  const settings = Object.entries<Setting>(list.side.equipment ?? {});
  const keys = [...Object.keys(entrantSchema.shape), ...settings.map(([key]) => key)];
  const stray = Object.keys(block).find((key) => !keys.includes(key));
  if (stray !== undefined) {
    throw spot.at(stray).keyError(`unknown key ${quote(stray)}`, suggest(stray, keys));
  }
  const squad = await new Recruiter(venue, list).squadOf(given, spot);
  const equipment: Record<string, Json> = {};
  const labels: Record<string, string> = {};
  const nameParts = [squad.name];
  for (const [key, setting] of settings) {
    const value = block[key] ?? setting.default;
    labels[key] = setting.type === "file" ? stemOf(String(value)) : String(value);
    if (block[key] === undefined) continue;
    equipment[key] = await venue.files.valueOf(setting, block[key], quote(key), spot.at(key));
    nameParts.push(labels[key]);
  }
  const name = block.name ?? nameParts.join("/");
  return { ...squad, name, list, spot, weight: block.weight, equipment, labels };
}

/** Turns a list's weights, if it has any, into shares. */
function withShares(contenders: Contender[]): Contender[] {
  const total = contenders.reduce((sum, { weight = 0 }) => sum + weight, 0);
  if (total === 0) return contenders;
  return contenders.map((contender) => {
    if (contender.weight === undefined) {
      throw contender.spot.error(`${quote(contender.name)} has no weight, though others have`);
    }
    return { ...contender, weight: contender.weight / total };
  });
}
